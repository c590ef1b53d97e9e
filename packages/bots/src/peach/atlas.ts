import type { Game, Level, Point } from "@tick-arcade/core";
import { levelInPlay } from "../games.ts";
import type { Chase } from "./chase.ts";
import { type Field, reverse, spreadFrom } from "./distances.ts";
import { type Drifts, traceDrifts } from "./drift.ts";
import { exploreMoves, type MoveGraph, type Moves } from "./move-graph.ts";
import { createProbe } from "./probe.ts";

/** How Peach gets about with one height of jump. */
export interface Gait {
  readonly moves: Moves;
  readonly back: Moves;
  readonly toGoal: Field;
  /** The chases that have been asked for so far, by name. */
  readonly chases: Map<string, Chase>;
}

/** What holds for a level whatever its enemies do, and so for every seed. */
export interface Atlas {
  readonly graph: MoveGraph;
  readonly low: Gait;
  readonly high: Gait;
  readonly drifts: Drifts;
  /** The nodes at which Peach overlaps a thing of her own size at this place. */
  nodesTouching(place: Point): number[];
}

const atlases = new WeakMap<Level, { systems: object; atlas: Atlas }>();

/** The atlas of the level in play. It is kept for as long as the level is, and shared by all runs of it. */
export function atlasOf(game: Game): Atlas {
  const level = levelInPlay(game);
  const { systems } = game.definition;
  const kept = atlases.get(level);
  if (kept?.systems === systems) return kept.atlas;
  const atlas = survey(game, level);
  atlases.set(level, { systems, atlas });
  return atlas;
}

function survey({ definition, tiles: { size, columns } }: Game, level: Level): Atlas {
  const probe = createProbe(definition, level);
  const graph = exploreMoves(probe);
  const gait = (moves: Moves): Gait => {
    const back = reverse(moves);
    return { moves, back, toGoal: spreadFrom(back, graph.goals), chases: new Map() };
  };
  const cellOf = ({ x, y }: Point) => Math.floor(y / size) * columns + Math.floor(x / size);
  const byCell: number[][] = [];
  for (const [node, pose] of graph.poses.entries()) {
    byCell[cellOf(pose)] ??= [];
    byCell[cellOf(pose)].push(node);
  }
  const around = [-columns, 0, columns].flatMap((step) => [step - 1, step, step + 1]);
  return {
    graph,
    low: gait(graph.low),
    high: gait(graph.high),
    drifts: traceDrifts(probe, graph),
    nodesTouching(place) {
      const touching: number[] = [];
      for (const step of around) {
        for (const node of byCell[cellOf(place) + step] ?? []) {
          const { x, y } = graph.poses[node];
          if (Math.abs(x - place.x) < size && Math.abs(y - place.y) < size) touching.push(node);
        }
      }
      return touching;
    },
  };
}
