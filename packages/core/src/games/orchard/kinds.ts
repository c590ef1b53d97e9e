import {
  actor,
  announce,
  conclude,
  defineKind,
  describeActor,
  describeCheckpoint,
  describeSpring,
  Health,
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
  stompOrHurt,
  turnBack,
  Walker,
} from "../../engine.ts";
import { clod } from "./crumble.ts";
import { kit, rules } from "./rules.ts";

const { sleeper, falls } = kit;

const stompable = [
  Health.withRules((rule) => ({ hits: 1, points: rule(rules.enemyPoints) })),
  onTouch(stompOrHurt),
];

/** Everything in the game. Sizes are pixels. A new kind goes last, so that the learning environment's channels stay. */
export const prefabs = [
  defineKind({
    name: "peach",
    char: "@",
    label: "Peach",
    tags: ["player"],
    align: "bottom",
    help: "That is you. Hold Jump to go higher, and steer in the air.",
    parts: kit.hero(10, 14),
    describe: describeActor,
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
  defineKind({
    name: "beetle",
    char: "G",
    tags: ["enemy"],
    align: "bottom",
    help: (rule) => `Paces to and fro. Land on it for ${rule.enemyPoints}, and hold Jump to bounce high.`,
    parts: [
      sleeper(14, 12, 0.1),
      actor({ onWall: turnBack }),
      falls,
      Walker.withRules((rule) => ({ speed: rule(rules.walkerSpeed), careful: true })),
      stompable,
    ],
    describe: describeActor,
  }),
  clod,
];

/** A mod's kind sleeps as the level's own do; and one tagged "enemy" hurts, and can be stomped. */
export function usualParts({ char, tags }: Prefab): Part[] {
  return [...(char === undefined ? [] : [Sleeper.with({})]), ...(tags.includes("enemy") ? stompable : [])];
}
