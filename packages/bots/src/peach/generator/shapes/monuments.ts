import { gateHeight, ledges } from "../climbs.ts";
import { islands, outcrop, pickStyle } from "../islands.ts";
import { furnish, starRun } from "../lanes.ts";
import { PICTURES } from "../pictures.ts";
import { MARK, type Shape, type Site } from "../site.ts";
import { EDGE } from "../terrain.ts";

/** The columns of the climb beside the figure. */
const CLIMB = 7;

/** From an outcrop on the left wall to the flag at the right one, standing at `y`. */
function skyway(site: Site, y: number): void {
  const { sketch, dice, idea, physics } = site;
  if (idea !== "star" && dice.chance(40)) {
    islands(site, { x: 5, y }, { x: EDGE - 6 - Math.min(physics.gap, 2), y: y + 2 }, pickStyle(site));
    outcrop(site, EDGE, -1, y + 2, 6);
    sketch.put(EDGE - 1, y + 2, "F");
    return;
  }
  sketch.fill(5, y - 1, EDGE, y - 1, dice.pick(["#", "#", "I"]));
  if (idea === "star") starRun(site, { from: 5, to: EDGE - 4, y });
  else furnish(site, { from: 6, to: EDGE - 3, y });
  sketch.put(EDGE - 1, y, "F");
}

/** Under a great figure, up beside it, back over its top, and away across the sky. */
export const monuments = PICTURES.map(
  ({ name, rows }): Shape => ({
    names: [name],
    ideas: ["plain", "mushroom", "star", "flower"],
    draw(site) {
      const { sketch, dice, idea, physics } = site;
      const ground = dice.between(1, 2);
      const top = dice.between(18, 19);
      sketch.fill(1, 0, EDGE, ground - 1, "#");
      sketch.put(2, ground, "@");
      furnish(site, { from: 3, to: EDGE - CLIMB, y: ground, deep: ground > 1 });
      const flipped = dice.chance(50);
      for (const [down, row] of rows.entries()) {
        for (const [along, char] of [...row].entries())
          sketch.put(5 + (flipped ? row.length - 1 - along : along), top - 1 - down, char);
      }
      const climb = { left: EDGE - CLIMB + 2, right: EDGE, bottom: ground, top: top + 1, side: 1 } as const;
      ledges(site, { ...climb, char: dice.pick(["#", "I"]) }, physics.step, 2);

      const perch = top + (idea === "mushroom" ? 1 : 0);
      outcrop(site, 1, 1, perch, 3);
      if (idea === "mushroom") {
        sketch.put(1, perch, MARK);
        skyway(site, perch + gateHeight(site));
        return;
      }
      const steps = Math.ceil(7 / physics.step);
      for (let step = 1; step < steps; step++) {
        const x = step % 2 === 1 ? 1 : 4;
        sketch.fill(
          x,
          top - 1 + Math.round((7 * step) / steps),
          x + 1,
          top - 1 + Math.round((7 * step) / steps),
          "#",
        );
      }
      skyway(site, top + 7);
    },
  }),
);
