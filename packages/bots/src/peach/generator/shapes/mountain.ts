import { gate, ladder, stairs } from "../climbs.ts";
import { furnish, starRun } from "../lanes.ts";
import type { Shape, Site } from "../site.ts";
import { EDGE } from "../terrain.ts";

/** Terraces that narrow to a summit, on a keel of rock whose lowest row is `keel`. */
function peak({ sketch, dice, physics }: Site, west: number, keel: number): void {
  let [left, right] = [west, EDGE - dice.between(0, 1)];
  sketch.fill(left + 6, keel, right - 6, keel, "#");
  sketch.fill(left + 2, keel + 1, right - 2, keel + 1, "#");
  sketch.fill(left, keel + 2, right, keel + 2, "#");
  let y = keel + 3;
  for (const riser = Math.min(dice.between(2, 3), physics.step); y + riser < EDGE - 1 && right - left > 7; ) {
    [left, right] = [left + dice.between(4, 5), right - dice.between(2, 3)];
    sketch.fill(left, y, right, y + riser - 1, "#");
    sketch.fill(right + 1, y, right + 1, y + (riser >> 1) - 1, "#");
    y += riser;
  }
  sketch.put(right - 1, y, "F");
}

/** Under an overhanging cliff, back along its top, and up a peak that floats above it. */
export const mountain: Shape = {
  names: ["Mountain", "Peak", "Crag", "Cliffs", "Summit", "Pass"],
  ideas: ["plain", "plain", "mushroom", "flower"],
  easyIdeas: ["star", "star"],
  draw(site) {
    const { sketch, dice, idea, physics } = site;
    const ground = dice.between(1, 2);
    const plateau = ground + (idea === "mushroom" ? physics.jump + 1 + physics.step : dice.between(9, 10));
    const brow = EDGE - dice.between(5, 6);
    sketch.fill(1, 0, EDGE, ground - 1, "#");
    sketch.put(2, ground, "@");
    const slant = dice.between(1, 3);
    for (let y = plateau - 1; y >= ground + 5; y--)
      sketch.fill(1, y, brow - (plateau - 1 - y) * slant, y, "#");
    sketch.fill(1, ground + 4, 2, ground + 4, "#");
    if (idea === "star") starRun(site, { from: 4, to: EDGE - 9, y: ground });
    else furnish(site, { from: 3, to: EDGE - (idea === "mushroom" ? 12 : 7), y: ground, deep: ground > 1 });
    if (idea === "mushroom") gate(site, EDGE, 1, ground);
    else stairs(site, EDGE, 1, ground, plateau);

    const [west, keel] = [dice.between(7, 8), plateau + dice.between(5, 6)];
    furnish(site, { from: brow, to: west - 2, y: plateau, deep: true });
    ladder(site, { left: 1, right: west - 1, bottom: plateau, top: keel + 3, side: 1 });
    peak(site, west, keel);
  },
};
