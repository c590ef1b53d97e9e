import * as v from "valibot";
import { CAMPAIGN } from "./category.ts";
import type { Format } from "./envelope.ts";
import { Result } from "./result.ts";

/** On its first level, a run is empty for this long: at all, and while it has no points. */
const EMPTY_SECONDS = { always: 3, withoutPoints: 15 };

const PadName = v.object({ index: v.number(), model: v.string() });

const Seats = v.object({
  /** What works the second player. */
  partner: v.picklist(["keyboard", "gamepad", "bot"]),
  pads: v.optional(v.object({ first: v.array(PadName), second: v.optional(PadName) })),
});

/** Who plays a run for two. */
export type Seats = v.InferOutput<typeof Seats>;

const SavedRun = v.object({
  ...Result.entries,
  /** Whether it has yet to end. Its `level` is then the one that Continue leads to. */
  open: v.boolean(),
  /** Whether nothing has happened in it yet. */
  empty: v.boolean(),
  /** The replay file, which is all that a save needs. */
  replay: v.string(),
  /** Of its levels, unless they are the campaign's. */
  titles: v.optional(v.array(v.string())),
  /** Of a run for two. One from version 2 has none if a person played, since it did not say how. */
  seats: v.optional(Seats),
});

/** A run as it is kept between visits. */
export type SavedRun = v.InferOutput<typeof SavedRun>;

const ReplayHead = v.object({
  startLevel: v.number(),
  ticksPerSecond: v.number(),
  result: v.object({ phase: v.string(), level: v.number(), score: v.number(), ticks: v.number() }),
});

/** The fields of a save that follow from its replay. */
export function standingOf({ startLevel, ticksPerSecond, result }: v.InferOutput<typeof ReplayHead>) {
  const { phase, score } = result;
  const level = phase === "level-complete" ? result.level + 1 : result.level;
  const seconds = Math.floor(result.ticks / ticksPerSecond);
  const open = phase !== "won" && phase !== "game-over";
  const empty =
    open && level === startLevel && seconds < EMPTY_SECONDS[score > 0 ? "always" : "withoutPoints"];
  return { level, seconds, open, empty };
}

const Version1 = v.array(v.looseObject({ replay: v.string() }));
const Version2 = v.array(v.looseObject({ marks: v.array(v.string()) }));
const ReplayText = v.pipe(v.string(), v.parseJson(), ReplayHead);

/** How a list of runs is stored. */
export const savedRunsFormat: Format<SavedRun[]> = {
  version: 3,
  schema: v.array(SavedRun),
  migrations: {
    1: (old) =>
      v.parse(Version1, old).map((run) => {
        // One damaged replay must not cost the others their place.
        const head = v.safeParse(ReplayText, run.replay);
        return { ...run, category: CAMPAIGN, empty: false, ...(head.success && standingOf(head.output)) };
      }),
    2: (old) =>
      v
        .parse(Version2, old)
        .map((run) => (run.marks.includes("partner") ? { ...run, seats: { partner: "bot" } } : run)),
  },
};
