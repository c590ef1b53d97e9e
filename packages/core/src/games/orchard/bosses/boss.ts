// What the three bosses share: each attacks until it is dazed, and only then can be landed on.
import {
  conclude,
  defineKind,
  defineQuery,
  type Effect,
  type Entity,
  emit,
  Health,
  hurt,
  isRecovering,
  isStomping,
  type Kind,
  onTouch,
  type Prefab,
  stompOrHurt,
  type World,
} from "../../../engine.ts";
import { halt } from "../moves.ts";
import { describeRoutine, Routine, routine, type Step, stepOf } from "../routine.ts";
import { type NumberRule, rules } from "../rules.ts";
import { quarryOf, sees } from "../senses.ts";
import { conker, drop, shoot, tremor } from "../shots.ts";

const PHASES = 3;
const NEVER = 0x7fffffff;
const HARMLESS = ["roar", "dazed", "reel"];
const fighters = defineQuery(Routine, Health);

interface Boss extends Pick<Kind, "name" | "label" | "char" | "help" | "parts"> {
  readonly hits: NumberRule;
  /** It begins each round with the first. The last leads to "dazed". */
  readonly attack: Readonly<Record<string, Step>>;
}

export function defineBoss({ hits, attack, parts, ...row }: Boss): Prefab {
  const [opening] = Object.keys(attack);
  return defineKind({
    ...row,
    tags: ["enemy", "goal"],
    align: "bottom",
    parts: [
      ...parts,
      Health.withRules((rule) => ({
        hits: rule(hits),
        recoveryTicks: rule(rules.bossReelSeconds),
        points: rule(rules.bossPoints),
        onDefeat,
      })),
      onTouch(meet),
      routine({
        idle: { during: watch },
        roar: { begin: roar, lasts: rules.bossReelSeconds, next: opening },
        ...attack,
        dazed: { begin: endRound, during: flinch, lasts: rules.bossDazedSeconds, next: "roar" },
        reel: { begin: guard, lasts: rules.bossReelSeconds, next: opening },
      }),
    ],
    describe: describeRoutine,
  });
}

/** 0, 1 or 2, by the share of its hits that it has taken. */
export function phaseOf(world: World, boss: Entity): number {
  const { taken, spec } = world.get(Health);
  return Math.floor((PHASES * taken[boss]) / spec[boss].hits);
}

/** A speed, as it is in the boss's phase. */
export function hurried(world: World, boss: Entity, speed: NumberRule): number {
  return Math.round(
    (world.rule(speed) * (100 + phaseOf(world, boss) * world.rule(rules.bossHastePercent))) / 100,
  );
}

/** Counts an attack, and tells whether the round has had so many. */
export function hasMade(world: World, boss: Entity, attacks: number): boolean {
  return ++world.get(Routine).count[boss] >= attacks;
}

export function sendTremors(world: World, boss: Entity): void {
  for (const way of [-1, 1]) shoot(world, boss, tremor, { across: way * world.rule(rules.tremorSpeed) });
}

export function shakeDownConker(world: World, boss: Entity): void {
  drop(world, quarryOf(world, boss), conker, { above: world.rule(rules.conkerHeight) });
}

/** How the fight stands, if a boss is awake. */
export function fightOf(world: World): { hits: number; left: number } | null {
  const { taken, spec } = world.get(Health);
  const isFighting = (self: Entity) => spec[self].onDefeat === onDefeat && stepOf(world, self) !== "idle";
  const boss = world.query(fighters).find(isFighting);
  return boss === undefined ? null : { hits: spec[boss].hits, left: spec[boss].hits - taken[boss] };
}

/** It sleeps on while she is above it, so that she can look over its den before she drops in. */
function watch(world: World, boss: Entity): string | undefined {
  const sight = world.rule(rules.noticeDistance);
  if (!sees(world, boss, sight, 0, sight)) return undefined;
  world.get(Routine).home[boss] = world.position.y[boss];
  return "roar";
}

/** It takes no hit until it is next dazed, which is also how a bot knows to bide its time. */
function guard(world: World, boss: Entity): void {
  world.get(Health).safeUntil[boss] = NEVER;
}

function roar(world: World, boss: Entity): void {
  guard(world, boss);
  emit(world, "roar", boss);
}

function endRound(world: World, boss: Entity): void {
  halt(world, boss);
  world.get(Routine).count[boss] = 0;
  world.get(Health).safeUntil[boss] = 0;
}

function flinch(world: World, boss: Entity): string | undefined {
  return isRecovering(world, boss) ? "reel" : undefined;
}

const meet: Effect = (world, boss, player) => {
  const step = stepOf(world, boss);
  if (!HARMLESS.includes(step)) hurt(world, boss);
  else if (step === "dazed" && isStomping(world, player, boss)) stompOrHurt(world, boss, player);
};

const onDefeat: Effect = (world, boss) => {
  emit(world, "goal", boss, world.rule(rules.goalPoints));
  conclude(world, "cleared");
};
