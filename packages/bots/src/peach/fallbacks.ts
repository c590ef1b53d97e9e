import { createBudget } from "../budget.ts";
import { kindsTagged, levelInPlay } from "../games.ts";
import { Seat } from "../seat.ts";
import { surviving } from "./aims.ts";
import { NEVER, spreadFrom } from "./distances.ts";
import { RECKLESS, search, WARY } from "./search.ts";
import { StateReader } from "./state-reader.ts";

const BUDGET_TICKS = 30_000;
/** How far ahead she keeps out of harm's way, and how much of that she plays before she looks again. */
const SAFE_TICKS = 60;
const SAFE_PLAY_TICKS = 30;

/** The game has no retry button: with a life to spare, the way out of a dead end is to walk into an enemy. */
export function startAfresh(reader: StateReader): number[] | undefined {
  return reader.game.lives > 1 && isDeadEnd(reader) ? walkIntoEnemy(reader) : undefined;
}

/** Whether the goal is out of her reach, though it was not at the level's start. */
export function isDeadEnd(reader: StateReader): boolean {
  const { game, levelMap } = reader;
  if (reader.ticksToGoal() !== NEVER) return false;
  const restart = game.definition.create({ rules: game.options.rules, levels: [levelInPlay(game)] });
  return new StateReader(new Seat(restart), levelMap).ticksToGoal() !== NEVER;
}

/** The way to lose a life, if an enemy is within reach. */
export function walkIntoEnemy(reader: StateReader): number[] | undefined {
  const { game, seat, levelMap } = reader;
  const enemyKinds = kindsTagged(game.definition, "enemy");
  const enemies = game.entities().filter(({ kind }) => enemyKinds.has(kind));
  if (enemies.length === 0) return undefined;
  const toEnemy = spreadFrom(reader.mobility.back, enemies.flatMap(levelMap.nodesTouching));
  const aim = { isMet: () => seat.hasFallen, estimate: (node: number) => toEnemy[node] };
  return search(reader, aim, createBudget(BUDGET_TICKS), RECKLESS);
}

/** Stands still, but for dodging what comes her way. */
export function keepSafe(reader: StateReader): number[] | undefined {
  return search(reader, surviving(reader, SAFE_TICKS), createBudget(BUDGET_TICKS), WARY)?.slice(
    0,
    SAFE_PLAY_TICKS,
  );
}
