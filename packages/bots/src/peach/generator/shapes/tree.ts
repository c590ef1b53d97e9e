import { island, outcrop } from "../islands.ts";
import { furnish } from "../lanes.ts";
import type { Shape, Site, Way } from "../site.ts";
import { EDGE } from "../terrain.ts";

const TRUNK = 4;
const HOLLOW = 3;

/** Boughs on the trunk and outcrops on the far wall in turn, ending with a bough at `top` if `endsOnBough`. */
function boughs(site: Site, bark: number, way: Way, bottom: number, top: number, endsOnBough: boolean): void {
  const { sketch, dice, physics } = site;
  const wall = way > 0 ? EDGE : 1;
  const spaces = Math.ceil((top - bottom) / physics.step);
  for (let below = 0; below < spaces; below++) {
    const y = top - Math.round(((top - bottom) * below) / spaces);
    if ((below % 2 === 0) === endsOnBough) {
      const length = Math.abs(wall - bark) - 3 - Math.min(dice.between(2, 3), physics.gap);
      sketch.fill(bark, y - 1, bark + way * length, y - 1, "#");
      sketch.fill(bark, y - 2, bark + way * 2, y - 2, "#");
    } else if (y - bottom <= physics.step && bottom < 5)
      sketch.fill(wall, bottom, wall - way * 2, y - 1, "#");
    else outcrop(site, wall, -way as Way, y, 3);
  }
}

/** Between the roots of a great tree, up one side, through a hollow, and up the other to its crown. */
export const tree: Shape = {
  names: ["Oak", "Treetop", "Boughs", "Beanstalk", "Canopy", "Elm"],
  ideas: ["plain"],
  easyIdeas: ["flower"],
  draw(site) {
    const { sketch, dice } = site;
    const ground = dice.between(1, 2);
    const hollow = ground + dice.between(11, 12);
    const crown = hollow + 12;
    const left = dice.between(14, 16);
    const right = left + TRUNK - 1;
    sketch.fill(1, 0, EDGE, ground - 1, "#");
    sketch.put(2, ground, "@");
    sketch.fill(left, ground + HOLLOW, right, crown - 1, "#");
    sketch.fill(left - 1, ground + HOLLOW, right + 1, ground + HOLLOW + 1, "#");
    furnish(site, { from: 3, to: left, y: ground, deep: ground > 1 });
    sketch.put(right + 1, ground, "I");
    boughs(site, right, 1, ground, hollow, true);
    sketch.fill(left, hollow, right, hollow + HOLLOW - 1, " ");
    sketch.fill(left, hollow - 1, 6, hollow - 1, "#");
    sketch.fill(left, hollow - 2, left - 3, hollow - 2, "#");
    boughs(site, left, -1, hollow, crown - site.physics.step, false);

    const spread = { left: dice.between(6, 7), right: dice.between(25, 27) };
    island(site, spread.left, spread.right, crown, "cloud");
    sketch.fill(spread.left + 5, crown - 3, spread.right - 4, crown - 3, "#");
    const tiers = dice.between(1, 2);
    for (let tier = 0; tier < tiers; tier++) {
      sketch.fill(spread.left + 5 + 4 * tier, crown + tier, spread.right - 2 - 3 * tier, crown + tier, "#");
    }
    sketch.put(spread.right - 3 * tiers, crown + tiers, "F");
  },
};
