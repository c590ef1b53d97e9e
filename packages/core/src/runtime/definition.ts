import type { Blueprint, Level, System } from "../engine/blueprint.ts";
import type { Part } from "../engine/component.ts";
import type { Prefab } from "../engine/prefab.ts";
import type { Rule, RuleTable, RuleValues } from "../engine/rule.ts";
import type { TileSet } from "../engine/tile-set.ts";
import type { World } from "../engine/world.ts";
import type { FileHead, Recognition } from "../levels/file-head.ts";
import type { Files, LevelFolder } from "../levels/folder.ts";
import type { GridFormat } from "../levels/grid.ts";
import type { Problem } from "../levels/problems.ts";
import type { FileData } from "../levels/text.ts";
import type { Game } from "./game.ts";
import type { GridParts } from "./grid-parts.ts";
import type { ManualText } from "./manual-text.ts";
import type { Status } from "./status.ts";

/** The events that the shared systems emit in every game. */
export const SHARED_EVENTS = ["level-start", "die", "finished-level", "won", "game-over"] as const;

/** The type of an event that every game has. */
export type SharedEvent = (typeof SHARED_EVENTS)[number];

/** What `createGame` takes. Every option may be left out. */
export interface GameOptions<L extends Level = Level, Rules extends RuleTable = RuleTable> {
  /** Any safe integer; 1 by default. */
  readonly seed?: number | undefined;
  /** The shipped campaign by default. */
  readonly levels?: readonly L[] | undefined;
  readonly rules?: Partial<RuleValues<Rules>> | undefined;
  /** The level to begin at, from 1. */
  readonly startLevel?: number | undefined;
  /** Whose defaults the rules take; the newest by default. */
  readonly rulesVersion?: number | undefined;
  /** 1 by default. */
  readonly players?: number | undefined;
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
  /** The version of the core that defined it. */
  readonly coreVersion: string;
  /** Raised whenever the same inputs could give another state. Replays record it. */
  readonly rulesVersion: number;
  /** The earlier versions that still play, each with the defaults in which it differs from the newest. */
  readonly olderRules: Readonly<Record<number, RuleValues>>;
  /** The names of the mods that `extendGame` has added, in order. */
  readonly mods: readonly string[];
  /** The most players. A spread of the definition leaves it out: a changed game must claim two for itself. */
  readonly maxPlayers?: number;
  /** Whether a run has no last level, and so cannot be won. */
  readonly endless: boolean;
  /** The names under which systems were given. See `systemNames`. */
  readonly systemKeys: ReadonlyMap<System<L>, string>;
  /** The name of each rule that it, or a game that it was made from, has listed. Inherited systems read those. */
  readonly ruleNames: ReadonlyMap<Rule, string>;
  /** The shipped campaign's files. */
  readonly shipped: Files;
  /** The shipped game that this one is, or was made from. */
  stock?(): GameDefinition;
  /** The parts that a mod's kind gets here, unless it gives those components itself. */
  usualParts?(kind: Prefab): readonly Part[];
  /** Its format and level builder for some kinds and tiles, if its levels are grids. */
  gridFor?(prefabs: readonly Prefab[], tiles: TileSet): GridParts<L>;
  /** What it makes of a file. By default, its levels are the files that are drawn in its characters, or that it reads. */
  recognise?(file: FileHead): Recognition;
  /** The levels that a playlist names, as far as they can be found, and its problems; if the game has playlists. */
  readPlaylist?(folder: LevelFolder, playlist: string): { names: string[]; problems: Problem[] };
  /** What is wrong with valid levels taken as one campaign. */
  checkCampaign?(levels: readonly L[], names: readonly string[], folder: LevelFolder): Problem[];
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
  /** What it tells its players, in the rules in force. Front ends read it through `manualOf`. */
  manual?(rules: RuleValues, players: number): ManualText<Status & NoInfer<Own>>;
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
