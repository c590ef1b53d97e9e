import type { Cell, EntityView, Game, Point, Problem } from "@tick-arcade/core";
import { Velocity } from "@tick-arcade/core/engine";
import { kindsTagged } from "../games.ts";
import type { Impossible } from "../proof.ts";
import { type Field, movesOf, NEVER, spreadFrom, stoppingAt, targetsFrom } from "./distances.ts";
import { pathFrom } from "./drift.ts";
import type { LevelMap } from "./level-map.ts";
import type { GoodieBlock } from "./move-graph.ts";

/** Nodes that Peach may reach and that include no goal, and what to add to "is out of reach". */
interface Bound {
  readonly reach: readonly Field[];
  readonly why: string;
  readonly blamed?: Problem;
}

/**
 * The proof that a fresh game cannot be won, if there is one. Each argument grants Peach more than any
 * run could, whatever the seed, and shows that even so she touches no goal: see docs/architecture.md.
 */
export function proveImpossible(game: Game, levelMap: LevelMap): Impossible | undefined {
  const bound = boundByWalls(game, levelMap) ?? boundBySentries(game, levelMap);
  if (!bound) return undefined;
  const goalKinds = kindsTagged(game.definition, "goal");
  const goals = game.entities().filter(({ kind }) => goalKinds.has(kind));
  if (goals.length === 0) return undefined;
  const problems = goals
    .map((goal) => problemAt(game, goal, `${nameOf(game, goal)} is out of reach${bound.why}`))
    .sort((a, b) => a.line - b.line || a.column - b.column);
  const subject =
    goals.length === 1
      ? `${nameOf(game, goals[0])} at ${placeOf(problems[0])} is`
      : `all ${goals.length} flags, the first at ${placeOf(problems[0])}, are`;
  return {
    verdict: "impossible",
    reason: `${subject} out of reach${bound.why}`,
    problems: bound.blamed ? [...problems, bound.blamed] : problems,
    reachable: cellsOf(game, levelMap, bound.reach),
  };
}

/** Low jumps until the first mushroom can be caught, and any jump from then on. No enemy is in the way. */
function boundByWalls(game: Game, levelMap: LevelMap): Bound | undefined {
  const { graph, low, high } = levelMap;
  if (low.toGoal[0] !== NEVER) return undefined;
  const onFoot = spreadFrom(low.moves, [0]);
  const mushrooms = graph.blocks.filter(({ goodie }) => goodie === "mushroom");
  const opened = mushrooms.filter((block) => releases(block, onFoot).length > 0);
  const catches = new Set<number>();
  for (const block of opened) {
    const afterBonk = spreadFrom(low.moves, releases(block, onFoot));
    for (const drift of pathFrom(levelMap.drifts.outOf(block))) {
      for (const node of levelMap.nodesTouching(drift)) {
        if (afterBonk[node] === NEVER) continue;
        if (high.toGoal[node] !== NEVER) return undefined;
        catches.add(node);
      }
    }
  }
  const anyJump = movesOf(graph.poses.length, (node) => [
    ...targetsFrom(low.moves, node),
    ...targetsFrom(high.moves, node),
  ]);
  const powered = spreadFrom(anyJump, catches);
  if (reachesGoal(levelMap, powered)) return undefined;

  const reach = [onFoot, powered];
  if (catches.size > 0) return { reach, why: " even with a mushroom" };
  if (high.toGoal[0] === NEVER) return { reach, why: "" };
  const [block] = [...opened, ...mushrooms];
  if (!block) return { reach, why: " without a mushroom, and there is none to be had" };
  const { size } = game.tiles;
  const fault = opened.length > 0 ? "lets its mushroom out where Peach cannot catch it" : "cannot be bumped";
  const blamed = problemAt(game, { x: block.column * size, y: block.row * size }, `this block ${fault}`);
  return { reach, why: ` without a mushroom, and the block at ${placeOf(blamed)} ${fault}`, blamed };
}

/** A sentry is an enemy that never moves. Until a goodie is out nothing can kill it, and its touch is death. */
function boundBySentries(game: Game, levelMap: LevelMap): Bound | undefined {
  const standing = game.definition.prefabs
    .filter(
      ({ tags, parts }) => tags.includes("enemy") && !parts.some(({ component }) => component === Velocity),
    )
    .map(({ kind }) => kind);
  const sentries = game.entities().filter(({ kind }) => standing.includes(kind));
  if (sentries.length === 0) return undefined;
  const deadly = new Set(sentries.flatMap(levelMap.nodesTouching));
  const reach = spreadFrom(stoppingAt(levelMap.low.moves, deadly), [0]);
  const opensAny = levelMap.graph.blocks.some((block) => releases(block, reach).length > 0);
  if (opensAny || reachesGoal(levelMap, reach)) return undefined;
  const met = sentries.filter((sentry) =>
    levelMap.nodesTouching(sentry).some((node) => reach[node] !== NEVER),
  );
  const ticksLeft = (sentry: Point) =>
    Math.min(...levelMap.nodesTouching(sentry).map((at) => levelMap.high.toGoal[at]));
  const [nearest] = met.sort((a, b) => ticksLeft(a) - ticksLeft(b));
  const blamed = problemAt(game, nearest, `Peach cannot get past this ${nearest.kind} without a goodie`);
  const why = `: every way there touches a ${nearest.kind}, such as the one at ${placeOf(blamed)}, and no goodie comes first`;
  return { reach: [reach], why, blamed };
}

/** The nodes that Peach can be at just after she opens a block from within `reach`. */
function releases({ bonks }: GoodieBlock, reach: Field): number[] {
  return bonks.filter(({ from }) => reach[from] !== NEVER).map(({ to }) => to);
}

function reachesGoal({ graph }: LevelMap, reach: Field): boolean {
  return [...graph.goals].some((node) => reach[node] !== NEVER);
}

/** Every cell that Peach's box overlaps at some node within reach. */
function cellsOf(
  { tiles: { size, rows, columns } }: Game,
  { graph }: LevelMap,
  reach: readonly Field[],
): Cell[] {
  const cells = new Set<number>();
  for (const [node, { x, y }] of graph.poses.entries()) {
    if (reach.every((field) => field[node] === NEVER)) continue;
    for (const across of [Math.floor, Math.ceil]) {
      for (const up of [Math.floor, Math.ceil])
        cells.add((rows - 1 - up(y / size)) * columns + across(x / size));
    }
  }
  return [...cells]
    .sort((a, b) => a - b)
    .map((cell) => ({ row: Math.floor(cell / columns), column: cell % columns }));
}

function problemAt({ tiles: { size, rows } }: Game, { x, y }: Point, message: string): Problem {
  const cell = { row: rows - 1 - y / size, column: x / size };
  return { line: cell.row + 1, column: cell.column + 1, message, cell };
}

const placeOf = ({ line, column }: Problem) => `line ${line}, column ${column}`;

/** The only one of its kind goes by its name. */
function nameOf({ definition }: Game, { kind }: EntityView): string {
  const row = definition.prefabs.find((prefab) => prefab.kind === kind);
  return row?.unique ? row.label : `the ${row?.label}`;
}
