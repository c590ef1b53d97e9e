import { createRandom, type EntityView, type Game, type Point } from "@tick-arcade/core";
import { worldOf } from "@tick-arcade/core/engine";
import { everything } from "../games.ts";

/** Spotting a bomb and getting the pointer onto it takes from this many ticks to twice as many. */
const AIM_TICKS = 40;
/** After a click, so many ticks pass before another. */
const AGAIN_TICKS = 25;
/** The sky is scanned for a bomb once in so many ticks. */
const SCAN_TICKS = 10;

/** Gives each tick's click, if any: on a bomb's middle, about as long after it appears as a person would. */
export function createBombClicker(seed: number): (game: Game) => Point | undefined {
  const draw = createRandom(seed);
  let known = 0;
  let wait = 0;
  return (game) => {
    if (--wait > 0) return undefined;
    let click: Point | undefined;
    wait = SCAN_TICKS;
    if (!hasBomb(game)) return undefined;
    game.forEachEntity((thing) => {
      const { id, kind, timer } = thing;
      if (kind !== "bomb") return;
      const isAimed = id === known || timer <= 2 * AIM_TICKS;
      if (isAimed) click = middleOf(thing);
      wait = isAimed ? Math.min(AGAIN_TICKS, timer >> 1) : AIM_TICKS + draw(AIM_TICKS);
      known = id;
    });
    return click;
  };
}

/** Likewise, but it leaves a bomb to the other player until the last of its fuse. */
export function createLateBombClicker(): (game: Game) => Point | undefined {
  return (game) => {
    if (game.tick % SCAN_TICKS !== 0) return undefined;
    let click: Point | undefined;
    game.forEachEntity((thing) => {
      if (thing.kind === "bomb" && thing.timer <= 2 * AIM_TICKS) click ??= middleOf(thing);
    });
    return click;
  };
}

function hasBomb(game: Game): boolean {
  const world = worldOf(game);
  return world.query(everything).some((thing) => world.kindOf(thing) === "bomb");
}

function middleOf({ x, y, width, height }: Readonly<EntityView>): Point {
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}
