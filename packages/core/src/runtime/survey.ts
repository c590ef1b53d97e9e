import { Body } from "../components/body.ts";
import { Gravity } from "../components/gravity.ts";
import { isPlayer } from "../components/player.ts";
import type { BodySpec } from "../engine/basics.ts";
import type { Level } from "../engine/blueprint.ts";
import { type Part, specOf } from "../engine/component.ts";
import type { Placement } from "../engine/level-plan.ts";
import { type Prefab, partOf, type Tag } from "../engine/prefab.ts";
import type { World } from "../engine/world.ts";
import { cornerOf } from "../systems/placements.ts";
import { createGame } from "./define-game.ts";
import type { GameDefinition, GameOptions } from "./definition.ts";

/** Something that a level starts with, awake or not. The box is in view pixels, with y up. */
export interface SurveyedThing {
  readonly kind: string;
  readonly variant: string;
  readonly tags: readonly Tag[];
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The cells of the track that it follows, in order; otherwise empty. */
  readonly track: readonly number[];
}

/** A whole level as it starts, for a program that knows nothing of its game. */
export interface Survey {
  readonly columns: number;
  readonly rows: number;
  /** A cell's side in pixels. */
  readonly size: number;
  /** Each cell's `TileFlag` bits: bottom row first, left to right. */
  readonly flags: Uint16Array;
  /** The player first. */
  readonly things: readonly SurveyedThing[];
  /** Whether the player falls. */
  readonly hasGravity: boolean;
  /** Whether the game promises that no player passes a solid tile, and that only those flagged `Changes` change. */
  readonly fixedWalls: boolean;
}

/** Looks over a level without playing it. */
export function surveyLevel<L extends Level>(
  definition: GameDefinition<L>,
  level: L,
  { rules, rulesVersion, seed }: Pick<GameOptions, "rules" | "rulesVersion" | "seed"> = {},
): Survey {
  const game = createGame(definition, { levels: [level], rules, rulesVersion, seed });
  const { world } = game;
  const { prefabs, tiles, subPixels, fixedWalls = false } = definition;
  const placements = definition.planOf?.(level).placements ?? [];
  const planned = new Set(placements.flatMap(({ prefab }) => (isPlayer(prefab) ? [] : prefab.name)));
  const live = game.entities().flatMap(({ kind, variant, x, y, width, height }) => {
    const prefab = prefabs.find((row) => row.kind === kind && row.variant === variant) as Prefab;
    return planned.has(prefab.name)
      ? []
      : { kind, variant, tags: prefab.tags, x, y, width, height, track: [] };
  });
  const placed = placements
    .filter(({ prefab }) => planned.has(prefab.name))
    .map((each) => thingOf(world, each));
  return {
    columns: world.tiles.columns,
    rows: world.tiles.rows,
    size: tiles.cellSize / subPixels,
    flags: Uint16Array.from(world.tiles.cells, (code) => tiles.flags[code]),
    things: [...live, ...placed],
    hasGravity: world.pool.membership.has(world.player, Gravity),
    fixedWalls,
  };
}

function thingOf(world: World, placement: Placement): SurveyedThing {
  const { prefab, track } = placement;
  const { kind, variant, tags } = prefab;
  const body = specOf(partOf(prefab, Body) as Part, world.rule) as BodySpec;
  const corner = cornerOf(placement, body, world.tiles.cellSize);
  const [x, y, width, height] = [corner.x, corner.y, body.width, body.height].map(
    (length) => length / world.blueprint.subPixels,
  );
  return { kind, variant, tags, x, y, width, height, track: track?.cells ?? [] };
}

/**
 * For each checkpoint of a level, from left to right: the level with its start moved there. Each plays as the level
 * does after a return to that checkpoint, with no pickup taken yet, and is a level like any other to a replay.
 */
export function checkpointLevels<L extends Level>(definition: GameDefinition<L>, level: L): L[] {
  const { format } = definition;
  const plan = definition.planOf?.(level);
  if (!format || !plan) return [];
  const { grid, seconds } = format.read(level.text);
  const [start] = plan.placements;
  const rowOf = ({ row }: Placement) => plan.rows - 1 - row;
  const draw = (rows: readonly string[], at: Placement, char: string) =>
    rows.with(rowOf(at), [...rows[rowOf(at)]].with(at.column, char).join(""));
  return plan.placements
    .filter(({ prefab }) => prefab.tags.includes("checkpoint"))
    .sort((a, b) => a.column - b.column)
    .map((checkpoint) => {
      const moved = draw(
        draw(grid, start, format.legend[0].char),
        checkpoint,
        grid[rowOf(start)][start.column],
      );
      return definition.parseLevel(format.write({ grid: moved, seconds }));
    });
}
