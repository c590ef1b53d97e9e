import type { Input } from "@tick-arcade/core";

/** The actions: the whole numbers from 0 up to, but not including, `n`. Action 0 does nothing. */
export interface ActionSpace {
  readonly type: "discrete";
  readonly n: number;
  /**
   * Action `a` holds `buttons[a % buttons.length]`. The first `buttons.length` actions do no more; in a
   * game with a pointer, each further round of them also clicks the next cell of the grid. With few
   * actions there is one such round, which clicks the oldest of the manual's `clickTargets`.
   */
  readonly buttons: readonly number[];
  /** The action nearest to an input: opposite directions cancel, and a click goes to its cell. */
  actionOf(input: Input): number;
}

/** The observation: `shape` is channels, rows and columns, and row 0 is at the bottom, unless `topRowFirst`. */
export interface ObservationSpace {
  readonly type: "box";
  readonly dtype: "uint8";
  readonly low: 0;
  readonly high: 1;
  readonly shape: readonly [channels: number, rows: number, columns: number];
  /** What each channel marks: every tile but the empty one, then every kind, then a window's `outside`. */
  readonly channels: readonly string[];
  /** A cell's side in view pixels. */
  readonly cellSize: number;
}
