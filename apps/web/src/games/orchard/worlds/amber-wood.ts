import type { Theme } from "tick-arcade/embed";
import { digits } from "../art/drawing.ts";
import { turf } from "../art/ground.ts";
import { cloud, crown, tree } from "../art/plants.ts";
import { ledge } from "../art/tiles.ts";
import { ciderPress } from "./tunes.ts";

const windmill = `
  .22...........22.
  .222.........222.
  ..222.......222..
  ...222.....222...
  ....221...122....
  ......1.1.1......
  .......111.......
  ......11311......
  ......11111......
  ....221111122....
  ...22211111222...
  ..222.11111.222..
  .222.1117111.222.
  .22..1117111..22.
  .....1111111.....
  .....1111111.....
  ....111111111....
  ....117111711....
  ....111111111....
  ....111111111....
  ...11111111111...
  ...11111111111...`;

/** The second world: woods and mills at sunset, in autumn. */
export const amberWood: Theme = {
  levels: 4,
  music: ciderPress,
  backdrop: [
    {
      sky: ["#45357f", "#8a4a96", "#dd6a86", "#ff9f70", "#ffd98a"],
      stars: 30,
      orb: { colour: "#fff2c0", x: 0.66, y: 0.47, radius: 0.12 },
    },
    {
      pixels: [cloud(90, 5), cloud(52, 6), cloud(70, 7)],
      colours: digits("#ffb48a", "#f08a8a", "#c9668f", "#b05c96"),
      count: 6,
      height: 0.58,
      spread: 0.26,
      scroll: 0.04,
      drift: 2,
    },
    { hills: ["#d9798a", "#f6a582"], light: "#f59a88", peaks: true, height: 0.42, swell: 0.09, scroll: 0.07 },
    {
      hills: ["#b85c80", "#dc827c"],
      light: "#f29a7e",
      height: 0.34,
      swell: 0.06,
      scroll: 0.17,
      count: 15,
      standing: {
        pixels: [windmill, tree(16, 18, 1), crown(16, 11, 2), tree(20, 23, 3), tree(14, 17, 4)],
        colours: digits("#a5527c", "#b0587e", "#c4667e", "#e88a7c", "#a5527c", "#a5527c", "#ffe08a"),
      },
    },
    {
      hills: ["#8a436e", "#9c5070"],
      light: "#c8666c",
      height: 0.23,
      swell: 0.05,
      scroll: 0.33,
      count: 14,
      standing: {
        pixels: [tree(36, 48, 4), tree(28, 36, 5), tree(44, 56, 6)],
        colours: digits("#95466c", "#b5546a", "#d86e66", "#f29a68", "#733a66", "#8a436e"),
      },
    },
    {
      hills: ["#522c58", "#38224a"],
      light: "#7c3c5c",
      height: 0.11,
      swell: 0.035,
      scroll: 0.56,
      count: 7,
      standing: {
        pixels: [tree(84, 132, 11), crown(48, 26, 8), tree(64, 98, 12), crown(36, 22, 10)],
        colours: digits("#5e2e58", "#80385a", "#a84a54", "#d2704e", "#472850", "#643558"),
      },
    },
    { weather: "oO. .o. ... .O.\n.uo .O. uoO ou.\n... .u. ... ...", count: 20, drift: 26, fall: 22 },
  ],
  tiles: {
    ground: {
      material: "cobble",
      colours: ["#2a1830", "#59363f", "#86584e", "#b3805e", "#e0b07c"],
      trim: turf,
      trimColours: ["#8f3434", "#d2622e", "#f59c32", "#ffd862"],
    },
    ledge: ledge("m", "u", "o", "y"),
  },
  decor: {
    on: ["ground"],
    share: 0.55,
    standing: `
      ............ ............ ..y......... ............ ............ ............
      ............ ............ ..O...y..... ............ ....ssB..... ............
      ............ ............ ..O.y.O..... ............ ..sscsBBb... ......O.....
      ............ .......O.... ..o.O.O..... ............ ..BBBBbbb... ...O..o.....
      ..O......... .O.....O.O.. ..o.O.o..... ............ ....ce..sB.. ...o.Oo..O..
      O.oO.o...... .oO..O.oOo.. ...oo.o..... ....Oo.r.... ....ce.sBBb. ....Ooo.Oo..
      .ouuou...... ..u..uuouu.. ...uuu...... ..roOuoOur.. ....ce..c... ....uuouu...`,
    hanging: `
      ..u.....u... ....u....... .a..........
      ..uo...ou... ....uo...... .ab.....u...
      .ru....u.... ...ru....... ..a.....uO..
      ..u......... ....u....... ............
      ..O......... ....uO...... ............`,
  },
};
