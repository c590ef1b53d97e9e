import { box } from "../../components/body.ts";
import { type Effect, onHit, onTouch } from "../../components/contact.ts";
import { Jumper, Runner } from "../../components/controls.ts";
import { Gravity } from "../../components/gravity.ts";
import { Player } from "../../components/player.ts";
import { Position } from "../../components/position.ts";
import { type Bump, moves } from "../../components/velocity.ts";
import type { Part } from "../../engine/component.ts";
import type { Outcome } from "../../engine/phase.ts";
import { defineKind, type Prefab, partOf } from "../../engine/prefab.ts";
import type { Rule, RuleValues } from "../../engine/rule.ts";
import { TileFlag } from "../../engine/tile-set.ts";
import { amount, points, seconds } from "../../manual/wording.ts";
import { announce, emit } from "../../systems/announce.ts";
import { conclude } from "../../systems/level-flow.ts";
import { hurt } from "../../systems/lives.ts";
import { bounceOffWall } from "../../systems/movement.ts";
import { grant } from "../../systems/powers.ts";
import { rescueBy } from "../../systems/rescue.ts";
import { despawn } from "../../systems/spawn.ts";
import { bonk } from "./bonk.ts";
import { killOther } from "./combat.ts";
import * as own from "./components.ts";
import { eatMushroom } from "./mushroom.ts";
import { describeWalker, halt } from "./patrol.ts";
import { describePeach, startRising, stopRising } from "./rise.ts";
import { rules } from "./rules.ts";
import { describeTurret } from "./turret.ts";
import { CELL, TICKS_PER_SECOND } from "./units.ts";

const blockedBy = TileFlag.Solid;

const burst: Bump = (world, shot) => {
  emit(world, "shot-hits-wall", shot);
  despawn(world, shot);
};
/** There is no acceleration: the pull turns even a full rise into a full fall. */
const falls = (rise: Rule<number>, fall: Rule<number>) =>
  Gravity.withRules((rule) => ({ pull: rule(rise) + rule(fall), maxFall: rule(fall) }));
const enemy = (drops?: Prefab) => own.Enemy.withRules((rule) => ({ points: rule(rules.enemyPoints), drops }));

const body = [Position.with(), box(CELL, CELL)];
const drifts = (onWall: Bump) => [
  ...body,
  own.Drifter.with(),
  falls(rules.driftSpeed, rules.driftSpeed),
  ...moves({ blockedBy, onWall }),
];
const goodie = (worth: Rule<number>, power: Effect) => [
  drifts(bounceOffWall),
  onTouch(power, announce("powerup", worth), despawn),
];
const projectile = [drifts(burst), onHit(own.enemies, killOther, despawn)];
const resident = [...body, own.Resident.with()];
/** Patrol never heads into a wall, so nothing needs to stop it. */
const walker = [...resident, own.Patrol.with(), ...moves(), onTouch(hurt, halt)];
const goal = (outcome: Outcome) => [
  resident,
  onTouch(announce("goal", rules.goalPoints), (world) => conclude(world, outcome)),
];

const blocks = (rule: RuleValues, rise: string) =>
  amount((Number(rule[rise]) * Number(rule.riseSpeed)) / CELL, "block");

const mushroom = defineKind({
  name: "mushroom",
  tags: ["pickup"],
  help: (rule) =>
    `You jump ${blocks(rule, "highRiseTicks")} high, not ${blocks(rule, "riseTicks")}. ${points(rule.mushroomPoints)}.`,
  parts: goodie(rules.mushroomPoints, eatMushroom),
});
const flower = defineKind({
  name: "flower",
  tags: ["pickup"],
  help: (rule) => `You can throw fireballs. ${points(rule.flowerPoints)}.`,
  parts: goodie(rules.flowerPoints, grant(own.FirePower)),
});
const star = defineKind({
  name: "star",
  tags: ["pickup"],
  help: (rule) =>
    `For ${seconds(Number(rule.starTicks) / TICKS_PER_SECOND)} nothing hurts you, and enemies fall at your touch. ${points(rule.starPoints)}.`,
  parts: goodie(rules.starPoints, grant(own.StarPower, rules.starTicks)),
});
const fireball = defineKind({
  name: "fireball",
  help: "Fells the first enemy that it meets.",
  parts: projectile,
});
const shell = defineKind({
  name: "shell",
  help: "Slides off and fells an enemy. It cannot hurt you.",
  parts: projectile,
});
const piranhaFireball = defineKind({
  name: "piranha-fireball",
  tags: ["hazard"],
  label: "piranha fire",
  help: "Hurts you. Jump it, or let a wall stop it.",
  parts: [drifts(burst), onTouch(hurt, despawn)],
});

const onWall = bonk({ "mushroom-block": mushroom, "flower-block": flower, "star-block": star });
const onCeiling: Bump = (world, entity, cell, speed) => {
  onWall(world, entity, cell, speed);
  stopRising(world, entity);
};

/** Everything in the game. A new kind goes last, so that the learning environment's channels keep their places. */
export const prefabs = [
  defineKind({
    name: "peach",
    char: "@",
    label: "Peach",
    tags: ["player"],
    help: "That is you. You can steer in the air, and no fall hurts.",
    parts: [
      body,
      Player.withRules((rule) => ({
        shields: [own.StarPower, own.Grace],
        armour: { powers: [own.JumpPower, own.FirePower], grace: own.Grace, ticks: rule(rules.graceTicks) },
        rescue: {
          ...rescueBy(rules, rule, own.Grace),
          shares: rule(rules.mushroomFor) === "both" ? [own.JumpPower] : [],
        },
      })),
      falls(rules.riseSpeed, rules.fallSpeed),
      moves({ blockedBy, onWall, onCeiling }),
      Runner.withRules((rule) => ({ speed: rule(rules.runSpeed) })),
      Jumper.with({ launch: startRising }),
      own.Rise.with(),
      own.Thrower.with({ shot: fireball }),
    ],
    describe: describePeach,
  }),
  defineKind({
    name: "goomba",
    char: "G",
    tags: ["enemy"],
    help: (rule) => `Paces its platform, and turns at walls and edges. ${points(rule.enemyPoints)}.`,
    parts: [walker, enemy()],
    describe: describeWalker,
  }),
  defineKind({
    name: "koopa",
    char: "K",
    tags: ["enemy"],
    help: (rule) => `Paces like a goomba, and leaves its shell behind. ${points(rule.enemyPoints)}.`,
    parts: [walker, enemy(shell)],
    describe: describeWalker,
  }),
  defineKind({
    name: "piranha",
    char: "P",
    tags: ["enemy"],
    help: (rule) =>
      `Stays put, and spits fire when you come close at its own height. ${points(rule.enemyPoints)}.`,
    parts: [resident, onTouch(hurt), own.Turret.with({ shot: piranhaFireball }), enemy()],
    describe: describeTurret,
  }),
  defineKind({
    name: "flag",
    char: "F",
    tags: ["goal"],
    help: (rule) => `Ends the level. ${points(rule.goalPoints)}.`,
    parts: goal("cleared"),
  }),
  defineKind({
    name: "mario",
    char: "M",
    label: "Mario",
    tags: ["goal"],
    unique: true,
    help: (rule) => `Reach him to win the game. ${points(rule.goalPoints)}.`,
    parts: goal("won"),
  }),
  mushroom,
  flower,
  star,
  fireball,
  shell,
  piranhaFireball,
];

/** A mod's kind meets Peach as the level's own do; and one tagged "enemy" hurts her, and can be killed. */
export function usualParts(kind: Prefab): Part[] {
  const placed = partOf(kind, own.Drifter) ? [] : [own.Resident.with()];
  const walks = partOf(kind, own.Patrol) ? moves() : [];
  const fights = kind.tags.includes("enemy") ? [enemy(), onTouch(hurt)] : [];
  return [...placed, ...walks, ...fights];
}
