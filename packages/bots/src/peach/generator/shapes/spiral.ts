import { ladder } from "../climbs.ts";
import { furnish, starRun } from "../lanes.ts";
import type { Shape, Site } from "../site.ts";
import { EDGE } from "../terrain.ts";

/** Fills the corner at a cell with a slope of `size`, which spreads along `dx` and `dy`. */
function round({ sketch }: Site, x: number, y: number, dx: number, dy: number, size: number): void {
  for (let row = 0; row < size; row++)
    sketch.fill(x, y + dy * row, x + dx * (size - 1 - row), y + dy * row, "#");
}

/** Round and round to the middle, as in a shell. */
export const spiral: Shape = {
  names: ["Spiral", "Shell", "Coil", "Whorl", "Snail", "Maelstrom"],
  ideas: ["plain", "plain", "flower"],
  easyIdeas: ["star"],
  draw(site) {
    const { sketch, dice, idea, physics } = site;
    const [ground, core, upper, top] = [
      dice.between(1, 2),
      dice.between(8, 9),
      dice.between(16, 17),
      dice.between(24, 25),
    ];
    const [west, east] = [dice.between(7, 8), dice.between(25, 26)];
    const size = dice.between(2, 4);
    sketch.fill(1, 0, EDGE, ground - 1, "#");
    sketch.fill(1, top - 1, east, top - 1, "#");
    sketch.fill(east, top - 1, east, core - 1, "#");
    sketch.fill(west, core - 1, east, core - 1, "#");
    sketch.fill(west, core - 1, west, upper - 1, "#");
    sketch.fill(west, upper - 1, east - 5, upper - 1, "#");
    round(site, EDGE, EDGE, -1, -1, size + 1);
    round(site, EDGE, ground, -1, 1, size);
    round(site, 1, top - 2, 1, -1, size);
    round(site, east - 1, top - 2, -1, -1, size);
    round(site, east - 1, core, -1, 1, size);
    round(site, west + 1, upper - 2, 1, -1, size);
    sketch.put(2, top, "@");
    furnish(site, { from: 3, to: east - 2, y: top });
    if (idea === "star") starRun(site, { from: EDGE - size, to: west + 1, y: ground });
    else furnish(site, { from: east, to: west, y: ground, deep: ground > 1 });
    ladder(site, { left: 1, right: west - 1, bottom: ground, top: upper, side: 1 });
    furnish(site, { from: west + 1, to: east - 6, y: upper });
    sketch.fill(west + 1, core, west + 4, core + Math.min(physics.step, dice.between(1, 2)) - 1, "#");
    sketch.put(west + 2, core + 2, "F");
  },
};
