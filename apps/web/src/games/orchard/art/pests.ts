import type { Art } from "tick-arcade/embed";
import { apart, type Placed, stacked } from "./drawing.ts";

/** Shown over whatever is about to attack. */
export const alarm = "yw\nyy\nOO\n..\nOO";
export const stars = apart(`
  .y........ ....O...y. ........O.
  ywy...O... .......ywy ...y......
  .y........ ........y. ..ywy.....`);

/** A pose that trembles under the alarm. */
export function warning(pose: string, width: number, height: number): Art {
  const frame = (left: number) => stacked(width + 2, height + 7, [pose, left, 7], [alarm, width >> 1, 0]);
  return { pixels: [frame(0), frame(2)], frameMs: 60 };
}

/** A pose with stars that circle over it. */
export function dazed(pose: string, width: number, height: number): Art {
  const frame = (ring: string) => stacked(width, height + 4, [pose, 0, 4], [ring, width - 12, 0]);
  return { pixels: stars.map(frame), frameMs: 110 };
}

const hedgehog = `
  ....w..w..w.....
  .w..ew.ew.ew....
  .ewabeabeabe.w..
  ..abbabbabbaew..
  weabBabBabBab...
  .abbabbabbascc..
  weaBabBabBsccckc
  .abbabbabascckcc
  weabBabBasccccck
  ..aabaabassIccs.`;
const paws = apart(`
  ...ss....ss. .....ss.ss..
  ..ss......ss .....ss..ss.`);

const [frog, frogCrouching, frogLeaping] = apart(`
  ........GG..GG.. ................ .........GG..GG.
  .......GwkGGwkG. ................ ........GwkGGwkG
  .......GwkGGwkG. ................ ......GGGwkGGwkG
  ....GGGGGGGGGGG. ........GG..GG.. .....GyGGGGGGGGG
  ..GGyGGGGGGGGGGG .......GwkGGwkG. ....GGGGgGGffffG
  .GyGGGgGGGfffffG ...GGGGGwkGGwkG. ....GGgGGGcccc..
  .GGGgGGGGccccc.. .GGyGGGGGGGGGGGG ...ggGGGGcccGG..
  gGGGGGgGGccccc.. GyGGgGGgGGfffffG ..gggggccc...GG.
  ggGGGggGGcccc... gGGGGGgGccccccc. ..ggg.gg........
  gggggggGG.cGG... ggGGGggGcccccccc .gg..gg.........
  .fggggfGG..GG... fgggggfGGccGGcc. .gg.gg..........
  ..ooooo.ooo.ooo. ..ooooo.ooo.ooo. oo..oo..........`);

const bee = `
  .....OOaaOOOaa......
  ...OyyaayyyaaOOOO...
  ..OyyOaaOyOaaOyyOO..
  .aOOOaaOOOOaaOOwkO..
  eaOOOaaOOOOaaOOwkOO.
  .aoOOaaOOOOaaOOOOIO.
  ..oooaaoOOoaaoOOaa..
  ...oooaaoooaaoooo...
  .....ooaaoooaa......
  ......a..a..a.......`;
const wings = apart(`
  .qww..ww... ...........
  qwwwqwwww.. ...........
  .qwwqwwq... qwwwq.qwww.
  ...qqqq.... .qqwwqwwq..`);
const buzzing = wings.map((pair) => stacked(20, 13, [bee, 0, 3], [pair, 4, 0]));

const boar = `
  .....a.a.a.aa.....
  ...aababababIa....
  ..abbBbbBbbbIab...
  aabBBbbBbbbbbbbb..
  .abBbbbbbbbbwkbb..
  .abbbbbbbbbbwkbbII
  .abbbbbbbbbbbbwbIi
  .aabbbbbbbabbbwbii
  ..aabbbbbaabbwwb..
  ...aaaaaaaaaaaa...`;
const trotters = apart(`
  ...bb.a...bb.a.. ..bb..a...a.bb.. ....bba...abb...
  ...bb.a...bb.a.. .bb..a...a...bb. .....bb...bb....
  ...nn.n...nn.n.. nn............nn .....nn..nn.....`);
const [boarStanding, ...boarRunning] = trotters.map((legs) => stacked(18, 13, [legs, 0, 10], [boar, 0, 0]));

const [pod, podSwollen] = apart(`
  ..gG............ .gG.............
  .g.gGg.......... g.gGgiii........
  ...iiiii........ ..iiIIiiii......
  ..iIIiiii....... .iIIikiikii.....
  ..iIwkiwki...... .iIiiikkiiii....
  .iIiwkiwki...... iIiiiiiiiiiii...
  .iIiiiiiiii..... iIiiiimmGGGmi...
  .iiiiimmmmi..... iiiiimmGyGGGm...
  .iiiimGyGmi..... iiiiimmGGGGgm...
  .miiimGGgmi..... miiiiimmgggmi...
  .miiiimmmi...... mmiiiiimmmmii...
  ..mmiiiiii..gG.. .mmiiiiiiiim.gG.
  Gg.mmmiim..gGg.. Gg.mmmmiimm.gGg.
  .gGggmmmgggg.... .gGggmmmmgggg...`);

const squirrel = `
  .DDee...........
  DeeeeD....D..D..
  DeDDeeD...DDDD..
  Dd.dDeD..DeeDDD.
  ...dDeD..DeDDkD.
  ..dDeeD..DDDDkDk
  .dDeeD..dDDDwww.
  .dDeD..dDDDww...
  .dDeD.dDeDwww...
  .dDDDdDeDDwwDD..
  ..dDDdDDDDwww...
  ...dddDDDdww....`;
const nut = "..w.w..\nw.GGG.w\n.GyGGg.\nwGGbBgw\n.GgbBg.\nw.ggg.w\n..w.w..";
const scampering = (feet: string, ...more: Placed[]) =>
  stacked(18, 14, [feet, 3, 12], [squirrel, 0, 0], ...more);
const squirrelFeet = paws.map((pair) => pair.replaceAll("s", "d"));

const [crow, crowCawing, ...crowFlying] = apart(`
  .........NNN.... ..v......NNN..OO ..vv............ ................
  ........NvvNN... .vNv....NvvNNOO. .vNNv........... ................
  ........NNwrNOO. .vNNv...NNwrNO.. ..vNNv....NNN... ..........NNN...
  ........NNNNNOOO ..vNNv..NNNNNoo. ...vNNv..NvvNN.. .........NvvNN..
  .....NNNNNNNN... ...vNNNNNNNNN.oo ....NNNNNNNwrNOO N...NNNNNNNwrNOO
  ...NNvvvNNNNN... ...NNNNNNNNNN... NNNNNNNNNNNNNNO. NNNNNvvvNNNNNNO.
  NNNNvNNNvNNNN... NNNNNNNNNNNNN... .nNNNNNNNNNNn... .nNNvNNNvNNNn...
  .nNNNNNNvNNn.... .nNNNNNNNNNn.... n..nnNNNNNnn.... ...vNNNvNNnn....
  ...nnnnnNnn..... ...nnnnnNnn..... .....nnnnn...... ..vNNNvnnn......
  .....nnnn....... .....nnnn....... ....oo.......... ..vNNv..........
  ......o.o....... ......o.o....... ................ ..vNv...........
  ......oooo...... ......oooo...... ................ ..vv............`);

/** The pests that came after the beetle, and what they throw. */
export const pests: Record<string, Art> = {
  hedgehog: { pixels: paws.map((feet) => stacked(16, 12, [feet, 1, 10], [hedgehog, 0, 0])), frameMs: 110 },
  frog,
  "frog:warn": warning(frogCrouching, 16, 12),
  "frog:jump": frogLeaping,
  bee: { pixels: buzzing, frameMs: 50 },
  "bee:dazed": { pixels: buzzing, frameMs: 30, offset: [0, -3] },
  boar: boarStanding,
  "boar:warn": warning(boarRunning[1], 18, 13),
  "boar:charge": {
    pixels: boarRunning,
    frameMs: 70,
    trail: { smoke: "ew", count: 1, speed: 12, atFeet: true },
  },
  "boar:dazed": dazed(boarStanding, 18, 13),
  pod,
  "pod:warn": warning(podSwollen, 16, 14),
  squirrel: scampering(squirrelFeet[1]),
  "squirrel:walk": { pixels: squirrelFeet.map((feet) => scampering(feet)), frameMs: 70 },
  "squirrel:warn": warning(scampering(squirrelFeet[1], [nut, 11, 7]), 18, 14),
  crow,
  "crow:warn": warning(crowCawing, 16, 12),
  "crow:swoop": { pixels: crowFlying[0], trail: { crumbs: "Nv", count: 1, speed: 8 } },
  "crow:fly": { pixels: crowFlying, frameMs: 100 },
  pea: `
    ...GGGG...
    .GGyyGGGG.
    .GywyGGGg.
    GGyyGGGGgg
    GGGGGGGGgg
    GGGGGGGggg
    gGGGGGgggf
    .ggGggggf.
    .fgggggff.
    ...ffff...`,
  conker: {
    frameMs: 70,
    pixels: `
      .....w..... ..w.....w..
      .w..GGG..w. ...GGGGG...
      ..GGyGGGg.. w.GyGGbGg.w
      ..GyGGGbg.. .GyGGbBbgg.
      .GGGGGbBbg. .GGGGbBbgg.
      wGGGGbBBbgw .GGGGGbggg.
      .GGGGgbbgg. .gGGGggggg.
      ..gGggggg.. w.gggggff.w
      ..gggggff.. ...ggfff...
      .w..fff..w. ..w.....w..
      .....w..... ...........`,
  },
};
