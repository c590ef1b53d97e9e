import { createRandom, type Game, type Point } from "@tick-arcade/core";

/** Spotting a bomb and getting the pointer onto it takes from this many ticks to twice as many. */
const AIM_TICKS = 40;
/** After a click, so many ticks pass before another. */
const AGAIN_TICKS = 25;
/** The sky is scanned for a bomb once in so many ticks. */
const SCAN_TICKS = 10;

/** Gives each tick's click, if any: on a bomb's middle, about as long after it appears as a person would. */
export function createBombSquad(seed: number): (game: Game) => Point | undefined {
  const draw = createRandom(seed);
  let known = 0;
  let wait = 0;
  return (game) => {
    if (--wait > 0) return undefined;
    let click: Point | undefined;
    wait = SCAN_TICKS;
    game.forEachEntity(({ id, kind, x, y, width, height, timer }) => {
      if (kind !== "bomb") return;
      const isAimed = id === known || timer <= 2 * AIM_TICKS;
      if (isAimed) click = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      wait = isAimed ? AGAIN_TICKS : AIM_TICKS + draw(AIM_TICKS);
      known = id;
    });
    return click;
  };
}
