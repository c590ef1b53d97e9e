import { Button, type Game, type Input } from "@tick-arcade/core";
import type { Bot } from "./bot.ts";
import { freshCopy, ticksIn } from "./games.ts";
import { asPlayer, Seat } from "./seat.ts";

/** Gives the next inputs for the state that the seat's game is in. It may step and restore that game freely. */
export type Planner = (scratch: Seat) => readonly Input[];

const NOTHING: Input = { buttons: 0 };
const CONFIRM: Input = { buttons: Button.Confirm };
/** With two players, a plan is tried out again so often, and so far ahead. */
const RECHECK_SECONDS = { every: 0.25, ahead: 1.5 };

/**
 * The bot that plays a planner's inputs. It plans again when they run out, or as soon as the game is not
 * in the state that they should have led to. It only ever reads the game that it is given.
 *
 * With two players that state never comes, since nobody knows what the other will press. A plan then stands
 * while it keeps this player on its course and out of harm.
 */
export function followPlans(game: Game, player: number, planner: Planner): Bot {
  const seat = new Seat(freshCopy(game), player);
  const scratch = seat.game;
  const now = game.snapshot();
  let plan: readonly Input[] = [];
  let position = 0;

  function isOnPlanAlone(real: Game): boolean {
    if (!scratch.isAt(now)) return false;
    // Equal tiles under one revision need no comparing.
    if (scratch.tiles.revision !== real.tiles.revision) scratch.restore(now);
    return true;
  }

  function isOnPlanTogether(): boolean {
    const expected = standingOf(seat);
    scratch.restore(now);
    if (standingOf(seat) !== expected) return false;
    if (position % ticksIn(game, RECHECK_SECONDS.every) !== 0 || seat.hasFallen) return true;
    const isSafe = plan.slice(position, position + ticksIn(game, RECHECK_SECONDS.ahead)).every((input) => {
      scratch.step(asPlayer(player, input));
      return !seat.hasFallen;
    });
    scratch.restore(now);
    return isSafe;
  }

  const isOnPlan = game.options.players === 1 ? isOnPlanAlone : isOnPlanTogether;
  return {
    act(real) {
      if (real.phase !== "playing") return CONFIRM;
      real.snapshot(now);
      if (position >= plan.length || !isOnPlan(real)) {
        scratch.restore(now);
        plan = planner(seat);
        position = 0;
        scratch.restore(now);
      }
      const input = plan[position++] ?? NOTHING;
      scratch.step(asPlayer(player, input));
      return input;
    },
  };
}

/** When and where a player is, and who is down. */
function standingOf({ game, world, entity }: Seat): string {
  const down = game.status.players.map((other) => other.down);
  return `${game.level} ${game.tick} ${world.position.x[entity]} ${world.position.y[entity]} ${down}`;
}
