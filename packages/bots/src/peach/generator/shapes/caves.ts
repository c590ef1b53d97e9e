import { starRun } from "../lanes.ts";
import { opposite, type Shape, type Site, type Way } from "../site.ts";
import { EDGE } from "../terrain.ts";

/** A rounded room, to stand in at `y`. A wide one may have rock hanging from its roof. */
function chamber({ sketch, dice }: Site, left: number, right: number, y: number, height: number): void {
  sketch.fill(left, y, right, y + height - 3, " ");
  sketch.fill(left + 1, y + height - 2, right - 1, y + height - 2, " ");
  sketch.fill(left + 3, y + height - 1, right - dice.between(2, 3), y + height - 1, " ");
  if (right - left < 10 || dice.chance(40)) return;
  const x = dice.between(left + 5, right - 5);
  sketch.fill(x - 1, y + height - 1, x + 1, y + height - 1, "#");
  if (height > 4) sketch.put(x, y + height - 2, "#");
}

/** Rooms sunk along a low passage. */
function gallery(site: Site, left: number, right: number, y: number): void {
  const { sketch, dice } = site;
  sketch.fill(left, y + 1, right, y + 2, " ");
  const rooms = dice.pick([2, 2, 3]);
  const neck = dice.between(2, rooms === 2 ? 4 : 2);
  const ends = Array.from(
    { length: rooms - 1 },
    (_, at) => left + Math.round(((right - left) * (at + 1)) / rooms) + dice.between(-2, 1),
  );
  for (const [at, end] of [...ends, right].entries()) {
    chamber(site, at === 0 ? left : ends[at - 1] + neck, at === rooms - 1 ? end : end - 1, y, 5);
  }
}

/** Into a mound, and down through three galleries. */
export const caves: Shape = {
  names: ["Caves", "Burrow", "Grotto", "Mine", "Warren", "Hollow"],
  ideas: ["plain", "plain", "flower", "flower", "star"],
  draw(site) {
    const { sketch, dice, idea, physics } = site;
    const surface = dice.between(22, 23);
    sketch.fill(1, 1, EDGE, surface - 1, "#");
    const porch = dice.between(4, 7);
    sketch.fill(1, surface, porch, surface, "#");
    sketch.put(2, surface + 1, "@");
    if (dice.chance(50)) sketch.put(porch, surface + 1, "I");
    let mouth = dice.between(21, 25);
    const [height, slope] = [dice.between(2, 5), dice.between(1, 2)];
    for (let row = 0; row < height; row++) {
      const spread = 2 + Math.min((height - row) * slope, 6);
      sketch.fill(mouth - spread, surface + row, mouth + spread + 1, surface + row, "#");
    }
    let [way, above]: [Way, number] = [-1, surface + height];
    for (const y of [surface - 7, surface - 14, surface - 21]) {
      const [left, right] = [dice.between(2, 3), EDGE - dice.between(1, 2)];
      const isLast = y < 7;
      if (isLast && idea === "star") {
        sketch.fill(left, y, right, y + 4, " ");
        starRun(site, { from: right - 3, to: left + 5, y });
      } else gallery(site, left, right, y);
      sketch.fill(mouth, y + 2, mouth + 1, above, " ");
      mouth = way > 0 ? right - 1 : left;
      if (isLast) {
        sketch.fill(mouth, y, mouth + 1, y + Math.min(physics.step, 1) - 1, "#");
        sketch.put(mouth + (way > 0 ? 0 : 1), y + 1, "F");
      }
      [way, above] = [opposite(way), y];
      mouth += isLast ? 0 : way;
    }
  },
};
