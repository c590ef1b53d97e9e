import { type Seeds, type Shard, seedsOf } from "../batch/seeds.ts";
import type { Ruling } from "../loading/rules.ts";

/** How one life went. One that is `stopped` was still going at the limit of ticks. */
export type Try =
  | readonly [outcome: "won", ticks: number, score: number]
  | readonly [outcome: "stopped", ticks: number, score: number, row: number, column: number]
  | readonly [outcome: "died", ticks: number, score: number, row: number, column: number, cause: string];

/** One level's tries. */
export interface MeasuredLevel {
  /** Its file's name. */
  readonly name: string;
  readonly title: string;
  readonly text: string;
  /** `beatable` if a try won, and otherwise the prover's verdict; null in a game with no end. */
  readonly proof: "beatable" | "impossible" | "unknown" | null;
  /** The prover's, where it found no win. */
  readonly reason: string | null;
  /** Whether it is `unknown` because it may be won from some seeds and not from others. */
  readonly dependsOnLuck: boolean;
  /** In the order of their seeds. */
  readonly tries: readonly Try[];
}

/** Which bot played. Of a user's bot, a file of version 1 has only the name. */
export interface BotIdentity {
  /** A shipped bot's name, or the name of a module's file. */
  readonly bot: string;
  /** `BOTS_VERSION`, if the bot is shipped or imports those that are. */
  readonly botVersion: number | null;
  /** The SHA-256 of a user's bot's files. */
  readonly botContent: string | null;
}

/** What `arcade measure` writes. It holds no time of day and no path, so equal runs give equal files. */
export interface Measurement extends Ruling, BotIdentity {
  readonly game: string;
  readonly title: string;
  readonly mods: readonly string[];
  readonly ticksPerSecond: number;
  /** Whether the game has no end, so that survival is measured and not wins. */
  readonly endless: boolean;
  /** Null for the limit that follows each level. */
  readonly maxTicks: number | null;
  /** The first seed, and the tries a level, of all the shards together. */
  readonly seed: number;
  readonly tries: number;
  readonly shard: Shard;
  readonly levels: readonly MeasuredLevel[];
}

/** The seeds of each level's tries. */
export function seedsIn({ seed, tries, shard }: Pick<Measurement, "seed" | "tries" | "shard">): Seeds {
  return seedsOf(seed, tries, shard);
}

/** In a game with no end, lasting to the limit is as good as a try gets. */
export function isLost([outcome]: Try, endless: boolean): boolean {
  return endless ? outcome === "died" : outcome !== "won";
}
