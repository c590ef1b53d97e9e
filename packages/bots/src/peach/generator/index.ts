import type { Brief, Design, Designer } from "../../drafting/designer.ts";
import { Sketch } from "../../drafting/sketch.ts";
import { placeEnemies } from "./enemies.ts";
import { hangGoodie, hasTargets } from "./goodies.ts";
import { type Physics, physicsOf } from "./physics.ts";
import { caves } from "./shapes/caves.ts";
import { hills } from "./shapes/hills.ts";
import { monuments } from "./shapes/monuments.ts";
import { mountain } from "./shapes/mountain.ts";
import { pyramid } from "./shapes/pyramid.ts";
import { ramps } from "./shapes/ramps.ts";
import { shafts } from "./shapes/shafts.ts";
import { ship } from "./shapes/ship.ts";
import { spiral } from "./shapes/spiral.ts";
import { castle, house } from "./shapes/storeys.ts";
import { towers } from "./shapes/towers.ts";
import { tree } from "./shapes/tree.ts";
import type { Idea, Shape, Site } from "./site.ts";
import { hasWayOut, survey } from "./survey.ts";
import { EDGE, loneBlocks, SIDE } from "./terrain.ts";

const SHAPES = [
  hills,
  hills,
  house,
  castle,
  caves,
  ramps,
  shafts,
  towers,
  spiral,
  mountain,
  tree,
  pyramid,
  ship,
];
/** The share of levels that are built round a figure. */
const MONUMENT_PERCENT = 18;

const EPITHETS: Readonly<Record<Idea, readonly string[]>> = {
  plain: ["Windy", "Old", "Crooked", "Quiet", "Mossy", "Lonely", "Amber", "Hidden", "Busy", "Misty"],
  mushroom: ["Mushroom", "Toadstool", "Springy", "Lofty"],
  star: ["Starry", "Comet", "Shining", "Twinkling"],
  flower: ["Fiery", "Blossom", "Ember", "Smoky"],
};

/** A shape and an idea get so many drafts, so that those that fail often still come up. */
const DRAFTS_A_THEME = 8;
const MOST_THEMES = 40;
/** The shortest way to the flag, in cells of walking. Rules that let her skip much lower it, theme by theme. */
const LEAST_LENGTH = 64;
/** A star must last for so many cells of running: its tunnel's length, and time to think. */
const LEAST_STAR_CELLS = 45;

/** Draws a level of Super Peach Sisters: a shape, an idea, and enemies along the way to the flag. */
export const peachDesigner: Designer = { largest: { columns: SIDE, rows: SIDE }, design };

function design(asked: Brief): Design | undefined {
  const { dice } = asked;
  const physics = physicsOf(asked.rules);
  const brief = physics.clearsEnemies ? asked : { ...asked, enemies: 0 };
  for (let theme = 0; theme < MOST_THEMES; theme++) {
    const shape = dice.pick(dice.chance(MONUMENT_PERCENT) ? monuments : SHAPES);
    const ideas = [...shape.ideas, ...(brief.difficulty <= 3 ? (shape.easyIdeas ?? []) : [])];
    const suitable = ideas.filter((one) => suits(one, physics, brief));
    const goodies = suitable.filter((one) => one !== "plain");
    // The easiest levels forgive a hit, for which she needs a power.
    const idea = dice.pick(brief.difficulty === 1 && goodies.length > 0 ? goodies : suitable);
    const leastLength = LEAST_LENGTH * Math.min(1.25 - theme / MOST_THEMES, 1);
    for (let drafts = 0; drafts < DRAFTS_A_THEME; drafts++) {
      const drawn = draft(brief, physics, shape, idea, leastLength);
      if (drawn) return drawn;
    }
  }
  return undefined;
}

function suits(idea: Idea, { jump, highJump, starCells }: Physics, { enemies, difficulty }: Brief): boolean {
  if (idea === "mushroom") return highJump > jump && enemies > 0;
  if (idea === "flower") return enemies > 0;
  return idea !== "star" || (starCells >= LEAST_STAR_CELLS && enemies === 1 && difficulty > 1);
}

function draft(
  brief: Brief,
  physics: Physics,
  shape: Shape,
  idea: Idea,
  leastLength: number,
): Design | undefined {
  const { dice, difficulty } = brief;
  const sketch = new Sketch(SIDE, SIDE);
  const site: Site = { sketch, dice, physics, difficulty, idea };
  sketch.fill(1, 1, EDGE, EDGE, " ");
  shape.draw(site);
  if (dice.chance(35)) sketch.mirror();
  for (const { x, y } of loneBlocks(sketch)) sketch.put(x, y, "I");

  const bare = survey(sketch, physics, idea === "mushroom");
  const surveyed = bare && hangGoodie(site, bare);
  if (!surveyed || surveyed.length < leastLength) return undefined;
  if (!placeEnemies(site, surveyed.floors, brief.enemies)) return undefined;
  if (idea === "flower" && !hasTargets(sketch, surveyed.floors)) return undefined;
  if (idea === "mushroom" && !hasWayOut(sketch, surveyed.reach)) return undefined;
  const grid = sketch.rows().map((row) => (brief.last ? row.replace("F", "M") : row));
  return { title: `${dice.pick(EPITHETS[idea])} ${dice.pick(shape.names)}`, grid, seconds: 0 };
}
