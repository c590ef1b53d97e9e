import type { Game, GameDefinition, LegendEntry, Level } from "@tick-arcade/core";
import { TileFlag, worldOf } from "@tick-arcade/core/engine";
import { kindsTagged, levelInPlay } from "../games.ts";
import { playerColumn, playerRow } from "./viewport.ts";

/** The share of a level that is done. */
type Share = (game: Game) => number;

/**
 * How far a run has come: 1 for each level left behind, and the share of the level in play. That is the share of
 * the way to the goal, or else of the tiles that must be collected. It follows from the state alone.
 */
export class Progress {
  private readonly shares = new WeakMap<Level, Share>();

  of(game: Game): number {
    const behind = game.level - game.options.startLevel;
    if (game.phase === "won") return behind + 1;
    const level = levelInPlay(game);
    let share = this.shares.get(level);
    if (!share) {
      share = shareOf(game.definition, level);
      this.shares.set(level, share);
    }
    return behind + share(game);
  }
}

/** It reads the level's drawing, since a goal that is far away may not be in play yet. */
function shareOf(definition: GameDefinition, level: Level): Share {
  const { format, tiles } = definition;
  if (!format) return () => 0;
  const drawing = format.read(level.text);
  const chars = drawing.grid.toReversed().join("");
  const cellsOf = (isWanted: (entry: LegendEntry) => unknown) => {
    const wanted = format.legend.filter(isWanted).map(({ char }) => char);
    const cells: number[] = [];
    for (let cell = 0; cell < chars.length; cell++) if (wanted.includes(chars[cell])) cells.push(cell);
    return cells;
  };
  const goals = cellsOf(({ kind = "" }) => kindsTagged(definition, "goal").has(kind));
  const [start] = cellsOf(({ kind = "" }) => kindsTagged(definition, "player").has(kind));
  if (goals.length > 0 && start !== undefined) {
    const solid = format.legend.filter(({ tile = "" }) => tiles.flags[tiles.code[tile]] & TileFlag.Solid);
    const walls = solid.map(({ char }) => char);
    const columns = drawing.grid[0].length;
    const steps = stepsFrom(goals, columns, chars.length, (cell) => walls.includes(chars[cell]));
    return shareOfWay(steps, columns, start);
  }
  const wanted = format.legend.find(({ goal, tile }) => goal && tile);
  const count = cellsOf((entry) => entry === wanted).length;
  return wanted?.tile && count > 0 ? shareCollected(tiles.code[wanted.tile], count) : () => 0;
}

/** It is below 0 where the player is farther from the goal than at the start. */
function shareOfWay(steps: Int32Array, columns: number, start: number): Share {
  const rows = steps.length / columns;
  return (game) => {
    const column = Math.max(0, Math.min(playerColumn(game) | 0, columns - 1));
    const row = Math.max(0, Math.min(playerRow(game) | 0, rows - 1));
    return 1 - steps[row * columns + column] / steps[start];
  };
}

function shareCollected(code: number, count: number): Share {
  let counted = -1;
  let left = count;
  return (game) => {
    const { cells, revision } = worldOf(game).tiles;
    if (revision !== counted) {
      left = 0;
      for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === code) left++;
      counted = revision;
    }
    return 1 - left / count;
  };
}

/** Each cell's steps from the nearest goal. A way goes through walls only to where none leads round them. */
function stepsFrom(goals: number[], columns: number, area: number, isWall: (cell: number) => boolean) {
  const steps = new Int32Array(area).fill(-1);
  for (const goal of goals) steps[goal] = 0;
  for (let queue = [...goals]; queue.length > 0; ) {
    const walls: number[] = [];
    const reach = (cell: number, from: number) => {
      if (cell < 0 || cell >= area || steps[cell] >= 0) return;
      steps[cell] = steps[from] + 1;
      (isWall(cell) ? walls : queue).push(cell);
    };
    for (const cell of queue) {
      if (cell % columns > 0) reach(cell - 1, cell);
      if (cell % columns < columns - 1) reach(cell + 1, cell);
      reach(cell - columns, cell);
      reach(cell + columns, cell);
    }
    queue = walls;
  }
  return steps;
}
