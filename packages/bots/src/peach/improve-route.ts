import { Button } from "@tick-arcade/core";
import { createBudget } from "../budget.ts";
import { happened, isCleared } from "../games.ts";
import { isUp } from "./aims.ts";
import type { Moves } from "./distances.ts";
import { nodeAfter } from "./move-graph.ts";
import { dangerOf } from "./risk.ts";
import type { StateReader } from "./state-reader.ts";

/** The most that improving one route may simulate. What it has not come to by then stays as it is. */
const IMPROVE_ROUTE_TICKS = 40_000;
/** An edit is given up once she has been off the old route for so long. */
const MOST_ASTRAY_TICKS = 30;
/** In ticks of risk: an edit may add this little. */
const RISK_SLACK = 1;

/** A winning route, and what playing it showed. */
interface PlayedRoute {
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
export function improveRoute(reader: StateReader, route: readonly number[]): number[] {
  const { game, seat } = reader;
  const budget = createBudget(IMPROVE_ROUTE_TICKS);
  /** The state so many ticks into the route. No later edit changes those. */
  const here = { state: game.snapshot(), tick: 0 };

  function goTo({ route }: PlayedRoute, tick: number): void {
    game.restore(here.state);
    if (here.tick === tick) return;
    while (here.tick < tick) seat.press(route[here.tick++]);
    game.snapshot(here.state);
  }

  /** Plays `rest` from `from` ticks into `played`. Gives the new route if it wins within `mostRisk`. */
  function attempt(
    played: PlayedRoute,
    from: number,
    rest: readonly number[],
    mostRisk = Infinity,
  ): PlayedRoute | undefined {
    const next = {
      route: played.route.slice(0, from),
      nodes: played.nodes.slice(0, from),
      moves: played.moves.slice(0, from),
      risks: played.risks.slice(0, from + 1),
    };
    goTo(played, from);
    reader.look();
    let astray = 0;
    for (const buttons of rest) {
      next.nodes.push(reader.node);
      next.moves.push(reader.mobility.moves);
      seat.press(buttons);
      budget.spend();
      reader.look();
      const risk = next.risks[next.route.length] + dangerOf(reader);
      if (risk > mostRisk) return undefined;
      next.route.push(happened(game, "fire") ? buttons : buttons & ~Button.Fire);
      next.risks.push(risk);
      if (!isUp(reader)) break;
      // Whatever the edit, the two routes end alike, or it has thrown her off.
      const left = rest.length - (next.route.length - from);
      const isAstray = played.nodes.length > 0 && reader.node !== played.nodes[played.nodes.length - left];
      astray = isAstray ? astray + 1 : 0;
      if (astray > MOST_ASTRAY_TICKS) break;
    }
    return isCleared(game) ? next : undefined;
  }

  const blank = { route: [], nodes: [], moves: [], risks: [0] };
  let played = (attempt(blank, 0, withoutMisses(reader, route)) ?? attempt(blank, 0, route)) as PlayedRoute;
  const riskOf = ({ risks }: PlayedRoute) => risks[risks.length - 1];
  for (let tick = 0; tick < played.route.length && !budget.isSpent; tick++) {
    for (const rest of editsAt(played, tick)) {
      if (goesAstray(played, tick, rest)) continue;
      const edited = attempt(played, tick, rest, riskOf(played) + RISK_SLACK);
      if (!edited) continue;
      played = edited;
      break;
    }
  }
  return played.route;
}

/** Whether the move graph shows that an edit throws her off the route, as most do. That saves playing it. */
function goesAstray({ nodes, moves }: PlayedRoute, from: number, rest: readonly number[]): boolean {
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
function withoutMisses({ game, seat }: StateReader, route: readonly number[]): readonly number[] {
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
function* editsAt({ route, nodes }: PlayedRoute, tick: number): Generator<number[]> {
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
