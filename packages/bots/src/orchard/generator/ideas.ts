import type { Piece } from "./course.ts";
import { branches, crumbling, glides, lifts, springs, stones, thorns, WIDEST_GLIDE } from "./obstacles.ts";
import { bees, beetles, boars, crows, frogs, hedgehogs, pods, squirrels } from "./pests.ts";
import type { Numbers, Reach } from "./reach.ts";

/** What a level can be about. */
export interface Idea {
  readonly piece: Piece;
  /** The least difficulty that has it. */
  readonly from: number;
  /** A title's first word if it leads, and its second if it comes second. */
  readonly words: readonly [string, string];
  /** Whether it is nothing without its pests. */
  readonly isPest?: boolean;
  /** Whether it can be passed at a run, with the blizzard behind. */
  readonly isBrisk?: boolean;
  /** Whether it only ever leads, since its power would make light of any other. */
  readonly leads?: boolean;
  fits?(reach: Reach, rules: Numbers): boolean;
}

const liftsFit = (_: Reach, { liftSpeed }: Numbers) => liftSpeed >= 1.5 && liftSpeed <= 8;
const crumblingFits = (_: Reach, rules: Numbers) => rules.crumbleSeconds * rules.runSpeed >= 2.5;
export const springsFit = ({ cliff, climb }: Reach, rules: Numbers) =>
  cliff > climb && rules.springHeight <= 10;

// biome-ignore format: one idea to a line
export const IDEAS: readonly Idea[] = [
  { piece: stones, from: 1, words: ["Pebble", "Ford"], isBrisk: true },
  { piece: branches, from: 1, words: ["Treetop", "Boughs"], isBrisk: true },
  { piece: beetles, from: 1, words: ["Beetle", "Meadow"], isPest: true, isBrisk: true },
  { piece: springs, from: 1, words: ["Bouncing", "Heights"], fits: springsFit },
  { piece: lifts, from: 1, words: ["Drifting", "Ferry"], fits: liftsFit },
  { piece: crumbling, from: 1, words: ["Crumbling", "Bridges"], isBrisk: true, fits: crumblingFits },
  { piece: thorns, from: 2, words: ["Bramble", "Thicket"], isBrisk: true, fits: (reach) => reach.jump(0) >= 3 },
  { piece: hedgehogs, from: 2, words: ["Prickly", "Hedgerow"], isPest: true },
  { piece: frogs, from: 2, words: ["Croaking", "Marsh"], isPest: true },
  { piece: squirrels, from: 2, words: ["Conker", "Grove"], isPest: true },
  { piece: glides, from: 2, words: ["Sycamore", "Gorge"], leads: true, fits: ({ glide }) => glide >= WIDEST_GLIDE + 3 },
  { piece: pods, from: 3, words: ["Peapod", "Allotment"], isPest: true },
  { piece: boars, from: 3, words: ["Snorting", "Paddock"], isPest: true },
  { piece: bees, from: 3, words: ["Bumble", "Hives"], isPest: true, fits: ({ bounce }) => bounce >= 4 },
  { piece: crows, from: 4, words: ["Cawing", "Rookery"], isPest: true },
];
