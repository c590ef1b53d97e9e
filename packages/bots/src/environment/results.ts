import type { Phase, Snapshot } from "@tick-arcade/core";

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
}

/** What `reset`, `step` and `restore` give. It is yours to keep, unless `reuseResult` is on. */
export interface StepResult {
  /** Laid out as `observationSpace.shape` says. Do not write to one that is reused. */
  readonly observation: Uint8Array;
  /** The step's change of score. */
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
}
