import type { Component, Part } from "./component.ts";
import type { Counter, Power } from "./counter.ts";
import type { LevelPlan } from "./level-plan.ts";
import type { Prefab } from "./prefab.ts";
import type { ReadRule, RuleTable } from "./rule.ts";
import type { TileSet } from "./tile-set.ts";
import type { World } from "./world.ts";

/** A parsed level: plain data that `parseLevel(level.text)` gives again. */
export interface Level {
  /** The level as a clean file. Replays carry it. */
  readonly text: string;
  /** The title line of the file that it was read from. It is no part of `text`, nor of a replay. */
  readonly title?: string;
}

/** One step of a tick. It is typed as a method so that any game's systems fit a list of `System`. */
export type System<L extends Level = Level> = { run(world: World<L>): void }["run"] & {
  /** Set by `eachPlayer`. */
  readonly perPlayer?: boolean;
  /** Set by `prepared`. */
  prepare?(world: World<L>): System<L>;
};

/** The room that a level needs. */
export interface Measure {
  /** The most entities that can be alive at once. Spawning past it throws. */
  readonly entities: number;
  readonly columns: number;
  readonly rows: number;
  /** One for each placement of its plan, if any of them sleeps. */
  readonly marks?: number;
}

/** What the engine needs to run a game: data, and an ordered list of systems. */
export interface Blueprint<L extends Level = Level, Rules extends RuleTable = RuleTable> {
  /** Sub-pixels to a pixel of the view: the unit of every position, size and speed in the state. */
  readonly subPixels: number;
  readonly tiles: TileSet;
  /** Everything that can be spawned. */
  readonly prefabs: readonly Prefab[];
  /**
   * The game's own components, for mods to use. Any of these can be added to an entity in play; give one
   * as a part, such as `Gravity.with(...)`, if it needs constants then.
   */
  readonly components: Readonly<Record<string, Component | Part>>;
  readonly counters: readonly Counter[];
  readonly powers: readonly Power[];
  readonly rules: Rules;
  /** The default of the rule `lives`. */
  readonly lives: number;
  /** One playing tick, in order. */
  readonly systems: readonly System<L>[];
  /** Under the default rules and with one player, unless told otherwise. */
  measure(level: L, rule?: ReadRule, players?: number): Measure;
  /** Room for this many entities besides what `measure` counts. */
  readonly spare: number;
  /** Lays out a level in a world that has no entities and no powers. */
  buildLevel(world: World<L>, level: L): void;
  /** What a level starts with, for the systems that wake sleepers and rebuild it. `gridLevels` gives it. */
  planOf?(level: L): LevelPlan;
  /**
   * Promises that no player passes through a solid tile, that only tiles with the flag `Changes` gain or lose their
   * solidity, and that a level whose goals all stand still is won only by touching one. A spread of the definition
   * leaves it out: a changed game must promise for itself.
   */
  readonly fixedWalls?: boolean;
  /** Readies play after a lost life's prompt, in place of building the level afresh. */
  afterDeath?(world: World<L>): void;
  /** Makes a lost life pass without a prompt, unless it was the last. */
  readonly playsThroughDeath?: boolean;
}
