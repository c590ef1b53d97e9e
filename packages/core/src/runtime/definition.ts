import type { Blueprint, Level } from "../engine/blueprint.ts";
import type { RuleTable, RuleValues } from "../engine/rule.ts";
import type { World } from "../engine/world.ts";
import type { Files, LevelFolder } from "../levels/folder.ts";
import type { GridFormat } from "../levels/grid.ts";
import type { FileData } from "../levels/text.ts";
import type { Game } from "./game.ts";

/** The events that the shared systems emit in every game. */
export const SHARED_EVENTS = ["level-start", "die", "finished-level", "won", "game-over"] as const;

/** The type of an event that every game has. */
export type SharedEvent = (typeof SHARED_EVENTS)[number];

/** What a run is made from. Every option may be left out. */
export interface GameOptions<L extends Level = Level, Rules extends RuleTable = RuleTable> {
  /** Any safe integer; 1 by default. */
  readonly seed?: number | undefined;
  /** The shipped campaign by default. */
  readonly levels?: readonly L[] | undefined;
  readonly rules?: Partial<RuleValues<Rules>> | undefined;
  /** The level to begin at, from 1. */
  readonly startLevel?: number | undefined;
}

/** A game, as `defineGame` makes it. Plain `GameDefinition` stands for any game. */
export interface GameDefinition<
  L extends Level = Level,
  Rules extends RuleTable = RuleTable,
  Own extends object = object,
  Event extends string = string,
> extends Blueprint<L, Rules> {
  /** What replays and the command line call it. */
  readonly name: string;
  readonly title: string;
  /** Raised whenever the same inputs could give another state. Replays record it. */
  readonly rulesVersion: number;
  readonly ticksPerSecond: number;
  /** The `Button` bits that play uses; `Confirm` is not among them. */
  readonly buttons: number;
  /** Whether play uses clicks. */
  readonly pointer: boolean;
  /** Every type of event that it emits. */
  readonly events: readonly Event[];
  /** How its levels are drawn, if they are grids. */
  readonly format: GridFormat | undefined;
  /** The game's own fields of `status`. */
  status(world: World<L>): Own;
  /** Reads one level, or throws a `LevelError` whose problems name `file`, if given. */
  parseLevel(data: FileData, file?: string): L;
  /** The shipped levels. */
  campaign(): readonly L[];
  /** A folder's level files in play order, by its `playlist` if one is named. Throws a `LevelError`. */
  listCampaign(folder: LevelFolder, playlist?: string): string[];
  /** A folder's levels in play order, or a `LevelError` with the problems of all its files. */
  readCampaign(folder: LevelFolder, playlist?: string): L[];
  /** The folder that `readCampaign` would read these level texts from. */
  writeCampaign(texts: readonly string[]): Files<string>;
  /** What `createGame` calls, so that a game always runs on the copy of the engine that defined it. */
  create(options?: GameOptions<L, Rules>): Game<L, Own, Event>;
}
