import type { Sketch, Spot } from "../../drafting/sketch.ts";
import { blockedIn, upTo } from "./reach.ts";
import { MARK, type Site } from "./site.ts";
import { isWithinReach, type Survey, survey } from "./survey.ts";
import { CELL, columnsOf, type Floor, floorUnder, headroom, isSameFloor, widthOf } from "./terrain.ts";

const BLOCKS = { mushroom: "^", star: "*", flower: "%" };
/** Long enough for a goodie to have come to the floor that it stays on. */
const DRIFT_PIXELS = 1200;
/** So many places for a block are surveyed before the draft is given up. */
const MOST_SURVEYS = 3;
/** A mushroom's block hangs this far from the wall that it is for, or it would be a step up that wall. */
const GATE_CLEARANCE = 6;

/** The floor on which the goodie of a block ends up going to and fro. */
function restingFloor({ sketch, physics: { driftSpeed } }: Site, block: Spot): Floor {
  const blocked = blockedIn(sketch);
  let [x, y, way] = [block.x * CELL, (block.y + 1) * CELL, 1];
  for (let drifted = 0; drifted < DRIFT_PIXELS; drifted += driftSpeed) {
    y = blocked(x, y - driftSpeed) ? upTo(y, y - driftSpeed) : y - driftSpeed;
    const to = x + way * driftSpeed;
    [x, way] = blocked(to, y) ? [upTo(x, to), -way] : [to, way];
  }
  return floorUnder(sketch, { x: Math.floor(x / CELL), y: Math.floor(y / CELL) });
}

/** The cells over a floor at which a block would float alone, in easy reach, with room for its goodie. */
function placesOver({ sketch, dice, physics }: Site, floor: Floor): Spot[] {
  const height = Math.min(physics.jump + 1, 3);
  const isClear = (x: number) => headroom(sketch, x, floor.y + 2) >= height;
  const columns = columnsOf(floor).filter((x) => isClear(x - 1) && isClear(x) && isClear(x + 1));
  return dice.shuffled(columns).map((x) => ({ x, y: floor.y + height }));
}

/**
 * The floors for the idea's goodie, the best first: a star's is its yard, and a mushroom's the last before its
 * wall. A flower is also a spare hit, so the harder the level, the later it comes.
 */
function floorsFor(
  { sketch, idea, difficulty }: Site,
  route: readonly Floor[],
  mark: Spot | undefined,
): Floor[] {
  const wide = route.filter((floor) => widthOf(floor) > 3);
  if (idea === "flower") return wide.slice(Math.floor((wide.length * Math.max(difficulty - 2, 0)) / 7), -1);
  if (!mark) return [];
  return idea === "star" ? [floorUnder(sketch, mark)] : wide.filter(({ y }) => y <= mark.y + 1).reverse();
}

/**
 * Hangs the idea's goodie where it comes to rest on the route, near its block. Gives the survey of the sketch
 * with the block, unless no place will do.
 */
export function hangGoodie(site: Site, before: Survey): Survey | undefined {
  const { sketch, idea, physics } = site;
  if (idea === "plain") return before;
  const [mark] = sketch.find(MARK);
  if (mark) sketch.put(mark.x, mark.y, " ");
  let surveys = 0;
  for (const floor of floorsFor(site, before.floors, mark)) {
    for (const { x, y } of placesOver(site, floor)) {
      if (idea === "mushroom" && y > mark.y && Math.abs(x - mark.x) < GATE_CLEARANCE) continue;
      sketch.put(x, y, BLOCKS[idea]);
      const rest = restingFloor(site, { x, y });
      const isNear =
        idea !== "star" && floor.y - rest.y < 3 && before.floors.some((one) => isSameFloor(one, rest));
      if (isNear || isSameFloor(rest, floor)) {
        const after = survey(sketch, physics, idea === "mushroom");
        if (after && isWithinReach(after.reach, x, y - 1) && isWithinReach(after.reach, rest.left, rest.y))
          return after;
        surveys++;
      }
      sketch.put(x, y, " ");
      if (surveys === MOST_SURVEYS) return undefined;
    }
  }
  return undefined;
}

/** Whether at least a third of the enemies lie beyond the flower on the route, so that it is worth having. */
export function hasTargets(sketch: Sketch, route: readonly Floor[]): boolean {
  const placeOf = (spot: Spot) => route.findIndex((floor) => isSameFloor(floor, floorUnder(sketch, spot)));
  const [{ x, y }] = sketch.find(BLOCKS.flower);
  const enemies = sketch.find("GKP");
  const beyond = enemies.filter((enemy) => placeOf(enemy) > placeOf({ x, y: y - 1 }));
  return beyond.length > 0 && 3 * beyond.length >= enemies.length;
}
