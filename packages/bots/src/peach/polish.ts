import { Button } from "@tick-arcade/core";
import { createBudget } from "../budget.ts";
import { happened, isCleared } from "../games.ts";
import { isUp } from "./aims.ts";
import type { Moves } from "./distances.ts";
import type { Lookout } from "./lookout.ts";
import { nodeAfter } from "./move-graph.ts";
import { dangerOf } from "./risk.ts";

/** The most that one route's polish may simulate. What it has not come to by then stays as it is. */
const POLISH_TICKS = 40_000;
/** An edit is given up once she has been off the old route for so long. */
const MOST_ASTRAY_TICKS = 30;
/** In ticks of risk: an edit may add this little. */
const RISK_SLACK = 1;

/** A winning route, and what playing it showed. */
interface Run {
  readonly route: number[];
  /** Peach's node before each tick. */
  readonly nodes: number[];
  /** The moves that her powers gave her then. */
  readonly moves: Moves[];
  /** The risk run before each tick, and at the end. */
  readonly risks: number[];
}

/**
 * Makes a winning route decent to watch: cuts out its loops, stands still where it only marks time, and
 * drops needless jumps and shots. An edit is kept only if the route still wins, and is no more dangerous. The game
 * must be at the route's start, and is left in any state.
 */
export function polish(lookout: Lookout, route: readonly number[]): number[] {
  const { game, seat } = lookout;
  const budget = createBudget(POLISH_TICKS);
  /** The state so many ticks into the route. No later edit changes those. */
  const here = { state: game.snapshot(), tick: 0 };

  function goTo({ route }: Run, tick: number): void {
    game.restore(here.state);
    if (here.tick === tick) return;
    while (here.tick < tick) seat.press(route[here.tick++]);
    game.snapshot(here.state);
  }

  /** Plays `rest` from `from` ticks into `run`. Gives the new run if it wins within `mostRisk`. */
  function attempt(run: Run, from: number, rest: readonly number[], mostRisk = Infinity): Run | undefined {
    const next = {
      route: run.route.slice(0, from),
      nodes: run.nodes.slice(0, from),
      moves: run.moves.slice(0, from),
      risks: run.risks.slice(0, from + 1),
    };
    goTo(run, from);
    lookout.look();
    let astray = 0;
    for (const buttons of rest) {
      next.nodes.push(lookout.node);
      next.moves.push(lookout.gait.moves);
      seat.press(buttons);
      budget.spend();
      lookout.look();
      const risk = next.risks[next.route.length] + dangerOf(lookout);
      if (risk > mostRisk) return undefined;
      next.route.push(happened(game, "fire") ? buttons : buttons & ~Button.Fire);
      next.risks.push(risk);
      if (!isUp(lookout)) break;
      // Whatever the edit, the two routes end alike, or it has thrown her off.
      const left = rest.length - (next.route.length - from);
      const isAstray = run.nodes.length > 0 && lookout.node !== run.nodes[run.nodes.length - left];
      astray = isAstray ? astray + 1 : 0;
      if (astray > MOST_ASTRAY_TICKS) break;
    }
    return isCleared(game) ? next : undefined;
  }

  const blank = { route: [], nodes: [], moves: [], risks: [0] };
  let run = (attempt(blank, 0, withoutMisses(lookout, route)) ?? attempt(blank, 0, route)) as Run;
  const riskOf = ({ risks }: Run) => risks[risks.length - 1];
  for (let tick = 0; tick < run.route.length && !budget.isSpent; tick++) {
    for (const rest of editsAt(run, tick)) {
      if (goesAstray(run, tick, rest)) continue;
      const edited = attempt(run, tick, rest, riskOf(run) + RISK_SLACK);
      if (!edited) continue;
      run = edited;
      break;
    }
  }
  return run.route;
}

/** Whether the move graph shows that an edit throws her off the route, as most do. That saves playing it. */
function goesAstray({ nodes, moves }: Run, from: number, rest: readonly number[]): boolean {
  const start = nodes.length - rest.length;
  let node = nodes[from];
  for (let tick = 0; tick <= MOST_ASTRAY_TICKS; tick++) {
    if (tick + 1 >= rest.length) return false;
    node = nodeAfter(moves[start + tick], node, rest[tick]);
    if (node === nodes[start + tick + 1]) return false;
  }
  return true;
}

/** A route without the shots that hit no enemy. One play tells them all, where each edit would take its own. */
function withoutMisses({ game, seat }: Lookout, route: readonly number[]): readonly number[] {
  if (!route.some((buttons) => buttons & Button.Fire)) return route;
  const aimed = [...route];
  /** The tick at which each shot was fired, by its id. */
  const shots = new Map<number, number>();
  const miss = ({ id }: { id: number }) => {
    const tick = shots.get(id);
    if (tick !== undefined) aimed[tick] &= ~Button.Fire;
  };
  for (const [tick, buttons] of route.entries()) {
    seat.press(buttons);
    for (const event of game.events) if (event.type === "shot-hits-wall") miss(event);
    if (!happened(game, "fire")) aimed[tick] &= ~Button.Fire;
    else game.forEachEntity(({ id, kind }) => kind === "fireball" && !shots.has(id) && shots.set(id, tick));
  }
  game.forEachEntity(miss);
  return aimed;
}

/** Tidier ways to go on from `tick`, the best first. */
function* editsAt({ route, nodes }: Run, tick: number): Generator<number[]> {
  const isMoving = (route[tick] & ~Button.Fire) !== 0;
  const waitStarts = nodes[tick] !== nodes[tick - 1];
  let back = nodes.lastIndexOf(nodes[tick]);
  if (back > tick && (isMoving || waitStarts)) yield route.slice(back);
  for (; isMoving && back > tick; back = nodes.lastIndexOf(nodes[tick], back - 1)) {
    yield [...route.slice(tick, back).map((buttons) => buttons & Button.Fire), ...route.slice(back)];
  }
  for (const button of [Button.Jump, Button.Fire]) {
    if (route[tick] & button) yield [route[tick] & ~button, ...route.slice(tick + 1)];
  }
}
