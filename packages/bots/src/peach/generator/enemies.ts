import type { Site } from "./site.ts";
import { columnsOf, type Floor, floorUnder, headroom, isSameFloor, widthOf } from "./terrain.ts";

/**
 * For each difficulty: how many enemies, the least floor with any, the cells of it that each
 * needs, and the share of floors with piranhas.
 */
const THREATS = [
  { enemies: 1, narrowest: 6, cells: 6, piranhaPercent: 0 },
  { enemies: 3, narrowest: 5, cells: 5, piranhaPercent: 10 },
  { enemies: 5, narrowest: 4, cells: 5, piranhaPercent: 20 },
  { enemies: 7, narrowest: 4, cells: 4, piranhaPercent: 25 },
  { enemies: 9, narrowest: 4, cells: 3.5, piranhaPercent: 30 },
];
/** The headroom that it takes to jump an enemy, and how many cells of its floor may have less. */
const JUMPING_ROOM = 3;
const MOST_LOW_CELLS = 2;
/** The least floor for a piranha, whose shots must be jumped too. */
const NARROWEST_BED = 6;

/** Whether a floor may have enemies: it has none yet, is not the start's, and leaves room to jump them. */
function isFit({ sketch, difficulty }: Site, floor: Floor): boolean {
  const columns = columnsOf(floor);
  const low = columns.filter((x) => headroom(sketch, x, floor.y) < JUMPING_ROOM).length;
  const isEmpty = columns.every((x) => " F".includes(sketch.at(x, floor.y)));
  return isEmpty && low <= MOST_LOW_CELLS && columns.length - low >= THREATS[difficulty - 1].narrowest;
}

/** Stands a row of enemies on a floor, evenly spaced about its middle. */
function lineUp(site: Site, floor: Floor, count: number, walker: string): void {
  const { sketch, dice, difficulty, physics } = site;
  const [start] = sketch.find("@");
  const seesStart =
    Math.abs(start.y - floor.y) < physics.piranhaRows &&
    columnsOf(floor).some((x) => Math.abs(x - start.x) <= physics.piranhaCells + 2);
  const planted =
    physics.dodgesShots &&
    !seesStart &&
    widthOf(floor) >= NARROWEST_BED &&
    dice.chance(THREATS[difficulty - 1].piranhaPercent);
  const space = Math.max(Math.min(Math.floor(widthOf(floor) / count), dice.between(2, 4)), 2);
  const first = floor.left + ((widthOf(floor) - (count - 1) * space - dice.between(0, 1)) >> 1);
  for (let at = 0; at < count; at++) {
    const x = first + at * space;
    const isInland = x - floor.left > 1 && floor.right - x > 1;
    const isPiranha = planted && at % 2 === 0 && isInland && headroom(sketch, x, floor.y) >= JUMPING_ROOM;
    if ([-1, 0, 1].every((beside) => sketch.at(x + beside, floor.y) !== "F"))
      sketch.put(x, floor.y, isPiranha ? "P" : walker);
  }
}

/**
 * Spreads enemies along the route: the first that she meets stands alone, and later floors fill up. Tells
 * whether the route had room for about as many as the difficulty asks.
 */
export function placeEnemies(site: Site, route: readonly Floor[], share: number): boolean {
  const { sketch, dice, difficulty, idea } = site;
  const { enemies, cells } = THREATS[difficulty - 1];
  const home = floorUnder(sketch, sketch.find("@")[0]);
  const yards = sketch.find("^*%").map(({ x, y }) => floorUnder(sketch, { x, y: y - 1 }));
  const calm = [home, ...(idea === "mushroom" ? [] : yards)];
  const floors = route.filter(
    (floor) => isFit(site, floor) && !calm.some((other) => isSameFloor(floor, other)),
  );
  const counts = floors.map(() => 0);
  const roomOn = (at: number) =>
    at === 0 && difficulty < 5 ? 1 : Math.max(Math.floor(widthOf(floors[at]) / cells), 1);
  // Whoever loses the mushroom must find an enemy to start afresh by, so the first floor is sure of one.
  const order = dice
    .shuffled([...floors.keys()])
    .sort((a, b) => (idea === "mushroom" ? Math.sign(a) - Math.sign(b) : 0));
  let left = Math.round((enemies + dice.between(0, 1)) * share);
  for (let round = 0; round < enemies; round++) {
    for (const at of order) {
      if (left === 0 || counts[at] >= roomOn(at)) continue;
      counts[at]++;
      left--;
    }
  }
  const koopaPercent = difficulty === 1 ? 15 : dice.pick(idea === "flower" ? [50, 80] : [0, 30, 60]);
  for (const [at, floor] of floors.entries()) {
    if (counts[at] > 0) lineUp(site, floor, counts[at], dice.chance(koopaPercent) ? "K" : "G");
  }
  return left <= enemies / 4;
}
