import type { Phase } from "../engine/phase.ts";
import type { Run } from "../runtime/run.ts";

/** The newest version of the replay format. A run of one player with no mods is written as version 1. */
export const REPLAY_VERSION = 2;

/** The longest replay, in hours of play. */
export const MAX_REPLAY_HOURS = 24;

/** `count` steps in a row with the same buttons, and the same click if `x` and `y` follow. */
export type InputRun =
  readonly [count: number, buttons: number] | readonly [count: number, buttons: number, x: number, y: number];

/** The state's hash after so many steps. */
export type Checkpoint = readonly [step: number, hash: string];

/** A run and its inputs, as plain data. It needs nothing but the game's definition to play again. */
export interface Replay extends Run {
  readonly ticksPerSecond: number;
  /** A step is a playing tick or the answer to a prompt. */
  readonly inputs: readonly InputRun[];
  /** With more than one player, `inputs` are the first's. */
  readonly otherPlayers?: readonly { readonly inputs: readonly InputRun[] }[];
  /** In order; the last is at the last step. */
  readonly checkpoints: readonly Checkpoint[];
  /** How the run stood at its end. */
  readonly result: ReplayResult;
}

/** How a run stands, in short. */
export interface ReplayResult {
  readonly phase: Phase;
  readonly level: number;
  readonly score: number;
  readonly ticks: number;
}

/** Why a replay cannot be used. */
export type ReplayFault =
  | "not-a-replay"
  | "cut-off"
  | "edited"
  | "newer-version"
  | "too-long"
  | "other-game"
  | "other-rules"
  | "missing-mod"
  | "diverged";

/** A replay cannot be read or played, or a run cannot be started. */
export class ReplayError extends Error {
  override readonly name = "ReplayError";
  readonly fault: ReplayFault;
  /** What an edited file holds, if that is still well formed: verify it to find where it goes wrong. */
  readonly replay: Replay | undefined;

  /** Holds for one thrown by another copy of this package too. */
  static override [Symbol.hasInstance](thrown: unknown): boolean {
    return thrown instanceof Error && thrown.name === "ReplayError";
  }

  constructor(fault: ReplayFault, message: string, replay?: Replay) {
    super(message);
    this.fault = fault;
    this.replay = replay;
  }
}

/** Throws a `ReplayError` for a run that is over the limit. */
export function refuseTooLong(steps: number, ticksPerSecond: number): void {
  if (steps <= MAX_REPLAY_HOURS * 3600 * ticksPerSecond) return;
  throw new ReplayError("too-long", `the replay is over the limit of ${MAX_REPLAY_HOURS} hours of play`);
}
