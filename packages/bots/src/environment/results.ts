import type { Phase, Snapshot } from "@tick-arcade/core";
import type { SavedInputs } from "./episode-log.ts";

/** How the episode stands. */
export interface EpisodeInfo {
  seed: number;
  phase: Phase;
  tick: number;
  level: number;
  /** The seed of the episode's level, if that is generated. */
  levelSeed?: number;
  lives: number;
  score: number;
  /** 1 for each level left behind, and the share of the way to the goal, or of the cookies, in this one. */
  progress: number;
}

/** What `reset`, `step` and `restore` give. It is yours to keep, unless `reuseResult` is on. */
export interface StepResult {
  /** Laid out as `observationSpace.shape` says. Do not write to one that is reused. */
  readonly observation: Uint8Array;
  /** With the option `vector`: the numbers that `vectorNames` names, each from -1 to 1. */
  readonly vector?: Float32Array;
  /** The step's change of score, or of progress. */
  reward: number;
  /** The game is won or lost. */
  terminated: boolean;
  /** `maxTicks` have been played, and the game is not over. */
  truncated: boolean;
  readonly info: EpisodeInfo;
}

/** A saved environment. Like a game's snapshot, it is opaque and lives only in memory. */
export interface EnvironmentSnapshot {
  game: Snapshot;
  seed: number;
  nextSeed: number;
  /** The level that the episode began at, as `reset` takes it. */
  level: number;
  reward: number;
  lastAction: number;
  chance: number;
  /** The episode's inputs, if they are recorded. */
  inputs: SavedInputs | undefined;
}
