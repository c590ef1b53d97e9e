import type { Game, GameDefinition, Level, Point } from "@tick-arcade/core";
import { levelInPlay, stockOf } from "../games.ts";
import { changesFromStock } from "../stock.ts";
import type { Chase } from "./chase.ts";
import { stockChoices, tryChoices } from "./choices.ts";
import { type Field, type Moves, reverse, spreadFrom } from "./distances.ts";
import { type Drifts, traceDrifts } from "./drift.ts";
import { exploreMoves, type MoveGraph } from "./move-graph.ts";
import { createProbe } from "./probe.ts";

/** How Peach gets about with one height of jump. */
export interface Mobility {
  readonly moves: Moves;
  readonly back: Moves;
  readonly toGoal: Field;
  /** The chases that have been asked for so far, by name. */
  readonly chases: Map<string, Chase>;
}

/** What holds for a level whatever its enemies do, and so for every seed. */
export interface LevelMap {
  readonly graph: MoveGraph;
  readonly low: Mobility;
  readonly high: Mobility;
  readonly drifts: Drifts;
  /** The nodes at which Peach overlaps a thing of her own size at this place. */
  nodesTouching(place: Point): number[];
}

const levelMaps = new WeakMap<
  Level,
  { definition: GameDefinition; rules: string; levelMap: LevelMap | undefined }
>();

/**
 * The level map of the level in play, unless the rules make it too large. It is kept for as long as the level is,
 * and shared by all runs of it with the same definition and rules.
 */
export function levelMapOf(game: Game): LevelMap | undefined {
  const level = levelInPlay(game);
  const { definition } = game;
  const rules = JSON.stringify(game.options.rules);
  const kept = levelMaps.get(level);
  if (kept?.definition === definition && kept.rules === rules) return kept.levelMap;
  const levelMap = survey(game);
  levelMaps.set(level, { definition, rules, levelMap });
  return levelMap;
}

function survey(game: Game): LevelMap | undefined {
  const { definition } = game;
  const isStock = changesFromStock(game).length === 0;
  const probe = createProbe(game, definition.systems);
  const graph = exploreMoves(
    probe.game,
    isStock ? stockChoices(probe, definition) : (pose) => tryChoices(probe, pose, false),
  );
  if (!graph) return undefined;
  const mobility = (moves: Moves): Mobility => {
    const back = reverse(moves);
    return { moves, back, toGoal: spreadFrom(back, graph.goals), chases: new Map() };
  };
  // Tracing puts Peach off the map, which only the shipped systems are known to bear.
  const tracer = isStock ? probe : createProbe(game, stockOf(definition).systems);
  return {
    graph,
    low: mobility(graph.low),
    high: mobility(graph.high),
    drifts: traceDrifts(tracer, graph),
    nodesTouching: touchFinder(graph, game.tiles.size, game.tiles.columns),
  };
}

function touchFinder({ poses }: MoveGraph, size: number, columns: number): LevelMap["nodesTouching"] {
  const cellOf = ({ x, y }: Point) => Math.floor(y / size) * columns + Math.floor(x / size);
  const around = [-columns, 0, columns].flatMap((step) => [step - 1, step, step + 1]);
  const byCell = new Map<number, number[]>();
  return (place) => {
    for (let node = byCell.size === 0 ? 0 : poses.length; node < poses.length; node++) {
      const cell = cellOf(poses[node]);
      if (!byCell.get(cell)?.push(node)) byCell.set(cell, [node]);
    }
    const touching: number[] = [];
    for (const step of around) {
      for (const node of byCell.get(cellOf(place) + step) ?? []) {
        const { x, y } = poses[node];
        if (Math.abs(x - place.x) < size && Math.abs(y - place.y) < size) touching.push(node);
      }
    }
    return touching;
  };
}
