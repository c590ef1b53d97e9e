import { gate, STAIRWELL, stairs } from "../climbs.ts";
import { furnish } from "../lanes.ts";
import type { Shape, Site } from "../site.ts";
import { EDGE, SIDE } from "../terrain.ts";

/** A hull from wall to wall, on a sea of pipes, with a hold to stand in at `hold`. */
function hull({ sketch, dice }: Site, hold: number, deck: number): void {
  const swell = dice.between(2, 3);
  for (let x = 1; x <= EDGE; x++) sketch.fill(x, 1, x, 1 + (Math.floor(x / swell) % 2), "I");
  for (let y = 2; y < deck; y++) {
    const inset = Math.min(1 + ((deck - 1 - y) >> 1), 4) + Math.max(hold - y, 0);
    sketch.fill(inset, y, SIDE - 1 - inset, y, "#");
    if (y >= hold && y < deck - 1) sketch.fill(5, y, SIDE - 6, y, " ");
  }
}

/** A sail whose yard is stood on at `y`, with a length of mast below. */
function sail({ sketch }: Site, mast: number, y: number, half: number, cloth: string): void {
  sketch.fill(mast - half, y - 1, mast + half, y - 1, "#");
  sketch.fill(mast - half + 1, y - 2, mast + half - 1, y - 2, cloth);
  sketch.put(mast, y - 3, "#");
}

/** Through the hold of a ship, back along its deck, and from sail to sail up to the masthead. */
export const ship: Shape = {
  names: ["Galleon", "Schooner", "Ark", "Voyage", "Clipper", "Ferry"],
  ideas: ["plain", "plain", "mushroom", "flower"],
  draw(site) {
    const { sketch, dice, idea, physics } = site;
    const hold = dice.between(3, 4);
    const deck = hold + 6;
    const stern = SIDE - 6;
    hull(site, hold, deck);
    sketch.put(5, hold, "@");
    sketch.fill(stern, deck - 1, stern - STAIRWELL + 1, deck - 1, " ");
    sketch.fill(stern + 1, deck, EDGE, deck + 1, "#");
    sketch.fill(stern + 2, deck + 2, EDGE, deck + 4, "#");
    sketch.put(EDGE - 1, deck + 3, " ");
    furnish(site, { from: 6, to: stern - (idea === "mushroom" ? 7 : 3), y: hold, deep: hold > 3 });
    if (idea === "mushroom") gate(site, stern, 1, hold);
    else stairs(site, stern, 1, hold, deck);
    furnish(site, { from: stern - STAIRWELL, to: 6, y: deck });
    stairs(site, 1, -1, deck, deck + 7);

    const lowest = deck + 7;
    const masts = [dice.between(9, 10), dice.between(19, 20)];
    const cloth = dice.pick(["I", "I", "#"]);
    const sails = Math.floor((EDGE - 1 - lowest) / physics.step) + 1;
    for (let at = 0; at < sails; at++) {
      const [mast, y] = [masts[at % 2], lowest + at * physics.step];
      sail(site, mast, y, at < 2 ? 4 : at < sails - 1 ? 3 : 2, cloth);
      if (at === sails - 1) sketch.put(mast, y, "F");
    }
  },
};
