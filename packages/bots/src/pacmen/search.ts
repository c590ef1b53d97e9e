import { createRandom, type Game, type Snapshot } from "@tick-arcade/core";
import type { Budget } from "../budget.ts";
import { isCleared } from "../games.ts";
import type { DoorNeeds } from "./errands.ts";
import { type Draw, drawHabits, type Habits, SENSIBLE } from "./habits.ts";
import type { Maze } from "./maze.ts";
import { Runner } from "./runner.ts";
import type { Move } from "./walker.ts";

/** A try ends after so many legs in a row, beyond those that a long walk takes, in which nothing is taken. */
const MOST_IDLE_LEGS = 12;
const CELLS_A_LEG = 16;
/** After so many tries that get no farther, the search starts afresh. */
const MOST_SETBACKS = 24;
/** If so many tries cannot make a single leg, he is trapped where he stands. */
const MOST_FALSE_STARTS = 3;
/** The states of the last so many stops are kept, and of the older ones, one in so many. */
const KEPT_STOPS = 256;
/** On a large maze a survey is dear, so at least one tick passes between two for every so many cells. */
const CELLS_A_SURVEY_TICK = 60;

/** What to search for. */
export interface Aim {
  /** Be content with this many ticks of safe play, if the level is not won sooner. */
  readonly horizon?: number | undefined;
  /** Run no errands: only stay alive until the horizon. */
  readonly flees?: boolean | undefined;
  /** Another seed makes other tries. */
  readonly seed?: number | undefined;
  /** Off, no door may be broken. */
  readonly breaksDoors?: boolean | undefined;
}

/** What a search found. */
export interface Found {
  /** Whether `moves` reach the aim. If not, they are those of the try that got farthest. */
  readonly isReached: boolean;
  readonly moves: readonly Move[];
}

/** The end of a leg. */
interface Stop {
  readonly moves: readonly Move[];
  state: Snapshot | undefined;
  readonly doorNeeds: DoorNeeds;
  readonly cookies: number;
  /** The tick at which the last cookie was eaten. */
  readonly ateAt: number;
}

type Ending = "reached" | "cornered" | "lost";

/**
 * Looks for play that clears the level from the game's state without a death, and leaves the game anywhere.
 * Each try runs errands until it fails. The next goes back along the best one so far, a little after being
 * cornered and any way after losing the level, and goes on from there with other habits.
 */
export function search(maze: Maze, budget: Budget, aim: Aim = {}): Found {
  const { horizon = Number.POSITIVE_INFINITY, flees = false, breaksDoors = true, seed = 0 } = aim;
  const { game, reader } = maze;
  const runner = new Runner(maze, budget, breaksDoors);
  const draw = createRandom(game.tick + seed);
  const doorNeeds = runner.survey();
  const { tick } = game;
  const { cookies } = reader;
  const first: Stop = { moves: [], state: game.snapshot(), doorNeeds, cookies, ateAt: tick };
  const mostIdleLegs = MOST_IDLE_LEGS + maze.area / CELLS_A_LEG;

  function extend(trail: Stop[], habits: Habits): Ending {
    let surveyedAt = game.tick;
    for (let idleLegs = 0; idleLegs < mostIdleLegs; ) {
      const last = trail[trail.length - 1];
      const { revision } = game.tiles;
      const errand = flees ? undefined : runner.runErrand(last.doorNeeds, habits);
      const moves = errand ?? runner.holdOut(habits);
      if (!moves) return isOutOfTime(maze, last) ? "lost" : "cornered";
      idleLegs = game.tiles.revision !== revision ? 0 : idleLegs + 1;
      const isDue = last.doorNeeds.needsDoors && game.tick >= surveyedAt + maze.area / CELLS_A_SURVEY_TICK;
      const survey = isDue ? runner.survey() : undefined;
      if (survey) surveyedAt = game.tick;
      // A level that was lost from the start is still played for what it gives.
      if (survey?.isLost && !doorNeeds.isLost) return "lost";
      const { cookies } = reader;
      const ateAt = cookies < last.cookies ? game.tick : last.ateAt;
      trail.push({ moves, state: game.snapshot(), doorNeeds: survey ?? last.doorNeeds, cookies, ateAt });
      const old = trail.length - KEPT_STOPS;
      if (old > 0 && old % KEPT_STOPS !== 0) trail[old].state = undefined;
      if (isCleared(game) || game.tick - tick >= horizon) return "reached";
    }
    return "lost";
  }

  let trail = [first];
  let lead = trail;
  let best = trail;
  for (let tries = 0, setbacks = 0; !budget.isSpent; tries++) {
    const habits = tries === 0 ? SENSIBLE : drawHabits(draw);
    const ending = extend(trail, habits);
    if (ending === "reached") return { isReached: true, moves: movesOf(trail) };
    if (isAhead(trail, best)) best = trail;
    if (best.length === 1 && habits.margin === 0 && tries >= MOST_FALSE_STARTS) break;
    if (isAhead(trail, lead)) [lead, setbacks] = [trail, 0];
    else if (++setbacks > MOST_SETBACKS) [lead, setbacks] = [[first], 0];
    trail = goBack(game, lead, ending === "cornered" ? 2 << setbacks : Number.POSITIVE_INFINITY, draw);
  }
  return { isReached: false, moves: movesOf(best) };
}

/** Too little of the countdown to hold out in. */
const LAST_SECONDS = 2;

function isOutOfTime({ game, reader }: Maze, { state }: Stop): boolean {
  if (state) game.restore(state);
  const { ticksLeft } = reader;
  return ticksLeft !== null && ticksLeft < LAST_SECONDS * game.definition.ticksPerSecond;
}

function isAhead(trail: readonly Stop[], other: readonly Stop[]): boolean {
  const [a, b] = [trail[trail.length - 1], other[other.length - 1]];
  return (b.cookies - a.cookies || b.ateAt - a.ateAt || Number(other.length === 1 && trail.length > 1)) > 0;
}

/** The trail without up to `most` of its last stops. The game is put at its new end. */
function goBack(game: Game, trail: readonly Stop[], most: number, draw: Draw): Stop[] {
  // Going back past the start stops there, which makes fresh starts common.
  const back = 1 + draw(Math.min(most, Math.ceil(trail.length * 1.25)));
  const end = trail.findLastIndex(({ state }, stop) => state && stop <= Math.max(trail.length - 1 - back, 0));
  game.restore(trail[end].state as Snapshot);
  return trail.slice(0, end + 1);
}

function movesOf(trail: readonly Stop[]): Move[] {
  return trail.flatMap(({ moves }) => moves);
}
