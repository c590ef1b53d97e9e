import type { Art } from "tick-arcade/embed";
import { apart, drawn, type Placed, stacked } from "./drawing.ts";
import { dazed, warning } from "./pests.ts";

/** An oval in shades from light to dark, lit from the top left. */
function oval(width: number, height: number, shades: string): string {
  return drawn(width, height, (x, y) => {
    const [across, down] = [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1];
    if (Math.hypot(across, down) > 1.03) return undefined;
    const shade = Math.hypot(across + 0.25, down + 0.6) / 1.7 + ((x + y) % 2) * 0.04;
    return shades[Math.min(Math.floor(shade * shades.length), shades.length - 1)];
  });
}

/** A row of points, which says not to land here. */
const prickles = (count: number, tip: string, root: string) =>
  drawn(4 * count, 6, (x, y) => (Math.abs((x % 4) - 1.25) < 0.3 + y / 3 ? (y < 3 ? tip : root) : undefined));

const [glaring, shut] = apart(`
  kk.... k...k.
  .kkkk. .k.k..
  .wwrkk ..k...
  .wwrw. .k.k..
  ..ww.. k...k.`);

const ivory = "....w\n...ww\n...wc\nc.wwc\nwwwc.\n.cc..";
const hoof = "bbba\nbbba\nbbaa\nbbaa\nnnnn\nnnnn";

/** His bristles lie flat while he is dazed. */
function tusk(stride: number, nod = 0, eye = glaring): string {
  const bristles: Placed[] = eye === shut ? [] : [[prickles(5, "w", "D"), 4, 0]];
  return stacked(
    38,
    28,
    ...[6 - stride, 11 + stride, 19 - stride, 24 + stride].map((left): Placed => [hoof, left, 22]),
    ["a..\n.aa\na.a", 0, 10],
    ...bristles,
    [oval(28, 20, "sBbbba"), 2, 4 + (nod >> 1)],
    [oval(17, 16, "eDDdd"), 17, 6 + nod],
    ["aa..\naIa.\naIia\n.aia", 19, 4 + nod],
    [oval(7, 8, "IIii"), 31, 12 + nod],
    ["m.m\nm.m", 34, 15 + nod],
    [eye, 25, 9 + nod],
    [ivory, 26, 15 + nod],
  );
}

const warts = "O.......O\n....O....\n.........\n..O....O.";
const toes = "..ooooo..\n.oo.oo.oo";

/** His thorns are drawn in while he pants. */
function toad(height: number, throat: number, eye = glaring, reach = 0): string {
  const top = 30 - reach - height;
  const thorns: Placed[] = eye === shut ? [] : [[prickles(4, "w", "r"), 5, top - 3]];
  return stacked(
    36,
    30,
    ...thorns,
    [oval(33, height, "VvvvNN"), 1, top],
    [oval(14, throat, "ccSs"), 20, 29 - reach - throat],
    [warts, 7, top + 4],
    [oval(12, 10 + reach, "VvNN"), 1, 19 - reach],
    [toes, 2, 28],
    [toes, 17, 28 - reach],
    [oval(10, 9, "VVvv"), 21, top - 2],
    [eye, 23, top],
    [
      eye === shut ? "nnnnnnnnnnnn\n......RRRR..\n......RRRr..\n.......Rr..." : ".nnnnnnnnnnn\nn...........",
      22,
      top + 9,
    ],
  );
}

const [staring, closed] = apart(`
  zz..........zz ..............
  .zzzz....zzzz. .z..z....z..z.
  .OOkkz..zkkOO. ..zz......zz..
  .OykkO..OkkyO. ..zz......zz..
  ..OOO.oo.OOO.. .z..z.oo.z..z.
  ......oo...... ......oo......
  ......u....... ......u.......`);
const speckles = "l...l...l\n.........\n..l...l..\n.........\nl...l...l";

/** Both wings, with their tips raised by `lift`; or folded, with no `span`. */
function wings(span: number, lift: number): string {
  return drawn(52, 30, (x, y) => {
    const out = (Math.abs(x - 25.5) - 8) / span;
    const below = y - 13 + lift * out;
    const depth = 13 - 8 * out * out - (x % 3);
    if (out < 0 || out > 1 || below < 0 || below > depth) return undefined;
    return below < 3 ? "w" : below > depth - 3 ? "l" : "L";
  });
}

/** Her crest of ice is gone while she is stuck. */
function owl(span: number, lift: number, face = staring): string {
  const crest: Placed[] = face === closed ? [] : [[prickles(4, "w", "L"), 18, 0]];
  return stacked(
    52,
    30,
    [wings(span, lift), 0, 0],
    ...crest,
    [oval(24, 25, "wwweeD"), 14, 4],
    [speckles, 22, 18],
    [face, 20, 9],
    ["OOO....OOO\nO.O....O.O", 21, 28],
  );
}

const dust = { smoke: "ew", count: 2, speed: 16, atFeet: true };
const owlFlying = { pixels: [12, 3, -5, 3].map((lift) => owl(17, lift)), frameMs: 100 };
const owlWarning = warning(owl(14, 13), 52, 30);

/** A wall of driving snow, as tall as any window, whose billows roll down its front. */
function blizzard(roll: number): string {
  const [width, height] = [176, 416];
  return drawn(width, height, (x, y) => {
    const billow = 10 * Math.abs(Math.sin(((y - 8 * roll) * Math.PI) / 32));
    const depth = width - 11 + billow - x;
    if (depth < 0) return undefined;
    const isStreak = (y * 37) % 11 === 0 && (x - 12 * roll + y * 13 + 48) % 48 < 14;
    return depth < 6 || isStreak ? "w" : depth < 16 ? "x" : "h";
  });
}

const gust = `
  ....wwww........
  ..wwwwwwww.ww...
  .wwweewwwwwwwww.
  wwweLLewwweewwww
  wweLwwLwweLLewww
  .wweLewwwwwLwww.
  ..eewwweeewwee..
  L..L.eee..ee..L.`;
const storm = {
  pixels: [0, 1, 2, 3].map(blizzard),
  offset: [-76, 0],
  colours: { x: "#e6efffee", h: "#c4d6f5d8" },
  outline: false,
  upright: true,
  anchor: "centre",
};

/** The three bosses, what they send, and the blizzard. */
export const bosses: Record<string, Art> = {
  tusk: { pixels: [tusk(0), tusk(0, 1)], frameMs: 500 },
  "tusk:roar": { pixels: [tusk(0, -2), tusk(1, -1)], frameMs: 80 },
  "tusk:warn": warning(tusk(2, 3), 38, 28),
  "tusk:charge": { pixels: [tusk(2, 2), tusk(0, 3), tusk(-2, 2)], frameMs: 60, trail: dust },
  "tusk:dazed": dazed(tusk(-1, 4, shut), 38, 28),
  "tusk:reel": { pixels: tusk(1, -1, shut), flickers: true },
  toad: { pixels: [toad(22, 9), toad(22, 11)], frameMs: 400 },
  "toad:roar": { pixels: [toad(23, 10), toad(24, 14)], frameMs: 90 },
  "toad:warn": warning(toad(17, 7), 36, 30),
  "toad:jump": toad(21, 8, glaring, 4),
  "toad:dazed": dazed(toad(20, 9, shut), 36, 30),
  "toad:reel": { pixels: toad(22, 9, shut), flickers: true },
  owl: owlFlying,
  "owl:warn": owlWarning,
  "owl:crouch": owlWarning,
  "owl:dive": { pixels: owl(7, 13), trail: { sparks: "Lw", count: 2, speed: 14, scatter: 8 } },
  "owl:charge": { pixels: owl(17, 1), trail: dust },
  "owl:dazed": dazed(stacked(44, 30, [owl(12, -10, closed), -4, 2]), 44, 30),
  "owl:reel": { pixels: owl(14, 3, closed), flickers: true },
  icicle: {
    pixels: drawn(6, 15, (x, y) => (Math.abs(x - 2.5) < 3.2 - y / 5.5 ? "wwqLLl"[x] : undefined)),
    trail: { sparks: "Lw", count: 1, speed: 4 },
  },
  tremor: {
    pixels: [0, 1].map((low) =>
      stacked(12, 11, [oval(12, 12, "csBb"), 0, 4 + low], [prickles(3, "w", "s"), 0, low]),
    ),
    frameMs: 70,
    trail: { crumbs: "Bs", count: 1, speed: 30, gravity: 300, atFeet: true },
  },
  blizzard: gust,
  "blizzard:warn": { ...storm, frameMs: 140 },
  "blizzard:blow": { ...storm, frameMs: 70 },
};
