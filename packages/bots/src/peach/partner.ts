import { Button, type Game, type Input } from "@tick-arcade/core";
import type { Bot } from "../bot.ts";
import { createBudget } from "../budget.ts";
import { isCleared } from "../games.ts";
import { followPlans } from "../plan-follower.ts";
import { type Aim, fetching, isUp, nearing, surviving, winning } from "./aims.ts";
import { type Field, NEVER } from "./distances.ts";
import { isDeadEnd, walkIntoEnemy } from "./fallbacks.ts";
import { GOODIES, type Goodie } from "./goodies.ts";
import { levelMapOf } from "./level-map.ts";
import { nearbyGoodie } from "./nearby-goodie.ts";
import { BRISK, search } from "./search.ts";
import { StateReader } from "./state-reader.ts";
import { createWayToSister, type WayToSister } from "./way-to-sister.ts";

/** A plan goes so many ticks of the way, is safe for as many more, and has its first few played. */
const PLAN_TICKS = { safe: 16, played: 4 };
const BUDGET_TICKS = 3000;
/** A goodie is hers if she can catch it so many ticks sooner than her sister. */
const HEAD_START_TICKS = 12;
/** She is near enough when she is so many ticks from her sister. */
const NEAR_TICKS = 4;

/**
 * Goes where her sister goes, and shoots what comes near. She takes only the goodies that her sister has no
 * use for, and touches the goal only if her sister no longer can.
 */
export function peachPartner(game: Game, player: number): Bot {
  const wayToSister = createWayToSister();
  return followPlans(game, player, (seat): Input[] => {
    const levelMap = levelMapOf(seat.game);
    if (seat.hasFallen || !levelMap) return [];
    const reader = new StateReader(seat, levelMap);
    const now = seat.game.snapshot();
    for (const plan of plansFor(reader, new StateReader(seat.other(), levelMap), wayToSister)) {
      seat.game.restore(now);
      reader.look();
      const fire = reader.nearCount > 0 ? Button.Fire : 0;
      const route = plan();
      if (route)
        return route
          .slice(0, PLAN_TICKS.played)
          .map((buttons) => ({ buttons: buttons & (~Button.Fire | fire) }));
    }
    return [];
  });
}

/** What to try, the best first. */
function plansFor(
  reader: StateReader,
  sister: StateReader,
  wayToSister: WayToSister,
): (() => number[] | undefined)[] {
  const pursue = (aim: Aim) => () => search(reader, aim, createBudget(BUDGET_TICKS), BRISK);
  const keepSafe = pursue(surviving(reader, PLAN_TICKS.safe));
  const isDown = sister.seat.hasFallen;
  if (sister.ticksToGoal() === NEVER) {
    if (reader.ticksToGoal() !== NEVER)
      return [pursue(nearing(reader, winning(reader), PLAN_TICKS.safe)), keepSafe];
    // It takes both to start afresh or, on the last life, to end the run.
    if (isDown && isDeadEnd(reader)) return [() => walkIntoEnemy(reader), keepSafe];
  }
  const spare = GOODIES.filter((goodie) => isSpare(reader, sister, goodie));
  const politely = (aim: Aim) => pursue(leavingAlone(reader, aim, spare));
  const { field, canMeet } = wayToSister(reader, sister, isDown);
  const needsMushroom = !canMeet && spare.includes("mushroom") && !reader.has("mushroom");
  const goodie = needsMushroom ? "mushroom" : isDown ? undefined : nearbyGoodie(reader, spare);
  const stay = () => politely(surviving(reader, PLAN_TICKS.safe))();
  /** Some way toward an aim, provided that she is safe there. */
  const headFor = (aim: Aim) => () => {
    const there = aim.isMet() ? undefined : politely(nearing(reader, aim, PLAN_TICKS.safe))();
    const after = there && stay();
    return after && [...there, ...after];
  };
  return [
    ...(goodie ? [headFor(fetching(reader, goodie))] : []),
    headFor(approaching(reader, field, isDown ? 0 : NEAR_TICKS)),
    stay,
    keepSafe,
  ];
}

/** Whether the sister has such a goodie already, or can do without and has left it behind. */
function isSpare(reader: StateReader, sister: StateReader, goodie: Goodie): boolean {
  if (sister.has(goodie)) return true;
  if (goodie === "mushroom" && sister.levelMap.low.toGoal[sister.node] === NEVER) return false;
  return sister.ticksToCatch(goodie) > reader.ticksToCatch(goodie) + HEAD_START_TICKS;
}

/** To be within `slack` ticks of where a field leads. */
function approaching(reader: StateReader, field: Field, slack: number): Aim {
  return { isMet: () => field[reader.node] <= slack, estimate: (node) => field[node] };
}

/** An aim, without ending the level, and without letting out or taking any goodie but the `spare` ones. */
function leavingAlone(reader: StateReader, aim: Aim, spare: readonly string[]): Aim {
  const { game } = reader;
  const isRude = () =>
    isCleared(game) ||
    game.events.some(({ type, kind }) => type.startsWith("powerup") && !spare.includes(kind));
  return {
    isMet: () => isUp(reader) && aim.isMet() && !isRude(),
    estimate: (node) => (isRude() ? NEVER : aim.estimate(node)),
  };
}
