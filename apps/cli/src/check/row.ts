import type { Problem } from "@tick-arcade/core";

/** Every verdict, in the order that totals are told. */
export const VERDICTS = ["beatable", "valid", "unknown", "impossible", "invalid", "error"] as const;

/** The verdicts that the prover gives. They hold for one player: two may get past what stops one. */
export const PROVED: readonly Row["verdict"][] = ["beatable", "unknown", "impossible"];

/** The verdict on one file. Lines and columns are those of the file as it is on disk. */
export interface Row {
  /** Opens from the working folder. */
  readonly file: string;
  /** Null if the file looks like no game's. */
  readonly game: string | null;
  readonly verdict: (typeof VERDICTS)[number];
  /** With a verdict of the prover: how many players it holds for. */
  readonly players?: 1;
  readonly problems: readonly Problem[];
  /** For `impossible`, `unknown` and `error`. */
  readonly reason?: string;
  /** For `beatable`: the length of the win. */
  readonly ticks?: number;
  /** With `--record`: the winning replay's file. */
  readonly replay?: string;
  /** What the file does to keep its folder from playing as one campaign. */
  readonly warnings?: readonly Problem[];
}

/** Whether a verdict leaves the exit code at 0. */
export function passes({ verdict }: Row): boolean {
  return verdict === "beatable" || verdict === "valid";
}
