import { Button, type Game } from "@tick-arcade/core";
import type { BotFactory } from "../bot.ts";
import { freshCopy } from "../games.ts";
import { createBombSquad } from "./bomb-squad.ts";
import { chooseDart } from "./choose-dart.ts";
import { buttonsAt, type Dart, NEVER } from "./rehearse.ts";

/** She thinks again after a catch, but within these bounds, in ticks. The rest of a rehearsal is a margin. */
const LEAST_COMMITMENT = 8;
const MOST_COMMITMENT = 26;

/** Darts for one thing after another, each tried out first in a copy of the game, and clicks the bombs. */
export const starsExpert: BotFactory = (game) => {
  const scratch = freshCopy(game);
  const runSpeed = timeRun(scratch);
  const now = game.snapshot();
  const clickBomb = createBombSquad(game.options.seed);
  let dart: Dart = { runTicks: 0, jumpAt: NEVER };
  let commitment = 0;
  let elapsed = 0;
  let dueTick = 0;
  return {
    act(real) {
      if (elapsed >= commitment || real.tick !== dueTick) {
        const { dart: chosen, caughtAt } = chooseDart(scratch, real.snapshot(now), runSpeed);
        const untilCatch = caughtAt === NEVER ? MOST_COMMITMENT : caughtAt + 1;
        commitment = Math.min(Math.max(untilCatch, LEAST_COMMITMENT), MOST_COMMITMENT);
        dart = chosen;
        elapsed = 0;
      }
      dueTick = real.tick + 1;
      return { buttons: buttonsAt(dart, elapsed++), click: clickBomb(real) };
    },
  };
};

/** Pixels a tick, from a step of a fresh game. */
function timeRun(fresh: Game): number {
  fresh.step({ buttons: Button.Right });
  return fresh.entities()[0].vx;
}
