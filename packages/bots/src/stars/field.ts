import type { EntityView, Game } from "@tick-arcade/core";
import { everything, kindsTagged } from "../games.ts";
import type { Seat } from "../seat.ts";

/** The share of her jump's height that the girl counts on. */
const JUMP_REACH = 0.75;
/** In ticks: how much longer she would wait, or walk, for each of these than for any other pickup. */
const LURES: Readonly<Record<string, number>> = { candy: 200, moon: 400 };
/** Likewise, how much less for what the other girl is nearer to. */
const SHYNESS = 150;
/** A moon is made for once it will be within reach in so many ticks. */
const MOON_NOTICE_TICKS = 110;
/** She can step out from under an evil star in so many ticks. */
const DODGE_TICKS = 14;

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
export function findCatches({ game, player }: Seat, runSpeed: number): Catch[] {
  const catches: Catch[] = [];
  const girl = { middle: 0, width: 0, height: 0 };
  let otherMiddle = Number.POSITIVE_INFINITY;
  const ground = groundOf(game);
  const pickups = kindsTagged(game.definition, "pickup");
  const jumpReach = JUMP_REACH * Number(game.options.rules.jumpHeight ?? 0);
  game.forEachEntity((thing) => {
    const { kind, x, width, height } = thing;
    const middle = x + width / 2;
    if (thing.player === player) Object.assign(girl, { middle, width, height });
    else if (thing.player >= 0) otherMiddle = middle;
    if (!pickups.has(kind)) return;
    const offset = middle - girl.middle;
    // Of two girls in one place, the first takes the left.
    const isOthers =
      (Math.abs(offset) - Math.abs(middle - otherMiddle) || (player === 0 ? offset : -offset)) > 0;
    const lure = (LURES[kind] ?? 0) - (isOthers ? SHYNESS : 0);
    const gap = Math.max(Math.abs(offset) - girl.width / 2, 0);
    const top = ground + girl.height + (kind === "moon" ? jumpReach : 0);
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

/**
 * How many more ticks must be played, up to `most`, to know that the girl can keep out of harm's way from here:
 * none if nothing is near, a few for an evil star, and all for what she must jump.
 */
export function ticksOfDanger({ game, world, entity: girl }: Seat, most: number): number {
  const harmless = kindsTagged(game.definition, "pickup", "player");
  const { position, velocity } = world;
  const { width, height } = world.body.spec[girl];
  let danger = 0;
  for (const thing of world.query(everything)) {
    const kind = world.kindOf(thing);
    if (kind === "bomb" || harmless.has(kind)) continue;
    if (kind === "car" && position.x[thing] > position.x[girl] + width) continue;
    const ticks = kind === "evil-star" ? Math.min(DODGE_TICKS, most) : most;
    const closing = Math.abs(velocity.y[thing]) + Math.max(velocity.y[girl], 0);
    if (position.y[thing] - closing * ticks > position.y[girl] + height) continue;
    const gap =
      Math.abs(position.x[thing] - position.x[girl]) - Math.max(width, world.body.spec[thing].width);
    const nearing = Math.abs(velocity.x[thing]) + Math.abs(velocity.x[girl]);
    // A warning stands still, but its car will not.
    if (gap <= nearing * ticks || kind === "car-warning") danger = Math.max(danger, ticks);
  }
  return danger;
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
