import type { EntityView, Game } from "@tick-arcade/core";

/** How high above her head, in her own heights, the girl counts on reaching with a jump. */
const JUMP_REACH = 1.2;
/** In ticks: how much longer she would wait, or walk, for each of these than for a star. */
const LURES: Readonly<Record<string, number>> = { star: 0, candy: 200, moon: 400 };
/** A moon is made for once it will be within reach in so many ticks. */
const MOON_NOTICE_TICKS = 110;

/** Something to catch. */
export interface Catch {
  readonly kind: string;
  /** Pixels to run, negative to the left. */
  readonly distance: number;
  /** Lower is better. */
  readonly cost: number;
}

/**
 * What is worth running for, best first, judged by eye from where things are and how they move. It is only
 * a guess: the real game is asked what would come of it.
 */
export function findCatches(game: Game, runSpeed: number): Catch[] {
  const catches: Catch[] = [];
  const girl = { middle: 0, width: 0, height: 0 };
  const ground = groundOf(game);
  game.forEachEntity((thing) => {
    const { kind, x, width, height } = thing;
    if (kind === "girl") Object.assign(girl, { middle: x + width / 2, width, height });
    const lure = LURES[kind];
    if (lure === undefined) return;
    const offset = x + width / 2 - girl.middle;
    const gap = Math.max(Math.abs(offset) - girl.width / 2, 0);
    const top = ground + girl.height * (kind === "moon" ? 1 + JUMP_REACH : 1);
    const [from, until] = ticksInReach(thing, ground, top);
    const runTicks = gap / runSpeed;
    if (runTicks > until || (kind === "moon" && from > runTicks + MOON_NOTICE_TICKS)) return;
    catches.push({
      kind,
      distance: Math.sign(offset) * gap,
      cost: Math.max(runTicks, from) + runTicks / 2 - lure,
    });
  });
  return catches.sort((a, b) => a.cost - b.cost);
}

function groundOf({ tiles }: Game): number {
  let row = 0;
  while (tiles.nameAt(0, row) === "ground") row++;
  return row * tiles.size;
}

/** From when, and until when, a thing is between two heights. */
function ticksInReach(
  { y, height, vy, timer }: Readonly<EntityView>,
  bottom: number,
  top: number,
): [number, number] {
  if (vy === 0) return y < top ? [0, timer || Number.POSITIVE_INFINITY] : [0, -1];
  if (vy > 0) return [0, (top - y) / vy];
  return [Math.max((y - top) / -vy, 0), (y + height / 2 - bottom) / -vy];
}
