import type { Motif } from "./motifs.ts";
import type { Sky } from "./sky.ts";

/** A place, as data. Colours are characters of the palette. */
export interface Scenery extends Sky {
  /** The colour that hills take as they come nearer. */
  readonly land: string;
  /** The colour of windows, fruit and whatever else glows. */
  readonly glow: string;
  /** What stands on the middle and the near hills. */
  readonly motifs: readonly [Motif, Motif];
  /** What hangs from the roof of a cave. Without it there are clouds. */
  readonly roof?: Motif;
  /** The share of the view, from the bottom, that is water and mirrors the rest. */
  readonly lake?: number;
}

const orb = (colour: string, x: number, y: number, radius: number) => ({ colour, x, y, radius });

/** The places that levels are set in. */
export const places = {
  orchard: {
    seed: 1,
    sky: "nNvips",
    stars: 30,
    orb: orb("c", 0.72, 0.47, 0.074),
    land: "N",
    glow: "p",
    motifs: ["orchard", "orchard"],
  },
  village: {
    seed: 2,
    sky: "nzlVI",
    stars: 90,
    orb: orb("c", 0.22, 0.2, 0.043),
    land: "z",
    glow: "O",
    motifs: ["village", "orchard"],
  },
  forest: {
    seed: 3,
    sky: "knztT",
    stars: 70,
    orb: orb("q", 0.76, 0.22, 0.051),
    land: "f",
    glow: "G",
    motifs: ["pines", "pines"],
  },
  cavern: {
    seed: 4,
    sky: "NnNvV",
    stars: 0,
    land: "n",
    glow: "v",
    motifs: ["crystals", "crystals"],
    roof: "spikes",
  },
  dunes: {
    seed: 5,
    sky: "nNmups",
    stars: 20,
    orb: orb("y", 0.3, 0.44, 0.094),
    land: "m",
    glow: "O",
    motifs: ["desert", "desert"],
  },
  marsh: {
    seed: 6,
    sky: "nNdtg",
    stars: 50,
    orb: orb("c", 0.25, 0.3, 0.039),
    land: "f",
    glow: "y",
    motifs: ["orchard", "reeds"],
  },
  peaks: {
    seed: 7,
    sky: "kztlL",
    stars: 160,
    orb: orb("w", 0.8, 0.16, 0.035),
    land: "z",
    glow: "w",
    motifs: ["pines", "pines"],
  },
  grotto: {
    seed: 8,
    sky: "tzztT",
    stars: 0,
    land: "z",
    glow: "I",
    motifs: ["toadstools", "toadstools"],
    roof: "reeds",
  },
  rooftops: {
    seed: 9,
    sky: "knNvi",
    stars: 150,
    orb: orb("I", 0.68, 0.26, 0.066),
    land: "n",
    glow: "y",
    motifs: ["towers", "village"],
  },
  furnace: {
    seed: 10,
    sky: "mamuo",
    stars: 0,
    land: "a",
    glow: "O",
    motifs: ["towers", "spikes"],
    roof: "spikes",
  },
  clouds: {
    seed: 11,
    sky: "zlvVI",
    stars: 24,
    orb: orb("w", 0.5, 0.42, 0.059),
    land: "v",
    glow: "w",
    motifs: ["towers", "orchard"],
  },
  keep: {
    seed: 12,
    sky: "knNmr",
    stars: 110,
    orb: orb("p", 0.5, 0.27, 0.102),
    land: "n",
    glow: "O",
    motifs: ["towers", "towers"],
  },
  meadow: {
    seed: 14,
    sky: "knzzlVI",
    lake: 0.25,
    stars: 260,
    land: "n",
    glow: "y",
    motifs: ["village", "pines"],
  },
} as const satisfies Record<string, Scenery>;
