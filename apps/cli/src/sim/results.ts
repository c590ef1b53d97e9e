import type { Phase } from "@tick-arcade/core";
import type { Deaths } from "../batch/deaths.ts";

/** How one game ended. */
export interface GameResult {
  readonly seed: number;
  readonly phase: Phase;
  readonly level: number;
  readonly score: number;
  readonly ticks: number;
  readonly hash: string;
}

/** A game that an error cut short. */
export interface GameFailure {
  readonly seed: number;
  /** Null if the game took its thread down with it, or was not played. */
  readonly tick: number | null;
  readonly message: string;
}

/** What some games came to. */
export interface Results {
  readonly games: GameResult[];
  /** By place and cause, so that its size is bounded by the levels, however many games are played. */
  readonly deaths: Map<string, Deaths>;
}
