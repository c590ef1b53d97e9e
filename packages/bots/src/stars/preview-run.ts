import { Button } from "@tick-arcade/core";
import type { Seat } from "../seat.ts";
import { ticksOfDanger } from "./field.ts";

/** The farthest ahead that a short run is played. A jump fits in it. */
export const PREVIEW_TICKS = 60;
/** She thinks again after a catch, but within these many ticks. The rest of a preview is a margin. */
const COMMITMENT = { least: 8, most: 26 };
/** Stands for the tick of a jump, or of a harm, that never comes. */
export const NEVER = -1;

/** What is worth more or less than its points. A car hit costs at least this, whatever the score can pay. */
const WORTH: Readonly<Record<string, number>> = { moon: 700, candy: 100, "car-hit": -1000, "evil-star": -10 };
/** A gain at the end of a preview counts for this much less than one at its start. */
const IMPATIENCE = 0.3;

/** A run one way and a stand, with at most one jump. */
export interface ShortRun {
  /** Negative to the left. */
  readonly runTicks: number;
  readonly jumpAt: number;
}

/** What a short run would bring. */
export interface Preview {
  readonly shortRun: ShortRun;
  readonly worth: number;
  /** The tick of the first catch, and of the worst harm. */
  readonly caughtAt: number;
  readonly hurtAt: number;
  /** Whether that harm is a car's. */
  readonly isRunOver: boolean;
}

/** What she holds at a tick of a short run. */
export function buttonsAt({ runTicks, jumpAt }: ShortRun, tick: number): number {
  const run = runTicks < 0 ? Button.Left : Button.Right;
  return (tick < Math.abs(runTicks) ? run : 0) | (tick === jumpAt ? Button.Jump : 0);
}

/** How much of a short run she plays before she thinks again. */
export function commitmentOf(caughtAt: number): number {
  if (caughtAt === NEVER) return COMMITMENT.most;
  return Math.min(Math.max(caughtAt + 1, COMMITMENT.least), COMMITMENT.most);
}

/**
 * Plays a short run in a copy of the game: as far as she would, and on while there is danger or, if it `isLong`, to the
 * end. A bomb's blast is left out of the account, since the bomb will be clicked.
 */
export function previewRun(seat: Seat, shortRun: ShortRun, isLong: boolean): Preview {
  const { game, world } = seat;
  // Left standing, the other girl would take the blame for a car. She is put far above the field.
  for (const girl of world.players) {
    if (girl !== seat.entity) world.position.y[girl] = 4 * world.tiles.rows * world.tiles.cellSize;
  }
  let worth = 0;
  let caughtAt = NEVER;
  let hurtAt = NEVER;
  let isRunOver = false;
  for (let tick = 0, end = PREVIEW_TICKS; tick < end && !isRunOver; tick++) {
    seat.press(buttonsAt(shortRun, tick));
    for (const { type, points } of game.events) {
      const gain = points + (WORTH[type] ?? 0);
      worth += gain * (1 - (IMPATIENCE * tick) / PREVIEW_TICKS);
      if (gain > 0 && caughtAt === NEVER) caughtAt = tick;
      if (gain < 0 && !isRunOver) hurtAt = tick;
      isRunOver ||= type === "car-hit";
    }
    const played = tick + 1;
    if (played === commitmentOf(caughtAt) && !isLong) end = played + ticksOfDanger(seat, end - played);
  }
  return { shortRun, worth, caughtAt, hurtAt, isRunOver };
}
