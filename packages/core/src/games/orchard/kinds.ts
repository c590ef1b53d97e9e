import {
  announce,
  conclude,
  defineKind,
  describeCheckpoint,
  describeSpring,
  moves,
  onTouch,
  type Part,
  Path,
  type Prefab,
  reachCheckpoint,
  Sleeper,
  Solid,
  Spring,
  springUp,
} from "../../engine.ts";
import { blizzard } from "./blizzard.ts";
import { owl } from "./bosses/owl.ts";
import { toad } from "./bosses/toad.ts";
import { tusk } from "./bosses/tusk.ts";
import { clod } from "./crumble.ts";
import { goldenPear } from "./fruit.ts";
import { bee } from "./pests/bee.ts";
import { boar } from "./pests/boar.ts";
import { crow } from "./pests/crow.ts";
import { frog } from "./pests/frog.ts";
import { stompable } from "./pests/parts.ts";
import { pod } from "./pests/pod.ts";
import { squirrel } from "./pests/squirrel.ts";
import { beetle, hedgehog } from "./pests/walkers.ts";
import { acorn, Cap, describeHeroine, sycamore, Wing } from "./powers.ts";
import { kit, rules } from "./rules.ts";
import { conker, icicle, pea, tremor } from "./shots.ts";

const { sleeper } = kit;

/** Everything in the game. Sizes are pixels. A new kind goes last, so that the learning environment's channels stay. */
export const prefabs = [
  defineKind({
    name: "peach",
    char: "@",
    label: "Peach",
    tags: ["player"],
    align: "bottom",
    help: "That is you. Hold Jump to go higher, and steer in the air.",
    parts: kit.hero(10, 14, { armour: [Cap], shares: [Wing] }),
    describe: describeHeroine,
  }),
  defineKind({
    name: "goal",
    char: "F",
    tags: ["goal"],
    help: (rule) => `Ends the level. Worth ${rule.goalPoints}.`,
    parts: [
      sleeper(16, 32),
      onTouch(announce("goal", rules.goalPoints), (world) => conclude(world, "cleared")),
    ],
  }),
  defineKind({
    name: "checkpoint",
    char: "C",
    tags: ["checkpoint"],
    help: "After a lost life, you go on from the last one that you touched.",
    parts: [sleeper(16, 32), onTouch(reachCheckpoint)],
    describe: describeCheckpoint,
  }),
  defineKind({
    name: "spring",
    char: "S",
    tags: ["spring"],
    align: "bottom",
    help: (rule) => `Throws you ${rule.springHeight} cells high.`,
    parts: [
      sleeper(14, 8),
      Spring.withRules((rule) => ({ height: rule(rules.springHeight) })),
      onTouch(springUp),
    ],
    describe: describeSpring,
  }),
  defineKind({
    name: "lift",
    char: "L",
    tags: ["platform"],
    align: "top",
    help: "Carries you along its track. Do not get caught between it and a wall.",
    parts: [
      sleeper(48, 8),
      moves(),
      Solid.with(),
      Path.withRules((rule) => ({
        track: "track",
        speed: rule(rules.liftSpeed),
        restTicks: rule(rules.liftRestSeconds),
      })),
    ],
  }),
  beetle,
  clod,
  goldenPear,
  acorn,
  sycamore,
  hedgehog,
  frog,
  bee,
  boar,
  pod,
  squirrel,
  crow,
  pea,
  conker,
  icicle,
  tremor,
  blizzard,
  tusk,
  toad,
  owl,
];

/** A mod's kind sleeps as the level's own do; and one tagged "enemy" hurts, and can be stomped. */
export function usualParts({ char, tags }: Prefab): Part[] {
  return [...(char === undefined ? [] : [Sleeper.with({})]), ...(tags.includes("enemy") ? stompable : [])];
}
