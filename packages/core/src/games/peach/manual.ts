import type { RuleValues } from "../../engine/rule.ts";
import { powerReadout } from "../../manual/readouts.ts";
import { lifeCount, rescueTips, secondsLeft } from "../../manual/wording.ts";
import type { ManualText } from "../../runtime/manual-text.ts";
import type { Status } from "../../runtime/status.ts";
import type { PeachStatus } from "./status.ts";
import { TICKS_PER_SECOND } from "./units.ts";

/** What Super Peach Sisters tells its players. Each kind's own line is in its row. */
export const manual = (rules: RuleValues, players: number): ManualText<Status & PeachStatus> => ({
  tagline: "Jump, bonk and blaze to the rescue.",
  readouts: [],
  playerReadouts: [
    { ...powerReadout("jump"), picture: "power:jump" },
    { ...powerReadout("fire"), picture: "power:fire" },
    {
      label: "Star",
      text: ({ starTicks }) => (starTicks > 0 ? secondsLeft(starTicks, TICKS_PER_SECOND) : undefined),
      gauge: ({ starGauge }) => starGauge,
    },
  ],
  prompts: {
    "life-lost": { title: "Life lost", text: "Up you get. The level starts afresh.", picture: "peach:fall" },
    "level-complete": {
      title: "Level complete!",
      text: "One step closer to Mario. Powers stay behind.",
      picture: "flag",
    },
    "game-over": { title: "Game over", text: "Mario will have to wait a little longer.", picture: "goomba" },
    won: { title: "You win!", text: "Mario is safe, thanks to you.", picture: "mario" },
  },
  ownLevelPrompts: {
    "level-complete": { text: "On to the next level. Powers stay behind.", picture: "flag" },
    "game-over": { text: "That was the last life.", picture: "goomba" },
    won: { text: "You made it to the very end.", picture: "peach" },
  },
  announcements: { "powerup-appears": "A goodie appears", hurt: "Hurt" },
  goal: `Reach the flag of each level, then find Mario in the last. You have ${lifeCount(rules.lives)}, and no clock to beat.`,
  groups: [
    {
      title: "The rescue",
      tags: ["goal"],
      entries: [
        "peach",
        "flag",
        "mario",
        {
          name: "Block",
          pictures: ["block"],
          text: "Solid. Some hide a goodie, and look just like the rest.",
        },
        { name: "Pipe", pictures: ["pipe"], text: "Solid, and never hides anything." },
      ],
    },
    { title: "Goodies", tags: ["pickup"], entries: ["mushroom", "flower", "fireball", "star"] },
    {
      title: "Enemies",
      tags: ["enemy", "hazard"],
      entries: ["goomba", "koopa", "shell", "piranha", "piranha-fireball"],
    },
  ],
  tips: [
    ...(players > 1 ? tipsForTwo(rules) : []),
    "In the shipped levels, a block that floats alone always holds a goodie.",
    "A bump from the side opens a goodie block too.",
    "A piranha turns toward Peach at any distance, once she is near its height.",
    "There is no stomp: landing on an enemy hurts you.",
    `A hit takes your mushroom and flower powers${rules.graceTicks ? " and leaves you a moment of grace" : ""}. With neither, it takes a life.`,
    "Powers end with the level, and with a lost life.",
  ],
});

function tipsForTwo(rules: RuleValues): string[] {
  const mushroom =
    "A mushroom is the exception: both sisters get it, and so does one whom its holder helps up.";
  const [shared, ...down] = rescueTips(rules);
  return [
    rules.mushroomFor === "both" ? `${shared} ${mushroom}` : shared,
    ...down,
    "Either sister's touch of the goal ends the level.",
  ];
}
