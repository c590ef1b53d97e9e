import { statSync } from "node:fs";
import { decodeReplay, findGame, type GameDefinition, type Replay, ReplayError } from "@tick-arcade/core";
import { attempt } from "../common/errors.ts";
import { readUpTo } from "../common/files.ts";
import type { OutputKind } from "../common/output-file.ts";

/** A day of play with a click at every tick comes to 90 MB. */
const MAX_REPLAY_MB = 128;
const MAX_REPLAY_BYTES = MAX_REPLAY_MB * 1024 * 1024;

/** How the names of recorded replays end. */
export const REPLAY_ENDING = ".replay.json";

/** Where a campaign's folder keeps the replays that win its levels. */
export const REPLAYS_FOLDER = "replays";

/** A replay, as an output. */
export const REPLAY: OutputKind = {
  name: "a replay",
  recognises: (head) => /"format"\s*:\s*"tick-arcade-replay"/.test(head),
};

/** Reads a replay file. Throws a `UsageError`, or a `ReplayError` that does not name the file. */
export function loadReplay(path: string): Replay {
  const { size } = attempt(`read ${path}`, () => statSync(path));
  const data = size > MAX_REPLAY_BYTES ? undefined : readUpTo(path, MAX_REPLAY_BYTES + 1);
  if (!data || data.length > MAX_REPLAY_BYTES) {
    throw new ReplayError("too-long", `the file is over the limit of ${MAX_REPLAY_MB} MB for a replay`);
  }
  return decodeReplay(data);
}

/**
 * The game to play a replay with: the `given` one or a shipped one, whichever can; the `preferred` if both can.
 * Throws a `ReplayError` that says which module is missing, and the `way` to give it.
 */
export function gameOfReplay(
  { game, mods = [] }: Replay,
  given: GameDefinition | undefined,
  { preferred = "given", way = "with --game" }: { preferred?: "given" | "shipped"; way?: string } = {},
): GameDefinition {
  const shipped = findGame(game);
  const named = (preferred === "given" ? [given, shipped] : [shipped, given]).flatMap((each) =>
    each?.name === game ? each : [],
  );
  const able = named.find((each) => mods.every((mod) => each.mods.includes(mod)));
  if (able) return able;
  const has = given?.name === game ? given.mods : [];
  if (named.length === 0) {
    const hint = given ? `, not of ${given.name}` : `; give its module ${way}`;
    throw new ReplayError("other-game", `the replay is of "${game}"${hint}`);
  }
  const missing = mods.filter((mod) => !has.includes(mod)).map((mod) => `"${mod}"`);
  const which = `${missing.length > 1 ? "mods" : "mod"} ${missing.join(", ")}`;
  const hint = given ? ", which the given module does not have" : `; give its module ${way}`;
  throw new ReplayError("missing-mod", `the replay needs the ${which}${hint}`);
}
