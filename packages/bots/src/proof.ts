import type { Cell, Point, Problem, Replay, RuleValues } from "@tick-arcade/core";

/** What to prove a level under, and how hard to try. */
export interface ProveOptions {
  /** The seed that a win must hold for. By default it is 1. */
  readonly seed?: number | undefined;
  readonly rules?: RuleValues | undefined;
  readonly rulesVersion?: number | undefined;
  /** Multiplies the search's budget, which is counted in ticks so that it is the same on any machine. */
  readonly effort?: number | undefined;
  /** Asked often; true ends the search as `unknown`. This is how a time budget is given. */
  readonly shouldStop?: (() => boolean) | undefined;
  /** Cells of the level's grid that the win must go by, in any order. A pickup in one must be taken. */
  readonly via?: readonly Cell[] | undefined;
  /** Whether the level must be won from each of its checkpoints too. */
  readonly checkpoints?: boolean | undefined;
  /** A win of this level before an edit. As much of its route as still works is kept, which is quicker. */
  readonly earlier?: Beatable | undefined;
}

/** Won by one player without losing a life. */
export interface Beatable {
  readonly verdict: "beatable";
  /** Verified from a fresh start. */
  readonly replay: Replay;
  /** The player's centre along the way, in view pixels. */
  readonly route: readonly Point[];
}

/** Cannot be won by one player, from any seed. */
export interface Impossible {
  readonly verdict: "impossible";
  /** In plain words, with lines and columns of the level's clean text. */
  readonly reason: string;
  /** The places that the reason is about. */
  readonly problems: readonly Problem[];
  /** Every cell that the player might reach, as in a level's grid: from 0, top row first. */
  readonly reachable: readonly { readonly row: number; readonly column: number }[];
}

/** Neither a win that can be counted on nor a proof was found. */
export interface Unknown {
  readonly verdict: "unknown";
  readonly reason: string;
  /** Set where a win from one seed would not settle it. */
  readonly dependsOnLuck?: true;
}

/** What the prover found out about a level. */
export type Proof = Beatable | Impossible | Unknown;
