// Pieces in which the ground itself is the trouble.
import { bare, byHeat, type Course, type Piece, TOP_ROW } from "./course.ts";

/** The widest gap to glide over, so that she sees the other side. */
export const WIDEST_GLIDE = 10;

const footing = (course: Course) => byHeat(course, 4, 3, 3, 2, 2, 2, 1) + Number(course.dice.chance(25));
const links = (course: Course) => byHeat(course, 1, 1, 2, 2, 2, 3);

/** Ground to land on and draw breath. At the greatest heats, a beetle has got there first. */
function bank(course: Course): void {
  const isHeld = course.heat >= 4 && !course.isSafe && course.dice.chance(40);
  course.ground(isHeld ? "...G." : bare(course.dice.between(3, 4)));
  if (!isHeld) return;
  course.step(1);
  course.ground("..");
}

/** So many footings, with a jump before each and after the last. */
function hops(course: Course, count: number, lay: () => void): void {
  for (let hop = 0; hop < count; hop++) {
    course.leap();
    lay();
  }
  course.leap();
  bank(course);
}

export const stones: Piece = (course) =>
  hops(course, links(course), () => course.ground(bare(footing(course))));

/** Ledges that rise and fall again. The first time, there is a lawn under them. */
export const branches: Piece = (course) => {
  const rise = Math.min(course.reach.climb, 2);
  if (course.isSafe) {
    course.put(1, rise - 1, "===.......===");
    course.put(5, 2 * rise - 1, "=====");
    course.put(5, 2 * rise, "o.o.o");
    course.put(2, rise, "o.........o");
    return course.ground(bare(15));
  }
  for (const way of course.dice.pick([
    [1, 1, -1],
    [1, 0],
    [1, -1, 1],
  ])) {
    course.leap(way * rise);
    course.shelf("=", footing(course) + 1);
  }
  course.leap(-rise);
  bank(course);
};

export const crumbling: Piece = (course) => {
  if (!course.isSafe && course.dice.chance(byHeat(course, 0, 40, 60, 70)))
    return hops(course, links(course), () => course.shelf("%", Math.max(footing(course), 2)));
  // The jump at the end is also the way out from under a bridge that has grown back.
  const length = course.dice.between(5, 7);
  course.put(1, 0, "o.o.o");
  course.shelf("%", length);
  course.leap();
  bank(course);
};

export const thorns: Piece = (course) => {
  course.step();
  course.ground("...");
  for (let bed = 0; bed < links(course); bed++) {
    const width = Math.max(course.share(course.reach.jump(0)) - 1, 1);
    course.arc(width, course.reach.climb);
    course.ground("^".repeat(width) + bare(footing(course) + 1));
  }
};

function springCliff(course: Course): void {
  const { cliff } = course.reach;
  for (let up = 2; up <= cliff; up += 2) course.put(3, up, "o");
  course.ground(course.heat >= 3 ? "...S^" : "...S.");
  course.y += cliff;
  course.ground(".o.o.");
}

export const springs: Piece = (course) => {
  const { dice, reach } = course;
  if (course.y + reach.cliff <= TOP_ROW && (course.isSafe || dice.chance(45))) return springCliff(course);
  course.leap(0);
  for (let spring = 0; spring < links(course); spring++) {
    course.ground(byHeat(course, ".S.", ".S.", ".S.", "S"));
    const width = Math.max(course.share(reach.spring) - 1, 1);
    course.arc(width, reach.cliff);
    course.gap(width);
  }
  bank(course);
};

/** A lift is three cells wide, so its track stops a cell short of each side. */
function ferry(course: Course, length: number, isFar: boolean): void {
  const track = ":".repeat(length);
  course.put(1, -1, isFar ? `${track}L` : `L${track}`);
  course.put(2, 0, "o.o.o".slice(0, length));
  course.gap(length + 3);
}

function hoist(course: Course, rise: number): void {
  for (let up = 0; up <= Math.abs(rise); up++) {
    course.put(1, Math.sign(rise) * up - 1, up === 0 ? "L" : ":");
    if (up % 2 === 1) course.put(2, Math.sign(rise) * up, "o");
  }
  course.gap(3);
  course.y += rise;
}

export const lifts: Piece = (course) => {
  const { dice, heat } = course;
  const length = dice.between(4, 6);
  const board = () => (heat >= 2 && !course.isSafe ? course.leap(0) : undefined);
  board();
  if (!course.isSafe && course.y + length <= TOP_ROW && dice.chance(45)) hoist(course, length);
  else {
    ferry(course, length, false);
    // The second starts at its far end, so the two meet in the middle.
    if (heat >= 3 && !course.isSafe && dice.chance(60)) {
      course.leap(0);
      ferry(course, length, true);
    }
  }
  board();
  bank(course);
};

/** Each has a wing of its own, since a lost life takes hers. */
export const glides: Piece = (course) => {
  course.ground(".W..");
  for (let glide = 0; glide < byHeat(course, 1, 1, 1, 2); glide++) {
    if (glide > 0) course.shelf(course.heat >= 5 ? "%" : "=", footing(course) + 1);
    const width = WIDEST_GLIDE - course.dice.between(0, 1);
    for (let right = 1; right < width; right += 2)
      course.put(right, Math.min(right + 1, course.reach.climb + 1, width - right), "o");
    course.gap(width);
    if (!course.isSafe) course.y += Math.min(course.slope(), 1);
  }
  bank(course);
};
