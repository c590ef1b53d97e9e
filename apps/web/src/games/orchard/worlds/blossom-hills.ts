import type { Theme } from "tick-arcade/embed";
import { digits } from "../art/drawing.ts";
import { turf } from "../art/ground.ts";
import { cloud, crown, tree } from "../art/plants.ts";
import { ledge } from "../art/tiles.ts";
import { firstLight } from "./tunes.ts";

const CLOUD = digits("#c3dcf6", "#dcecfb", "#f4f9ff", "#ffffff");

/** The first world: an orchard on a spring morning. */
export const blossomHills: Theme = {
  levels: 4,
  music: firstLight,
  backdrop: [
    {
      sky: ["#3f8fe6", "#6ab7f4", "#a5dcf8", "#e6f3e6", "#ffeccb"],
      orb: { colour: "#fffbe0", x: 0.8, y: 0.17, radius: 0.06 },
    },
    {
      pixels: [cloud(44, 1), cloud(60, 2)],
      colours: CLOUD,
      count: 5,
      height: 0.66,
      spread: 0.22,
      scroll: 0.03,
      drift: 2,
    },
    {
      hills: ["#8fb0e4", "#b9d6ee"],
      light: "#b4cdf3",
      snow: "#ffffff",
      peaks: true,
      height: 0.5,
      swell: 0.16,
      scroll: 0.06,
    },
    {
      pixels: [cloud(110, 3), cloud(84, 4)],
      colours: CLOUD,
      count: 5,
      height: 0.34,
      spread: 0.08,
      scroll: 0.1,
      drift: 3,
    },
    {
      hills: ["#93d3a6", "#a9dcc4"],
      light: "#c0ebb4",
      height: 0.36,
      swell: 0.07,
      scroll: 0.18,
      count: 22,
      standing: {
        pixels: [tree(16, 18, 1), tree(20, 22, 2), crown(14, 10, 3)],
        colours: digits("#6fb6a2", "#7dc3a3", "#93d3a6", "#b5e5b2", "#7fa59e", "#7fa59e"),
      },
    },
    {
      hills: ["#6fc07c", "#62b08e"],
      light: "#a2dd8a",
      height: 0.25,
      swell: 0.05,
      scroll: 0.34,
      count: 11,
      standing: {
        pixels: [tree(38, 44, 4), tree(30, 36, 5), tree(44, 50, 6)],
        colours: digits("#d88fb8", "#eeaac8", "#fcc8d8", "#ffe9ec", "#8c7f8e", "#a8949a"),
      },
    },
    {
      hills: ["#388764", "#1c4a52", "#142c40"],
      light: "#4a9c6a",
      height: 0.12,
      swell: 0.035,
      scroll: 0.56,
      count: 7,
      standing: {
        pixels: [tree(72, 92, 7, 7), crown(46, 26, 8), tree(58, 72, 9, 5), crown(34, 20, 10)],
        colours: digits("#38836c", "#459a6e", "#5cb272", "#86cd7e", "#55686a", "#74807a", "#dcb388"),
      },
    },
    {
      weather: { pixels: "Iw. .I. ... .w.\n.II .w. IwI I..", colours: { I: "#ffc4d8" } },
      count: 14,
      drift: 16,
      fall: 14,
    },
  ],
  tiles: {
    ground: {
      material: "earth",
      colours: ["#4a2630", "#7c4634", "#a8683e", "#cc8f54", "#ecc084"],
      trim: turf,
      trimColours: ["#1f6b45", "#3c9a4a", "#6cc44e", "#b4ec66"],
    },
    ledge: ledge("b", "B", "s", "c"),
  },
  decor: {
    on: ["ground"],
    share: 0.62,
    standing: `
      ............ ............ ...w........ ............ ............ ........y... ............
      ............ ............ ..wOw....... ............ ............ .......yoy.. ............
      ............ ......G..... ...w....I... ............ ............ ...L....y... ............
      ..G......... ...G..G..... ...g...IyI.. ............ .......G.... ..LwL...g... ............
      ..G..G...... ...G.Gg..G.. .G.g....I... ........G... .G.....G.G.. ...L..G.g... ....eeD.....
      G.gG.g...... ....Ggg.Gg.. ..Gg.G..g... ..G...G.g... .gG..G.gGg.. ...g...Gg... ...eDDDd.G..
      .ggggg...... ....ggggg... ...ggg..g... ..gg...gg... ..g..ggggg.. ...g....g... ...DDddd.g..`,
    hanging: `
      ..b.....b... ....g....... .b..........
      ..b....ab... ....gG...... .ab.....b...
      ..ab...a.... ...Gg....... ..a.....a...
      ...a........ ....g....... ............
      ............ ....gG...... ............`,
  },
};
