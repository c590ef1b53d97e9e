import type { Rule, Snapshot } from "@tick-arcade/core";
import { stockOf } from "../games.ts";
import type { Seat } from "../seat.ts";
import { type Catch, findCatches } from "./field.ts";
import { NEVER, PREVIEW_TICKS, type Preview, previewRun, type ShortRun } from "./preview-run.ts";

/** How many ticks before a car would hit her a jump of a second is tried. */
const JUMP_LEADS = [22, 12, 34];
/** Runs to try when the way to every catch hurts. */
const SIDESTEPS = [0, -12, 12, -30, 30, -PREVIEW_TICKS, PREVIEW_TICKS];
/** How many catches are tried before sidesteps. */
const CATCHES_TRIED = 2;
/** A moon is jumped for from this many ticks' run away. */
const MOON_LEAP_TICKS = 20;

/** The best of a few short runs from the state `now`. Most often the first one tried is safe, and is taken. */
export function chooseShortRun(seat: Seat, now: Snapshot): Preview {
  const { game: scratch, world } = seat;
  const { definition, options } = scratch;
  const runSpeed = world.rule(stockOf(definition).rules.girlSpeed as Rule<number>) / definition.subPixels;
  const jumpSeconds = Number(options.rules.jumpSeconds ?? 1);
  scratch.restore(now);
  const catches = findCatches(seat, runSpeed).slice(0, CATCHES_TRIED);
  const isLong = catches[0]?.kind === "moon";
  let best: Preview | undefined;
  const attempt = (shortRun: ShortRun): Preview => {
    if (best) scratch.restore(now);
    const preview = previewRun(seat, shortRun, isLong);
    if (!best || preview.worth > best.worth) best = preview;
    return preview;
  };

  for (let choice = 0; choice < catches.length + SIDESTEPS.length; choice++) {
    const runTicks =
      choice < catches.length ? runTo(catches[choice], runSpeed) : SIDESTEPS[choice - catches.length];
    const plain = attempt({ runTicks, jumpAt: NEVER });
    if (catches[choice]?.kind === "moon") {
      attempt({ runTicks, jumpAt: Math.max(Math.abs(runTicks) - MOON_LEAP_TICKS, 0) });
    }
    for (const lead of plain.isRunOver ? JUMP_LEADS : []) {
      if (
        attempt({ runTicks, jumpAt: Math.max(plain.hurtAt - Math.round(lead * jumpSeconds), 0) }).hurtAt ===
        NEVER
      )
        break;
    }
    if (best?.hurtAt === NEVER) break;
  }
  return best as Preview;
}

/** `| 0` turns a -0, which V8 would hold as a float, into 0. */
function runTo({ distance }: Catch, runSpeed: number): number {
  return (Math.sign(distance) * Math.ceil(Math.abs(distance) / runSpeed)) | 0;
}
