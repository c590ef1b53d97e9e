import { builtInComponent } from "../engine/component.ts";

/**
 * Is in play only while a player is near. `placement` is its number in the level's plan, from 1. One that is ended
 * comes back when play returns to a checkpoint; a pickup does so only if it `returns`.
 */
export const Sleeper = builtInComponent<{ readonly returns?: boolean }, "placement">(
  "sleeper",
  ["placement"],
  { others: ["returns"] },
);

/** A player who wakes the sleepers within so many `columns` and `rows`. The fields are the cell last looked from. */
export const Waker = builtInComponent<{ readonly columns: number; readonly rows: number }, "column" | "row">(
  "waker",
  ["column", "row"],
  { whole: ["columns", "rows"] },
);

interface PathSpec {
  /** The name of the tile that its track is drawn with. */
  readonly track: string;
  readonly speed: number;
  /** How long it waits at each end. */
  readonly restTicks: number;
}

/** Goes to and fro on the track that a level puts it on, or round it. `x` and `y` are the point that it has reached. */
export const Path = builtInComponent<PathSpec, "placement" | "x" | "y">("path", ["placement", "x", "y"], {
  whole: ["speed", "restTicks"],
  others: ["track"],
});
