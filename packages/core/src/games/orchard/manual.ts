import { type ManualText, type RuleValues, rescueTips, type Status } from "../../engine.ts";
import type { OrchardStatus } from "./status.ts";

/** What Orchard Run tells its players. The line of each kind and each tile is in its row. */
export const manual = (rules: RuleValues, players: number): ManualText<Status & OrchardStatus> => ({
  tagline: "Run, leap and bounce through the harvest.",
  labels: {
    left: "Run left",
    right: "Run right",
    down: "Drop through a ledge",
    jump: "Jump (hold for higher)",
  },
  readouts: [
    { label: "Fruit", picture: "fruit", text: ({ fruit }) => `${fruit}` },
    {
      label: "Pears",
      picture: "pear",
      text: ({ rare }) => (rare.length > 0 ? `${rare.filter(Boolean).length}/${rare.length}` : undefined),
    },
    {
      label: "Boss",
      text: ({ boss }) => (boss ? `${boss.left}/${boss.hits}` : undefined),
      gauge: ({ boss }) => (boss ? boss.left / boss.hits : 0),
    },
  ],
  prompts: {
    "level-complete": { title: "Level complete!", text: "On to the next row of trees.", picture: "goal" },
    "game-over": { title: "Game over", text: "The fruit will keep for another day.", picture: "beetle" },
    won: { title: "You win!", text: "The harvest is home.", picture: "peach" },
  },
  ownLevelPrompts: {
    "level-complete": { text: "On to the next level.", picture: "goal" },
    won: { text: "You made it to the very end.", picture: "peach" },
  },
  announcements: { checkpoint: "Checkpoint", "extra-life": "A life won back", rare: "A golden pear" },
  goal: `Reach the goal of each level, or beat its boss, and pick what fruit you can on the way. You have ${rules.lives} ${rules.lives === 1 ? "life" : "lives"}, and no clock to beat.`,
  groups: [
    { title: "The run", tags: ["player", "checkpoint"], entries: ["peach", "goal"] },
    { title: "On the way", tags: ["spring", "platform", "pickup"], entries: ["spring", "lift", "clod"] },
    { title: "Pests", tags: ["enemy", "hazard"], entries: [] },
    { title: "Bosses", tags: [], entries: ["tusk", "toad", "owl"] },
  ],
  tips: [
    ...(players > 1 ? tipsForTwo(rules) : []),
    "A tap of Jump is a hop, and a hold is a leap.",
    "Fruit often shows the arc of the jump that you need.",
    "Pests and bosses show what they are about to do. A boss can be landed on only while it is dazed.",
    "A pit, spikes or an enemy costs a life. The enemies come back, and your fruit stays yours.",
  ],
});

function tipsForTwo(rules: RuleValues): string[] {
  return [
    ...rescueTips(rules),
    `A player who falls into a pit, or is out of sight for ${rules.leftBehindSeconds} s, floats back to the other.`,
    "Either player's touch of the goal ends the level.",
  ];
}
