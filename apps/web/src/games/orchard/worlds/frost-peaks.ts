import type { Theme } from "tick-arcade/embed";
import { digits } from "../art/drawing.ts";
import { snow } from "../art/ground.ts";
import { aurora, fir } from "../art/plants.ts";
import { ledge } from "../art/tiles.ts";
import { northernLights } from "./tunes.ts";

/** The third world: mountains on a winter's night. */
export const frostPeaks: Theme = {
  levels: 4,
  music: northernLights,
  backdrop: [
    {
      sky: ["#0b0c2c", "#161c52", "#233a7c", "#35649e", "#5c9cba"],
      stars: 420,
      orb: { colour: "#f2f6ff", x: 0.2, y: 0.17, radius: 0.05 },
    },
    {
      pixels: aurora(320, 96),
      colours: digits("#9a6cf01c", "#58b4e030", "#48e8c050", "#8cffc884"),
      height: 0.55,
      scroll: 0.02,
      drift: 3,
    },
    {
      hills: ["#31498c", "#4a7cac"],
      light: "#4c6cb0",
      snow: "#c4dcfa",
      peaks: true,
      height: 0.48,
      swell: 0.19,
      scroll: 0.06,
    },
    {
      hills: ["#263a78", "#3c68a0"],
      light: "#3c58a0",
      snow: "#9cbcec",
      peaks: true,
      height: 0.35,
      swell: 0.1,
      scroll: 0.14,
    },
    {
      hills: ["#4a6cac", "#2e4a88"],
      light: "#7c9fd8",
      height: 0.22,
      swell: 0.045,
      scroll: 0.32,
      count: 30,
      standing: {
        pixels: [fir(17, 30, 3), fir(13, 22, 3), fir(21, 40, 4)],
        colours: digits("#203470", "#27427e", "#5477b8", "#7c9fd8", "#203470"),
      },
    },
    {
      hills: ["#22346c", "#161e4c"],
      light: "#48649f",
      height: 0.11,
      swell: 0.035,
      scroll: 0.56,
      count: 10,
      standing: {
        pixels: [fir(49, 104, 6), fir(29, 56, 4), fir(39, 78, 5)],
        colours: digits("#131c48", "#182a58", "#36508c", "#5272ac", "#131c48"),
      },
    },
    { weather: { pixels: "x", colours: { x: "#c4dcfa" } }, count: 30, scroll: 0.5, drift: 6, fall: 12 },
    { weather: "we\nee", count: 16, scroll: 0.9, drift: 12, fall: 24 },
  ],
  tiles: {
    ground: {
      material: "crystal",
      colours: ["#191a44", "#39468a", "#5064aa", "#6c88c8", "#b4e4f8"],
      trim: snow,
      trimColours: ["#7c8cd0", "#a8c0f0", "#dceafc", "#ffffff"],
    },
    ledge: ledge("t", "T", "q", "w"),
  },
  decor: {
    on: ["ground"],
    share: 0.45,
    standing: `
      ............ ....w....... ............ ............
      ............ ...wew...... ............ ............
      ............ ..B.B.R..... ............ ......ww....
      ............ .RB.B.B..... ............ ....wwwwe...
      ............ ...BBB...... ..e...e..... ....DDDdde..
      ....www..... ....B....... ..D.e.D..... ...DDdddNd..
      ..wwwwwee... ...wwe...... ...DDD...... ..wwwddNwee.`,
    hanging: {
      colours: { L: "#a8c0f0b0", l: "#6c88c8b0" },
      pixels: `
        .LLl..LLl... ...LLl...Ll. Ll....LLl...
        .LLl...Ll... ...LLl...L.. L.....LLl...
        ..L....L.... ....Ll...... .......L....
        ..L......... ....L....... ............`,
    },
  },
};
