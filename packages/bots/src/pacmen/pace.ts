import { Button, pacmen } from "@tick-arcade/core";
import type { PacmenGame } from "./maze.ts";

/** What the player can do. Speeds are pixels a tick. */
export interface Pace {
  readonly walkSpeed: number;
  readonly superSpeed: number;
  readonly dashSpeed: number;
  /** How long a full gauge lasts. */
  readonly dashTicks: number;
  /** How long an empty gauge takes to fill, or a tick less. */
  readonly refillTicks: number;
  readonly superTicks: number;
  readonly timeGiftTicks: number;
  /** In pixels along one axis: from this far, or farther, a cookie is out of reach. */
  readonly reach: number;
}

const TRACK_CELLS = 200;
const TRACK_SECONDS = 1000;

let measured: Pace | undefined;

/** The player's pace, timed once on a straight track of the real game, so that it follows any retuning. */
export function pace(): Pace {
  measured ??= { ...timeWalk(), ...timeDash(), ...timeGifts() };
  return measured;
}

function track(start: string): PacmenGame {
  const row = `${start.padEnd(TRACK_CELLS - 1)}*`;
  return pacmen.create({ levels: [pacmen.parseLevel(`1 ${TRACK_CELLS} ${TRACK_SECONDS}\n${row}`)] });
}

/** Runs to the right until `isDone`, and tells how many ticks that took. */
function runUntil(game: PacmenGame, isDone: () => boolean, buttons = 0): number {
  const start = game.tick;
  do game.step({ buttons: Button.Right | buttons });
  while (!isDone() && game.phase === "playing");
  return game.tick - start;
}

const emits = (game: PacmenGame, type: string) => () => game.events.some((event) => event.type === type);

function timeWalk() {
  const game = track("a*");
  runUntil(game, emits(game, "cookie"));
  const [{ x, vx }] = game.entities();
  return { walkSpeed: vx, reach: game.tiles.size - (x - vx) };
}

function timeDash() {
  const game = track("a");
  const dashTicks = runUntil(game, () => game.status.dashGauge <= 0, Button.Dash);
  const dashSpeed = game.entities()[0].vx;
  return { dashTicks, dashSpeed, refillTicks: runUntil(game, () => game.status.dashGauge >= 1) - 1 };
}

function timeGifts() {
  const game = track("a$$$$");
  runUntil(game, emits(game, "super-gift"));
  const { superTicks } = game.status;
  runUntil(game, emits(game, "time-gift"));
  const withoutGift = TRACK_SECONDS * pacmen.ticksPerSecond - game.tick;
  const timeGiftTicks = (game.status.ticksLeft ?? 0) - withoutGift;
  return { superTicks, superSpeed: game.entities()[0].vx, timeGiftTicks };
}

/**
 * No player covers more pixels than this in `ticks`, if super mode lasts for at most `superTicks` of them
 * and the dash gauge is given to him full at most `gauges` times.
 */
export function farthestRun(ticks: number, superTicks: number, gauges = 1): number {
  const { walkSpeed, superSpeed, dashSpeed, dashTicks, refillTicks } = pace();
  const given = Math.min(ticks, gauges * dashTicks);
  const dashing = given + ((ticks - given) * dashTicks) / (dashTicks + refillTicks);
  const striding = Math.min(ticks - dashing, superTicks);
  return dashing * dashSpeed + striding * superSpeed + (ticks - dashing - striding) * walkSpeed;
}
