import {
  decodeReplay,
  type GameDefinition,
  type GameOptions,
  MAX_LEVEL_FILE_BYTES,
  type Replay,
} from "@tick-arcade/core";
import { MAX_REPLAY_MB } from "../player/save-replay.ts";
import type { ArcadeOptions } from "./api.d.ts";

/** Fetches a file as data, and stops reading once it is over the limit. */
async function fetchFile(address: string | URL, maxBytes: number, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(address, { signal }).catch(() => {
    throw new Error(
      `${address}: it could not be fetched. Check the address, and that this page may read it.`,
    );
  });
  if (!response.ok)
    throw new Error(`${address}: the server answered ${response.status} ${response.statusText}`);
  const parts: BlobPart[] = [];
  const reader = response.body?.getReader();
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.length;
    if (size > maxBytes)
      throw new Error(`${address}: the file is over the limit of ${Math.round(maxBytes / 2 ** 20)} MB.`);
    parts.push(part.value);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** The replay that the options give, if they give one. */
export async function loadReplay(options: ArcadeOptions, signal: AbortSignal): Promise<Replay | undefined> {
  const { replay } = options;
  if (replay === undefined) return undefined;
  const idle = (["level", "levels", "seed", "rules", "rulesVersion", "players", "partner"] as const).find(
    (name) => options[name] !== undefined,
  );
  if (idle) throw new Error(`A replay brings its own levels, seed, rules and players, so leave out ${idle}.`);
  if (typeof replay !== "string" && !(replay instanceof URL)) return replay as Replay;
  const data = await fetchFile(replay, MAX_REPLAY_MB * 2 ** 20, signal);
  try {
    return decodeReplay(data);
  } catch (error) {
    throw new Error(`${replay}: ${(error as Error).message}.`);
  }
}

/** The levels that the options give, or where to start in the game's own. */
export async function loadLevels(
  definition: GameDefinition,
  { level, levels }: ArcadeOptions,
  signal: AbortSignal,
): Promise<GameOptions> {
  if (level !== undefined && typeof level !== "number") {
    if (levels) throw new Error("Give a level file or levels, not both.");
    return {
      levels: [definition.parseLevel(await fetchFile(level, MAX_LEVEL_FILE_BYTES, signal), `${level}`)],
    };
  }
  const parse = (each: string | { text: string }, index: number) =>
    definition.parseLevel(typeof each === "string" ? each : each.text, `levels[${index}]`);
  const last = (levels ?? definition.campaign()).length;
  if (level !== undefined && last > 0 && !(level >= 1 && level <= last))
    throw new Error(`level: expected ${last > 1 ? `a number from 1 to ${last}` : 1}, not ${level}.`);
  return { startLevel: level, levels: levels?.map(parse) };
}
