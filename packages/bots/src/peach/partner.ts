import { Button, type Game, type Input } from "@tick-arcade/core";
import type { Bot } from "../bot.ts";
import { createBudget } from "../budget.ts";
import { isCleared } from "../games.ts";
import { followPlans } from "../plan-follower.ts";
import { type Aim, fetching, isUp, nearing, surviving, winning } from "./aims.ts";
import { atlasOf } from "./atlas.ts";
import { type Company, createCompany } from "./company.ts";
import { type Field, NEVER } from "./distances.ts";
import { isDeadEnd, walkIntoEnemy } from "./fallbacks.ts";
import { GOODIES, type Goodie } from "./goodies.ts";
import { handyGoodie } from "./handy.ts";
import { Lookout } from "./lookout.ts";
import { BRISK, search } from "./search.ts";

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
  const company = createCompany();
  return followPlans(game, player, (seat): Input[] => {
    const atlas = atlasOf(seat.game);
    if (seat.hasFallen || !atlas) return [];
    const lookout = new Lookout(seat, atlas);
    const now = seat.game.snapshot();
    for (const plan of plansFor(lookout, new Lookout(seat.other(), atlas), company)) {
      seat.game.restore(now);
      lookout.look();
      const fire = lookout.nearCount > 0 ? Button.Fire : 0;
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
function plansFor(lookout: Lookout, sister: Lookout, company: Company): (() => number[] | undefined)[] {
  const pursue = (aim: Aim) => () => search(lookout, aim, createBudget(BUDGET_TICKS), BRISK);
  const keepSafe = pursue(surviving(lookout, PLAN_TICKS.safe));
  const isDown = sister.seat.hasFallen;
  if (sister.ticksToGoal() === NEVER) {
    if (lookout.ticksToGoal() !== NEVER)
      return [pursue(nearing(lookout, winning(lookout), PLAN_TICKS.safe)), keepSafe];
    // It takes both to start afresh or, on the last life, to end the run.
    if (isDown && isDeadEnd(lookout)) return [() => walkIntoEnemy(lookout), keepSafe];
  }
  const spare = GOODIES.filter((goodie) => isSpare(lookout, sister, goodie));
  const politely = (aim: Aim) => pursue(leavingAlone(lookout, aim, spare));
  const { field, canMeet } = company(lookout, sister, isDown);
  const needsMushroom = !canMeet && spare.includes("mushroom") && !lookout.has("mushroom");
  const goodie = needsMushroom ? "mushroom" : isDown ? undefined : handyGoodie(lookout, spare);
  const stay = () => politely(surviving(lookout, PLAN_TICKS.safe))();
  /** Some way toward an aim, provided that she is safe there. */
  const headFor = (aim: Aim) => () => {
    const there = aim.isMet() ? undefined : politely(nearing(lookout, aim, PLAN_TICKS.safe))();
    const after = there && stay();
    return after && [...there, ...after];
  };
  return [
    ...(goodie ? [headFor(fetching(lookout, goodie))] : []),
    headFor(approaching(lookout, field, isDown ? 0 : NEAR_TICKS)),
    stay,
    keepSafe,
  ];
}

/** Whether the sister has such a goodie already, or can do without and has left it behind. */
function isSpare(lookout: Lookout, sister: Lookout, goodie: Goodie): boolean {
  if (sister.has(goodie)) return true;
  if (goodie === "mushroom" && sister.atlas.low.toGoal[sister.node] === NEVER) return false;
  return sister.ticksToCatch(goodie) > lookout.ticksToCatch(goodie) + HEAD_START_TICKS;
}

/** To be within `slack` ticks of where a field leads. */
function approaching(lookout: Lookout, field: Field, slack: number): Aim {
  return { isMet: () => field[lookout.node] <= slack, estimate: (node) => field[node] };
}

/** An aim, without ending the level, and without letting out or taking any goodie but the `spare` ones. */
function leavingAlone(lookout: Lookout, aim: Aim, spare: readonly string[]): Aim {
  const { game } = lookout;
  const isRude = () =>
    isCleared(game) ||
    game.events.some(({ type, kind }) => type.startsWith("powerup") && !spare.includes(kind));
  return {
    isMet: () => isUp(lookout) && aim.isMet() && !isRude(),
    estimate: (node) => (isRude() ? NEVER : aim.estimate(node)),
  };
}
