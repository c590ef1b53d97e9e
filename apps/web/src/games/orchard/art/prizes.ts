import type { Art } from "tick-arcade/embed";
import { apart, stacked } from "./drawing.ts";

const pear = `
  .......b.GG...
  ......b.GGGg..
  .....yObgg....
  ....ywyOO.....
  ....ywOOO.....
  ....yyOOOo....
  ...yyOOOOo....
  ..yyOOOOOOo...
  .ywyOOOOOOOo..
  ywwyOOOOOOOoo.
  ywyOOOOOOOOoo.
  yyOOOOOOOOooo.
  OOOOOOOOOooou.
  .OOOOOOoooou..
  ..oooooouuu...`;

const cap = `
  ......aa......
  ....bBBabb....
  ..bBsBsBBbBb..
  .bsBsBBbBbBbb.
  bBBbBbBbbbbbab
  .aaaaaaaaaaaa.`;
const kernel = `
  .cssssssBB..
  .cwsssssBB..
  .ccssssBBB..
  ..cssssBB...
  ...sssBB....
  .....bb.....`;
const acorn = stacked(14, 12, [kernel, 1, 6], [cap, 0, 0]);

const [sycamore, ...whirling] = apart(`
  .qGG..........GGq. .................. ..................
  qGyGGG......GGGyGq .qGGGG......GGGGq. ......qG..Gq......
  GGGyGGG....GGGyGGG qGGyyGGGbbGGGyyGGq .....qGGbbGGq.....
  .gGGGyGG..GGyGGGg. .gggggg.BB.gggggg. ......ggBBgg......
  ..ggGGGBbbBGGGgg.. ........bb........ ........bb........
  ....gggsBBsggg.... .................. ..................
  .......bbbb....... .................. ..................`);
const sprout = "qG...Gq\nGGG.GGG\n.ggbgg.";

const bobbing = (pixels: string, width: number, height: number) => ({
  pixels: [0, 1, 2, 1].map((top) => stacked(width, height + 2, [pixels, 0, top])),
  frameMs: 170,
  anchor: "centre",
  upright: true,
});

/** The rare fruit and the powers, and how each power is worn. */
export const prizes: Record<string, Art> = {
  pear: { ...bobbing(pear, 13, 15), trail: { sparks: "yw", count: 1, speed: 10, scatter: 9 } },
  acorn: bobbing(acorn, 14, 12),
  sycamore: bobbing(sycamore, 18, 7),
  "power:cap": acorn,
  "power:wing": sycamore,
  "peach+cap": { pixels: cap, offset: [0, 12] },
  "peach+wing": { pixels: sprout, offset: [-6, 4], behind: true },
  "peach:glide+wing": { pixels: whirling, frameMs: 50, offset: [2, 16] },
};
