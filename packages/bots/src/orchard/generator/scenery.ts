// Pieces in which nothing is at stake, and the ends of a level.
import { bare, type Course, type Piece } from "./course.ts";

const terraces: Piece = (course) => {
  for (let terrace = 0; terrace < 3; terrace++) {
    course.step();
    course.ground(course.dice.pick(["..", ".o.", "..o."]));
  }
};

const arbour: Piece = (course) => {
  const { climb } = course.reach;
  course.step();
  course.put(2, climb - 1, "====");
  course.put(2, climb, "o..o");
  course.ground(bare(8));
};

const stumps: Piece = (course) => {
  course.ground("..");
  for (const height of [1, course.reach.climb]) {
    course.y += height;
    course.ground(height > 1 ? "oo" : "..");
    course.y -= height;
    course.ground("...");
  }
};

/** Room to breathe between two obstacles. */
export const RESTS = [terraces, terraces, arbour, stumps];

const pearTree: Piece = (course) => {
  const { climb } = course.reach;
  course.put(1, climb - 1, "==");
  course.put(1, climb, "oo");
  course.put(3, 2 * climb - 1, "===");
  course.put(4, 2 * climb + 1, "*");
  course.ground(bare(7));
};

/** She drops in with Down. */
const pearCellar: Piece = (course) => {
  const depth = course.reach.climb;
  course.ground("..");
  course.put(0, -1, "===");
  course.y -= depth;
  course.ground(depth > 1 ? "o*o" : "...");
  if (depth === 1) course.put(-2, 2, "*");
  course.y += depth;
  course.ground("..");
};

const pearSpring: Piece = (course) => {
  const { cliff } = course.reach;
  course.put(2, cliff - 2, "o");
  course.put(2, cliff + 1, "*");
  course.ground("..S......");
};

/** A golden pear, off the straight way. */
export const DETOURS = [pearTree, pearCellar, pearSpring];

/** A knoll for a checkpoint, which nothing walks onto. */
export function haven(course: Course, hasCap: boolean): void {
  course.y += 1;
  course.ground(hasCap ? "..C.A" : "..C..");
  course.y -= 1;
  course.ground(".");
}

const stairsToGoal: Piece = (course) => {
  for (const stair of ["..", "o.", "o."]) {
    course.y += 1;
    course.ground(stair);
  }
  course.arc(5, course.reach.climb);
  course.y -= 2;
  course.ground("......F..");
};

const hilltop: Piece = (course) => {
  for (const terrace of ["..o", "..o", "...F.."]) {
    course.y += Math.min(course.reach.climb, 2);
    course.ground(terrace);
  }
  course.y -= 1;
  course.ground("..");
};

const homeward: Piece = (course) => {
  for (const terrace of ["...", "o.", "o.", "..o.o..F..."]) {
    course.ground(terrace);
    course.y -= 1;
  }
};

export const FINISHES = [stairsToGoal, hilltop, homeward];

/** She can look over a boss's den before she drops in, and then neither leaves it. */
export function den(course: Course, boss: string): void {
  const { wall } = course.reach;
  haven(course, true);
  course.ground("..");
  course.y -= wall;
  for (let up = 0; up < wall; up += 2) course.put(1, up, "o");
  // The owl flies at the height that she wakes at.
  course.put(13, boss === "U" ? wall + 1 : 0, boss);
  course.ground(bare(18));
  course.y += 2 * wall;
  course.ground(".");
}
