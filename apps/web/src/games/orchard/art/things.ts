import type { Art } from "tick-arcade/embed";
import { apart, digits, drawn, type Placed, stacked } from "./drawing.ts";
import { crown } from "./plants.ts";
import { crumbly, peach } from "./tiles.ts";

const cap = `
  ..RRRRRRRRRR..
  .RIwIRRRRRRRr.
  RRRRRRRRRRRrrm
  .mmmmmmmmmmmm.`;

/** A spring with so many turns to its coil. */
function spring(turns: number): string {
  const coil = Array.from({ length: turns }, (_, turn): Placed => ["weeeDD..\n..dddNNd", 3, 4 + 2 * turn]);
  return stacked(14, 6 + 2 * turns, ...coil, [cap, 0, 0], ["BssssssssssB\nbBBBBBBBBBbb", 1, 4 + 2 * turns]);
}

const post = (height: number) => drawn(3, height, (x, y) => (y % 7 === 5 ? "Bba" : "sBb")[x]);

const [unlit, ...lit] = apart(`
  ...d... ...d... ...d...
  ..DDd.. ..OOo.. ..OOo..
  .DDddN. .OOoou. .OOoou.
  .dnnnN. .oyyyu. .oywyu.
  .dnNnN. .oywyu. .owwwu.
  .dnNnN. .owwwu. .oywyu.
  .dnnnN. .oyOyu. .oyOyu.
  .DddNN. .Ooouu. .Ooouu.`);
const [limp, ...flying] = apart(`
  .....Dd ...RRRR RR..RRR
  .....Dd RRRIIRR .RRRIIR
  ....DDd .RRRRRr ..rRRRr
  ....Ddd ...rrrr ....rrr
  .....d. ....... .......`);

function lampPost(lamp: string, pennant: string): string {
  const arm = "sssssssssB\nbbbbbbbbbb";
  const foot = ".eeeDD.\neDDDDdd\nDDdddNN";
  return stacked(19, 30, [pennant, 0, 6], [post(29), 7, 0], [arm, 7, 2], [lamp, 12, 4], [foot, 5, 27]);
}

const bell = `
  ....oo....
  ...yOOo...
  ..ywOOOo..
  ..ywOOOo..
  ..yOOOOo..
  .yyOOOOoo.
  yOOOOOOoou
  .uuuuuuuu.`;
const basket = drawn(20, 8, (x, y) => {
  if (Math.abs(x - 9.5) > 10 - y / 2.5) return undefined;
  return y === 0 ? "c" : y === 1 ? "b" : ((x >> 1) + y) % 2 ? "s" : "B";
});

/** An arch in fruit, with the harvest bell over a full basket. */
function arch(swing: number): string {
  const fruit = [
    [12, 37],
    [22, 37],
    [17, 34],
  ].map(([x, y]): Placed => [peach, x, y]);
  const leaves = [
    [-1, 7],
    [23, 7],
    [11, 0],
  ].map(([x, y], seed): Placed => [crown(23, 19, seed, 4), x, y]);
  const rope = "s\ns\ns\ns\ns\ns";
  return stacked(
    44,
    52,
    [post(34), 3, 18],
    [post(34), 38, 18],
    [rope, 22, 15],
    ...leaves,
    ["bb", 21 - swing, 28],
    [bell, 17 + swing, 20],
    ...fruit,
    [basket, 12, 44],
  );
}

const liftEnd = ".eeeD\neDwDd\neDDdd\nDDDdd\nDdwdN\n.dNNN";
const planks = drawn(46, 6, (x, y) => (x % 12 === 11 && y > 0 ? "b" : "cssBBb"[y]));
const wheels = apart(`
  .DDDD. .DDDD.
  DdOOdN DOddON
  DdOOdN DdOOdN
  .NNNN. .NNNN.`);

/** What stands in a level, and is no enemy. */
export const things: Record<string, Art> = {
  goal: {
    pixels: [0, 1, 0, -1].map(arch),
    colours: digits("f", "g", "#62bd4e", "G", "b", "B", "R"),
    frameMs: 240,
    upright: true,
    trail: { sparks: "Oy", count: 1, speed: 8, scatter: 18, gravity: -40 },
  },
  checkpoint: { pixels: lampPost(unlit, limp), upright: true },
  "checkpoint:reached": {
    pixels: lit.map((lamp, frame) => lampPost(lamp, flying[frame])),
    frameMs: 180,
    upright: true,
    trail: { sparks: "oy", count: 1, speed: 5, scatter: 3, gravity: -50, offset: [6, 6] },
  },
  spring: spring(1),
  "spring:sprung": { pixels: [5, 6, 3, 2].map(spring), frameMs: 50, countdown: true },
  lift: {
    pixels: wheels.map((wheel) =>
      stacked(48, 10, [wheel, 21, 6], [planks, 1, 0], [liftEnd, 0, 0], [liftEnd, 43, 0]),
    ),
    anchor: "centre",
    offset: [0, -2],
    upright: true,
  },
  clod: {
    pixels: [1, 0, 1, 2].map((left) => stacked(18, 16, [crumbly, left, 0])),
    frameMs: 45,
    anchor: "centre",
    outline: false,
  },
  "clod:shake": { trail: { crumbs: "Bs", count: 1, speed: 14, gravity: 200, scatter: 5 } },
  "clod:gone": ".",
};
