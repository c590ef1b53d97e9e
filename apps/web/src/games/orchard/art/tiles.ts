import type { Art } from "tick-arcade/embed";
import { digits, drawn, stacked } from "./drawing.ts";

const CELL = 16;

export const peach = `
  .....bGG..
  ....bgGGg.
  ..ppb.Rr..
  .pcSpRRRr.
  pcSppRpRRr
  pSpppRpRRr
  OpppRppRRr
  OOppRpRRrr
  .OppRRRrr.
  ...pRrr...`;

export const crumbly = `
  .kkkkkkkkkkkkkk.
  kccccccbcccccssk
  kcssssBbcssssBBk
  kcsssBbcssssBBbk
  kssBBbbssssBBbak
  kbbbbacbbBBbbcsk
  kcccbcccsbbacsBk
  kcssBbcssssbssBk
  kcssBbcssssBbBbk
  ksBBbbsssBBBbbak
  kbbbacbBBBbbccsk
  kccsscbbbbacssBk
  kcsssBbccsbssBBk
  ksBBBbbsBBbBBBbk
  kbbbbakbbbakbbak
  .kkkkk.kkkk.kkk.`;

const thorns = `
  ...k.......k....
  ..kwk.....kwk...
  ..kwk..k..kwk...
  ..kwek.kk.kwek..
  .kweDkkwkkweDk..
  .kweDkkwekweDk.k
  kkeeDdkeDkeeDdkw
  kweDDdkeDkeDDdke
  mrrmmrrmmrrmmrrm
  kmmkkmmkkmmkkmmk`;

const LEDGE = `
  .kkkkkkkkkkkkkk. .kkkkkkkkkkkkkkk kkkkkkkkkkkkkkkk kkkkkkkkkkkkkkk.
  k44444444444444k k444444444444444 4444444444444444 444444444444444k
  k43433333343333k k434333333433333 3433333433334333 333433333333433k
  k22222221222222k k222222222212222 2222122222222222 222222212222222k
  k11111111111111k k111111111111111 1111111111111111 111111111111111k
  .kk21kkkkkk21kk. .kkk221kkkkkkkkk kkkkkkkkkkkkkkkk kkkkkkkkk221kkk.
  ..k11k....k11k.. ...k21k......... ................ .........k21k...
  ...kk......kk... ....kk.......... ................ ..........kk....${`\n${Array(4).fill(".".repeat(CELL)).join(" ")}`.repeat(8)}`;

/** A ledge in four colours, darkest first. */
export const ledge = (...colours: string[]): Art => ({
  pixels: LEDGE,
  colours: digits(...colours),
  join: "row",
});

/** A row of beads from the middle of a cell to each side that the track goes on from, with a knob where it ends. */
function track(_: unknown, sides: number): string {
  const isEnd = (sides & (sides - 1)) === 0;
  return drawn(CELL, CELL, (x, y) => {
    const [across, down] = [x - 7.5, y - 7.5];
    if (isEnd && Math.hypot(across, down) < 3) return Math.hypot(across, down) < 1.6 ? "c" : "a";
    const isUpright = Math.abs(across) < 1 && sides & (down < 0 ? 1 : 4) && (y + 1) % 4 < 2;
    const isLevel = Math.abs(down) < 1 && sides & (across > 0 ? 2 : 8) && (x + 1) % 4 < 2;
    return isUpright || isLevel ? (y % 2 ? "c" : "a") : undefined;
  });
}

const glinting = (left: number, top: number) => stacked(10, 10, [peach, 0, 0], [".w.\nwww\n.w.", left, top]);
const isDash = (along: number) => along % 4 === 1 || along % 4 === 2;

/** The tiles that are alike in every world. */
export const tiles: Record<string, Art> = {
  fruit: { pixels: [...Array(10).fill(peach), glinting(1, 3), glinting(5, 5)], frameMs: 110, hovers: true },
  spikes: stacked(CELL, CELL, [thorns, 0, 6]),
  track: { pixels: Array.from({ length: 16 }, track), join: "grid" },
  crumbly: { pixels: crumbly, outline: false },
  // The clod that shakes in its place is an entity.
  cracked: ".",
  crumbled: {
    pixels: drawn(CELL, CELL, (x, y) =>
      (x % 15 === 0 && isDash(y)) || (y % 15 === 0 && isDash(x)) ? "x" : undefined,
    ),
    colours: { x: "#ffe7b880" },
  },
};
