import { Button } from "@tick-arcade/core";
import FlatQueue from "flatqueue";
import type { Budget } from "../budget.ts";
import { type Aim, isUp } from "./aims.ts";
import { STEERING } from "./choices.ts";
import { NEVER } from "./distances.ts";
import { brinkOf, dangerOf } from "./risk.ts";
import type { StateReader } from "./state-reader.ts";
import { type Link, StepStates } from "./step-states.ts";

/** A tick of a route, and how far the search has got with the ticks that could follow it. */
interface Step extends Link {
  readonly parent: Step | undefined;
  /** Its place in `STEERING`. */
  readonly way: number;
  readonly node: number;
  /** In ticks of estimate: the route's fuss and risk, the older the fainter. */
  readonly cost: number;
  readonly estimate: number;
  /** What each tick that follows starts with: the cost, faded, and the risk of being late here. */
  toll: number;
  /** Stands for the score, the powers and the tiles. */
  readonly setting: number;
  readonly targets: Int32Array;
  /** `Button.Fire` if she can shoot. That never does harm, so it is no choice to search. */
  readonly fire: number;
  tried: number;
}

/** How to go about a search. */
export interface SearchStyle {
  /** Whether it pays to keep out of danger. */
  readonly careful: boolean;
  /** The weight of the estimate. More tries fewer ways round a danger, and so passes closer. */
  readonly greed: number;
  /** A move is played again only from a step that is this much cheaper. */
  readonly slack: number;
}

/** For a route that must bear a late button; for one that is wanted soon; and for any at all. */
export const WARY: SearchStyle = { careful: true, greed: 1, slack: 0.5 };
export const BRISK: SearchStyle = { careful: true, greed: 2, slack: 1 };
export const RECKLESS: SearchStyle = { careful: false, greed: 1, slack: 1 };

/** Each in ticks of estimate: how long a detour is worth taking to avoid it. */
const COST = { tick: 0.25, change: 0.02, jump: 0.05, revisit: 1.5, wait: 0.2 };
/** Costs fade each tick, or every danger that cannot be helped would send the search back to the start. */
const FADING = 0.92;
/** A tick with this many more entities takes about twice as long, and is charged so. */
const ENTITIES_A_TICK = 24;
/** Keys of this size need no allocation. */
const KEY_BITS = 2 ** 30 - 1;

/**
 * Best-first search of the real game, enemies and all, from the state that it is in. Gives each tick's
 * buttons, and leaves the game at their end. A situation that comes up again is tried again, but later each
 * time: so Peach will wait, or back off, without the search drowning in the ways to do so.
 *
 * A step's moves are played one at a time, each only when nothing known is better than it could be. So a
 * clear way costs little more than walking it.
 */
export function search(
  reader: StateReader,
  aim: Aim,
  budget: Budget,
  style: SearchStyle,
): number[] | undefined {
  const { game, seat } = reader;
  const { careful, greed, slack } = style;
  const {
    low,
    high,
    graph: { poses },
  } = reader.levelMap;
  const { starts } = low.moves;
  const press = (buttons: number) => {
    seat.press(buttons);
    budget.spend(1 + reader.entityCount / ENTITIES_A_TICK);
  };
  const states = new StepStates(game, press);
  const open = new FlatQueue<Step>();
  /** The cheapest step to each situation at each depth, and at how many depths each has come up. */
  const cheapest = new Map<number, Step>();
  /** The least toll at which each move has been played. Many steps lead to one place, and one try tells enough. */
  const played = new Map<number, number>();
  const visits = new Map<number, number>();

  function offer(
    parent: Step | undefined,
    buttons: number,
    way: number,
    cost: number,
    estimate: number,
  ): void {
    const { node, powers } = reader;
    const depth = parent ? parent.depth + 1 : 0;
    // What matters most about a state: all but where the enemies and shots are.
    const situation =
      (Math.imul(Math.imul(game.score, 8191) + estimate * 8 + powers, 0x9e3779b1) + node) & KEY_BITS;
    const moment = (situation + Math.imul(depth, 0x85ebca6b)) & KEY_BITS;
    const rival = cheapest.get(moment);
    if (rival && rival.cost <= cost + COST.tick) return;
    const repeats = (visits.get(situation) ?? 0) - (rival ? 1 : 0);
    const fire = reader.has("flower") ? Button.Fire : 0;
    const step = {
      parent,
      buttons,
      way,
      depth,
      node,
      cost,
      estimate,
      setting: Math.imul(Math.imul(game.score, 8191) + game.tiles.revision * 8 + powers, 0x9e3779b1),
      targets: (reader.has("mushroom") ? high : low).moves.targets,
      fire,
      toll: 0,
      tried: 0,
      savedAt: 0,
      kept: undefined,
    };
    cheapest.set(moment, step);
    visits.set(situation, repeats + 1);
    states.save(step);
    const waits = node === parent?.node && (buttons & ~Button.Fire) === 0;
    open.push(
      step,
      cost + greed * estimate + depth * COST.tick + repeats * (waits ? COST.wait : COST.revisit),
    );
  }

  /** A step's next move that is worth playing, as its place in the graph. The same steering comes first, and jumps last. */
  function nextChoice(step: Step): number | undefined {
    const { node, toll, setting, depth, targets } = step;
    while (step.tried < starts[node + 1] - starts[node]) {
      const turn = step.tried++;
      const choice = ((step.way + turn) % STEERING.length) + (turn < STEERING.length ? 0 : STEERING.length);
      const to = targets[starts[node] + choice];
      // A move that ends where she stands may bump a block, or turn her round.
      const place = poses[to].x === poses[node].x ? to * 3 + (choice % STEERING.length) : to * 3;
      const move = (setting + place + Math.imul(depth, 0x85ebca6b)) & KEY_BITS;
      if ((played.get(move) ?? Number.POSITIVE_INFINITY) <= toll + slack) continue;
      played.set(move, toll);
      return choice;
    }
    return undefined;
  }

  function brinkAt(step: Step): number {
    if (states.at !== step) {
      states.goTo(step);
      reader.look();
    }
    return brinkOf(reader, aim, step.way, step.estimate);
  }

  reader.look();
  const first = aim.estimate(reader.node);
  if (first === NEVER) return undefined;
  offer(undefined, 0, 0, 0, first);
  (open.peek() as Step).kept = game.snapshot();

  for (let step = open.pop(); step && !budget.isSpent; step = open.pop()) {
    if (step.tried === 0) step.toll = step.cost * FADING + (careful ? brinkAt(step) : 0);
    const choice = nextChoice(step);
    if (choice === undefined) continue;
    const way = choice % STEERING.length;
    const jumps = choice >= STEERING.length;
    if (step.tried < starts[step.node + 1] - starts[step.node]) {
      open.push(step, step.toll + COST.change + greed * (step.estimate - 1) + (step.depth + 1) * COST.tick);
    }
    states.goTo(step);
    const buttons = STEERING[way] | (jumps ? Button.Jump : 0) | step.fire;
    press(buttons);
    states.at = undefined;
    reader.look();
    if (aim.isMet()) return routeTo(step, buttons);
    const estimate = isUp(reader) ? aim.estimate(reader.node) : NEVER;
    if (estimate === NEVER) continue;
    const fuss = (buttons === step.buttons ? 0 : COST.change) + (jumps ? COST.jump : 0);
    offer(step, buttons, way, step.toll + fuss + (careful ? dangerOf(reader) : 0), estimate);
  }
  return undefined;
}

function routeTo(parent: Step, last: number): number[] {
  const route = [last];
  for (let step = parent; step.parent; step = step.parent) route.push(step.buttons);
  return route.reverse();
}
