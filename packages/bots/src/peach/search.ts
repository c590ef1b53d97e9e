import { Button, type Snapshot } from "@tick-arcade/core";
import FlatQueue from "flatqueue";
import type { Budget } from "../budget.ts";
import { happened } from "../games.ts";
import type { Aim } from "./aims.ts";
import { NEVER } from "./distances.ts";
import { POWER_OF } from "./kinds.ts";
import type { Lookout } from "./lookout.ts";
import { STEERING } from "./move-graph.ts";
import { brinkOf, dangerOf } from "./risk.ts";

/** One tick of a route. */
interface Step {
  readonly parent: Step | undefined;
  readonly buttons: number;
  readonly depth: number;
  /** In ticks of estimate: the route's fuss and risk, the older the fainter. */
  readonly cost: number;
  readonly estimate: number;
  saved: Snapshot | undefined;
}

/** Each in ticks of estimate: how long a detour is worth taking to avoid it. */
const COST = { tick: 0.25, change: 0.02, jump: 0.05, revisit: 1.5, wait: 0.2 };
/** Costs fade each tick, or every danger that cannot be helped would send the search back to the start. */
const FADING = 0.92;
/** Only every so many steps keep a snapshot; the rest are played again from it. */
const STEPS_A_SNAPSHOT = 6;
/** A tick with this many more entities takes about twice as long, and is charged so. */
const ENTITIES_A_TICK = 24;
const POWERS = Object.values(POWER_OF);

/**
 * Best-first search of the real game, enemies and all, from the state that it is in. Gives each tick's
 * buttons. A situation that comes up again is tried again, but later each time: so Peach will wait, or
 * back off, without the search drowning in the ways to do so.
 * A `careful` search also pays to keep out of danger.
 */
export function search(lookout: Lookout, aim: Aim, budget: Budget, careful: boolean): number[] | undefined {
  const { game } = lookout;
  const input = { buttons: 0 };
  const press = (buttons: number) => {
    input.buttons = buttons;
    game.step(input);
    budget.spend(1 + lookout.entityCount / ENTITIES_A_TICK);
  };
  const goTo = (step: Step): void => {
    if (step.saved) game.restore(step.saved);
    else {
      goTo(step.parent as Step);
      press(step.buttons);
    }
  };

  /** For each situation: the least cost at which it has come up at each depth. */
  const seen = new Map<number, Map<number, number>>();
  const open = new FlatQueue<Step>();
  function offer(step: Step, situation: number, costOfRepeat: number): void {
    const costs = seen.get(situation) ?? new Map<number, number>();
    seen.set(situation, costs);
    if ((costs.get(step.depth) ?? Number.POSITIVE_INFINITY) <= step.cost + COST.tick) return;
    costs.set(step.depth, step.cost);
    open.push(step, step.cost + step.estimate + step.depth * COST.tick + (costs.size - 1) * costOfRepeat);
  }

  lookout.look();
  const here = game.snapshot();
  const estimate = aim.estimate();
  if (estimate === NEVER) return undefined;
  open.push({ parent: undefined, buttons: 0, depth: 0, cost: 0, estimate, saved: game.snapshot() }, 0);

  for (let parent = open.pop(); parent && !budget.isSpent; parent = open.pop()) {
    goTo(parent);
    game.snapshot(here);
    lookout.look();
    const { node } = lookout;
    if (parent.depth % STEPS_A_SNAPSHOT === 0) parent.saved ??= game.snapshot();
    // Shooting never does harm, so it is not a choice to search; needless shots are taken out afterwards.
    const fire = game.hasPower("fire") ? Button.Fire : 0;
    const held = parent.buttons & ~(Button.Fire | Button.Jump);
    const choices = [held, ...STEERING.filter((steer) => steer !== held)].map((steer) => steer | Button.Jump);
    const brink = careful ? brinkOf(lookout, aim, () => press(held), parent.estimate) : 0;
    for (const choice of choices) {
      game.restore(here);
      press(choice | fire);
      const jumped = happened(game, "jump");
      if (jumped) choices.push(choice & ~Button.Jump);
      const buttons = (jumped ? choice : choice & ~Button.Jump) | fire;
      lookout.look();
      if (aim.isMet()) return routeTo(parent, buttons);
      const left = game.phase === "playing" ? aim.estimate() : NEVER;
      if (left === NEVER) continue;
      const risk = careful ? brink + dangerOf(lookout) : 0;
      const fuss = (buttons === parent.buttons ? 0 : COST.change) + (jumped ? COST.jump : 0);
      const cost = parent.cost * FADING + fuss + risk;
      const step = { parent, buttons, depth: parent.depth + 1, cost, estimate: left, saved: undefined };
      const waits = lookout.node === node && buttons === fire;
      offer(step, situationOf(lookout, left), waits ? COST.wait : COST.revisit);
    }
  }
  return undefined;
}

/** Names what matters most about a state: all but where the enemies and shots are. */
function situationOf({ game, node }: Lookout, estimate: number): number {
  let powers = 0;
  for (const power of POWERS) powers = 2 * powers + (game.hasPower(power) ? 1 : 0);
  return (Math.imul(Math.imul(game.score, 8191) + estimate * 8 + powers, 0x9e3779b1) + node) | 0;
}

function routeTo(parent: Step, last: number): number[] {
  const route = [last];
  for (let step = parent; step.parent; step = step.parent) route.push(step.buttons);
  return route.reverse();
}
