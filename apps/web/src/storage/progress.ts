import * as v from "valibot";
import { defineStore } from "./store.ts";

const LevelNumber = v.pipe(v.number(), v.integer(), v.minValue(1));
const GameProgress = v.object({
  /** The furthest level that any run has reached. */
  reached: LevelNumber,
  /** By level: for each of its rare pickups, whether any run has found it. */
  found: v.record(v.string(), v.array(v.boolean())),
});
type GameProgress = v.InferOutput<typeof GameProgress>;
type Progress = Record<string, GameProgress>;

const UNPLAYED: GameProgress = { reached: 1, found: {} };

/** Version 1 had the level reached alone. */
function withFinds(old: unknown): Progress {
  const games = Object.entries(v.parse(v.record(v.string(), LevelNumber), old));
  return Object.fromEntries(games.map(([game, reached]) => [game, { reached, found: {} }]));
}

const progress = defineStore({
  key: "progress",
  version: 2,
  schema: v.record(v.string(), GameProgress),
  migrations: { 1: withFinds },
  fallback: {},
  merge: (here, restored) =>
    Object.entries(restored).reduce((all, [game, more]) => joined(all, game, more), here),
});

/** Progress only ever grows. */
function joined(all: Progress, game: string, more: GameProgress): Progress {
  const known = all[game] ?? UNPLAYED;
  const found = { ...known.found };
  for (const [level, finds] of Object.entries(more.found)) {
    const before = found[level] ?? [];
    const length = Math.max(before.length, finds.length);
    found[level] = Array.from({ length }, (_, place) => before[place] === true || finds[place] === true);
  }
  return { ...all, [game]: { reached: Math.max(known.reached, more.reached), found } };
}

/** The furthest level of a game that any run has reached, from 1. */
export function levelReached(game: string): number {
  return (progress.read()[game] ?? UNPLAYED).reached;
}

/** Opens a level, and all before it, in the level select. */
export function reachLevel(game: string, level: number): void {
  if (level > levelReached(game)) progress.update((all) => joined(all, game, { reached: level, found: {} }));
}

/** For each rare pickup of a level, whether any run has found it. It is empty until one has. */
export function rareFound(game: string, level: number): readonly boolean[] {
  return progress.read()[game]?.found[level] ?? [];
}

/** Notes which of a level's rare pickups a run has taken. */
export function findRare(game: string, level: number, taken: readonly boolean[]): void {
  const known = rareFound(game, level);
  if (taken.every((isTaken, place) => !isTaken || known[place])) return;
  progress.update((all) => joined(all, game, { reached: level, found: { [level]: [...taken] } }));
}
