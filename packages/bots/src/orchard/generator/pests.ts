// Pieces that are built round a pest. A step or a gap on each side keeps it in its place.
import { bare, byHeat, type Course, type Piece } from "./course.ts";

/** Lays a floor of its own for some pests. From the middle heats, she may come to it over a pit. */
function pen(course: Course, floor: string, decorate?: () => void): void {
  if (!course.isSafe && course.dice.chance(byHeat(course, 0, 30, 40, 60))) course.leap(course.slope());
  else course.step(3);
  decorate?.();
  course.ground(floor);
  course.step();
  course.ground("..");
}

/** The floor for the heat, or at times the one before it, so that two in a row differ. */
function floorFor(course: Course, ...floors: string[]): string {
  const hardest = Math.min(course.heat, floors.length - 1);
  return floors[Math.max(hardest - Number(course.dice.chance(35)), 0)];
}

/** A ledge with fruit on it, out of the way of what is below. */
function refuge(course: Course, right: number): void {
  course.put(right, course.reach.climb - 1, "===");
  course.put(right, course.reach.climb, "ooo");
}

export const beetles: Piece = (course) => {
  const floor = floorFor(
    course,
    ".....G..",
    "....G...G.",
    "...G...G.",
    "...G..G..G.",
    "..G.G..G.",
    "..G.G.H.G.",
  );
  const hasRefuge = course.dice.chance(50);
  pen(course, floor, () =>
    hasRefuge ? refuge(course, 3) : course.arc(floor.length - 1, course.reach.climb),
  );
};

export const hedgehogs: Piece = (course) => {
  const floor = floorFor(course, "......H..", ".....H..", "....H....H.", "....H.^...H.", "...H..^^..H..");
  pen(course, floor, () => (course.heat < 3 ? refuge(course, 3) : course.put(5, course.reach.climb, "ooo")));
};

/** They sit on a mound or in a pond, far enough in that none notices her at a checkpoint. */
export const frogs: Piece = (course) => {
  course.step();
  course.ground("..o..");
  pen(course, floorFor(course, "...J...", "..J.....", "..J...J.", "..J..J..", ".J..J..J."));
};

export const boars: Piece = (course) => {
  const floor = floorFor(
    course,
    "..........R.",
    "........R..",
    "..o.o.....R...",
    "......R....R.",
    ".....R..^...R.",
  );
  pen(course, floor, () => (course.heat < 3 ? refuge(course, 4) : course.arc(7, course.reach.climb)));
};

export const pods: Piece = (course) => {
  if (course.heat < 3 || course.isSafe)
    return pen(course, "..........P.", () => course.arc(9, course.reach.climb));
  course.step();
  course.ground("...");
  for (const floor of byHeat(course, [], [], [], ["....P"], ["...", "...P"], ["..", "...P"])) {
    course.leap(0);
    course.ground(floor);
  }
  course.step(1);
  course.ground("..");
};

/** The branch is above the top of her jump. */
export const squirrels: Piece = (course) => {
  const floor = floorFor(
    course,
    "...o...o...",
    ".o...o...o.",
    "..o...o..o..",
    "..o..^..o..",
    "...^...o...^...",
  );
  pen(course, floor, () => {
    course.put(1, course.reach.wall, "=".repeat(floor.length - 2));
    course.put(4, course.reach.wall + 1, course.heat >= 4 ? "Q.....Q" : "..Q");
  });
};

export const crows: Piece = (course) => {
  const perch = (right: number) => {
    course.put(right, course.reach.wall - 1, "=");
    course.put(right, course.reach.wall, "V");
  };
  if (course.heat < 3 || course.isSafe) return pen(course, "....o...o....", () => perch(8));
  course.ground("...");
  for (let stone = 0; stone < byHeat(course, 1, 1, 1, 1, 2); stone++) {
    course.leap();
    perch(3);
    course.ground(bare(4));
  }
  course.leap();
  course.ground("...");
};

/** Bees are stepping stones, which at the greatest heats bob up and down. */
export const bees: Piece = (course) => {
  const width = () => Math.max(course.share(course.reach.bounce), 2);
  for (let bee = 0; bee < byHeat(course, 1, 1, 2, 2, 2, 3); bee++) {
    course.gap(bee === 0 ? Math.min(width(), course.share(course.reach.jump(0))) : width() - 1);
    course.put(0, -1, "B");
    course.put(0, 2, "o");
    if (course.heat >= 4 && !course.isSafe && course.dice.chance(50)) course.put(0, -2, ":");
    course.gap(1);
  }
  course.gap(width());
  course.ground(bare(4));
};
