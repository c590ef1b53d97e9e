import { gate, stairs } from "../climbs.ts";
import { islands, outcrop, pickStyle } from "../islands.ts";
import type { Shape, Site } from "../site.ts";
import { EDGE } from "../terrain.ts";

/** Draws the ground from a column to the right edge, and gives the height at which she then stands. */
type Ground = (site: Site, x: number, y: number) => number;

/** Where the ground gives way to the cliff. */
const CLIFF = 24;

const rolling: Ground = ({ sketch, dice, physics }, from, start) => {
  let y = start;
  for (let x = from, up = true; x < CLIFF - 1; up = !up) {
    const width = dice.between(4, 6);
    const next = y + (up ? Math.min(dice.between(2, 3), physics.step) : -dice.between(1, 2));
    sketch.fill(x, 1, EDGE, EDGE, " ");
    sketch.fill(x, 0, x, ((y + next) >> 1) - 1, "#");
    sketch.fill(x + 1, 0, EDGE, next - 1, "#");
    [x, y] = [x + width + 1, next];
  }
  return y;
};

const pillars: Ground = ({ sketch, dice, physics }, from, start) => {
  const [width, gap] = [dice.between(2, 4), Math.min(dice.between(3, 4), physics.gap)];
  let y = start;
  let x = from;
  for (; x + gap < CLIFF; x += gap + width) {
    y += dice.between(0, 1);
    sketch.fill(x, 0, x + gap - 1, Math.max(y - physics.step, 1) - 1, "#");
    sketch.fill(x + gap, 1, x + gap + width - 1, y - 1, "I");
  }
  sketch.fill(x - width, 0, EDGE, y - 1, "#");
  return y;
};

const organ: Ground = ({ sketch, dice, physics }, from, start) => {
  const gap = dice.between(3, 4);
  let y = start;
  sketch.fill(from, 0, EDGE, y - 1, "#");
  for (let x = from + 2; x < CLIFF - 2; x += gap + 2) {
    sketch.fill(x, start, x + 1, y + Math.min(physics.step, 3) - 1, "I");
    y += Math.min(dice.between(1, 2), physics.step);
    sketch.fill(x + 2, start, EDGE, y - 1, "#");
  }
  return y;
};

/** Over the ground to a cliff, and back and forth across the sky. */
export const hills: Shape = {
  names: ["Hills", "Heights", "Meadow", "Isles", "Skies", "Downs"],
  ideas: ["plain", "plain", "mushroom", "flower"],
  draw(site) {
    const { sketch, dice, physics, idea } = site;
    const [start, porch] = [dice.between(2, 3), dice.between(4, 6)];
    sketch.fill(1, 1, porch, start - 1, "#");
    sketch.put(2, start, "@");
    const foot = dice.pick([rolling, rolling, pillars, organ])(site, porch + 1, start);
    const gated = idea === "mushroom";
    const low = Math.max(foot + (gated ? physics.jump + 3 : 6), 13);
    if (gated) gate(site, EDGE, 1, foot);
    else stairs(site, EDGE, 1, foot, low);

    const style = pickStyle(site);
    const middle = low + dice.between(0, 2);
    islands(site, { x: EDGE - 3 - Math.min(physics.gap, 2), y: low }, { x: 6, y: middle }, style);
    let y = middle;
    for (; y + physics.step < middle + 6; y += physics.step) {
      outcrop(site, 1, 1, y + physics.step, y === middle ? 3 : 1);
    }
    const high = Math.min(y + physics.step, 27);
    const summit = Math.min(high + dice.between(1, 4), 28);
    islands(
      site,
      { x: 4 + Math.min(physics.gap, 2), y: high },
      { x: EDGE - 6 - Math.min(physics.gap, 2), y: summit },
      dice.chance(70) ? style : pickStyle(site),
    );
    outcrop(site, EDGE, -1, summit, 6);
    sketch.put(EDGE - 1, summit, "F");
  },
};
