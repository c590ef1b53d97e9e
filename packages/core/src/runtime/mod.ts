import type { Level, System } from "../engine/blueprint.ts";
import type { Counter, Power } from "../engine/counter.ts";
import type { Kind, Prefab } from "../engine/prefab.ts";
import type { RuleTable, RuleValues } from "../engine/rule.ts";
import type { TileTable } from "../engine/tile-set.ts";
import type { GameDefinition } from "./definition.ts";
import type { ManualText } from "./manual-text.ts";

/** A mod's system, and its place in the tick: give one of `before`, `after` and `replace`. */
export interface ModSystem<L extends Level = Level> {
  /** Unique in the game, so that later mods can place theirs by it. */
  readonly name: string;
  readonly before?: string;
  readonly after?: string;
  readonly replace?: string;
  readonly run: System<L>;
}

/** What a mod adds to a game. */
export interface Mod<L extends Level = Level, Rules extends RuleTable = RuleTable> {
  /** What replays call it. */
  readonly name: string;
  readonly title?: string;
  /** Each is one cell in size unless it has a `box`, and gets what its game needs of such a kind. */
  readonly kinds?: readonly (Kind | Prefab)[];
  /** Sorts of tile, by name. Those with a `char` join the legend and the help page. */
  readonly tiles?: TileTable;
  readonly rules?: Rules;
  readonly systems?: readonly ModSystem<L>[];
  readonly components?: GameDefinition["components"];
  readonly counters?: readonly Counter[];
  readonly powers?: readonly Power[];
  readonly events?: readonly string[];
  /** What it adds to the game's manual. Its kinds and powers are shown without it. */
  manual?(rules: RuleValues, players: number): ManualText;
  /** Level texts, in place of the game's campaign. */
  readonly levels?: readonly string[];
  /** Room for the entities that its systems spawn. */
  readonly spare?: number;
  /** 2 if it is written for two players. */
  readonly maxPlayers?: number;
  /** Whether its kinds, tiles and systems keep the game's promise of that name. */
  readonly fixedWalls?: boolean;
}
