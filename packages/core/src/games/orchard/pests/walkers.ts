import { actor, defineKind, describeActor, hurt, onTouch, turnBack, Walker } from "../../../engine.ts";
import { kit, type NumberRule, rules } from "../rules.ts";
import { stompable } from "./parts.ts";

const pacing = (speed: NumberRule) => [
  ...kit.sleeper(14, 12, 0.1),
  ...actor({ onWall: turnBack }),
  kit.falls,
  Walker.withRules((rule) => ({ speed: rule(speed), careful: true })),
];

export const beetle = defineKind({
  name: "beetle",
  char: "G",
  tags: ["enemy"],
  align: "bottom",
  help: (rule) => `Paces to and fro. Land on it for ${rule.enemyPoints}, and hold Jump to bounce high.`,
  parts: [pacing(rules.walkerSpeed), stompable],
  describe: describeActor,
});

export const hedgehog = defineKind({
  name: "hedgehog",
  char: "H",
  tags: ["enemy"],
  align: "bottom",
  help: "Too prickly to land on. Jump over it.",
  parts: [pacing(rules.hedgehogSpeed), onTouch(hurt)],
  describe: describeActor,
});
