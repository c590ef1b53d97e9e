import { Actor, type Impact, Leaper, Momentum } from "../components/actor.ts";
import { box } from "../components/body.ts";
import { Contact } from "../components/contact.ts";
import { Gravity } from "../components/gravity.ts";
import { Sleeper, Waker } from "../components/placed.ts";
import { Player } from "../components/player.ts";
import { Position } from "../components/position.ts";
import { Velocity } from "../components/velocity.ts";
import type { Part } from "../engine/component.ts";
import { definePower, type Power } from "../engine/counter.ts";
import { Button } from "../engine/input.ts";
import { defineQuery } from "../engine/query.ts";
import type { ReadRule } from "../engine/rule.ts";
import { emit } from "../systems/announce.ts";
import { collision } from "../systems/collision.ts";
import { gravity } from "../systems/gravity.ts";
import { levelFlow } from "../systems/level-flow.ts";
import { lives } from "../systems/lives.ts";
import { powers } from "../systems/powers.ts";
import { rescueBy } from "../systems/rescue.ts";
import { touchTiles } from "../systems/tile-effects.ts";
import { actorSpec, fallers, moveActors } from "./actors.ts";
import { deathPause, respawn } from "./checkpoints.ts";
import { leap } from "./leap.ts";
import { accelerate } from "./momentum.ts";
import { followPaths } from "./paths.ts";
import { platformerRules, platformerUnits } from "./rules.ts";
import { moveSolids } from "./solids.ts";
import { Companion, keepTogether } from "./together.ts";
import { waking } from "./waking.ts";
import { walk } from "./walk.ts";

const TICKS_PER_SECOND = 60;
const SUB_PIXELS = 256;
// biome-ignore format: one event to a line would hide the rest
const EVENTS = [
  "jump", "land", "bump", "stomp", "hit", "defeat", "lost", "spring", "checkpoint", "respawn", "hurt", "down", "up",
] as const;

const touchables = defineQuery(Contact);
const onLand: Impact = (world, player) => emit(world, "land", player);
const onCeiling: Impact = (world, player) => emit(world, "bump", player);

/** What stands between a platformer's player and a lost life, besides a moment's grace. */
export interface HeroOptions {
  readonly shields?: readonly Power[];
  /** Powers that are all lost in place of a life. */
  readonly armour?: readonly Power[];
  /** Powers that a partner who holds them passes on, in getting her up. */
  readonly shares?: readonly Power[];
}

/** The platformer's components and systems, put together and tuned, for cells of so many pixels. Take what suits you. */
export function platformer(cellPixels = 16) {
  const cell = cellPixels * SUB_PIXELS;
  const units = platformerUnits(cell, TICKS_PER_SECOND);
  const rules = platformerRules(units);
  const Grace = definePower("grace", { hidden: true });
  const body = (width: number, height: number, inset = 0): Part[] => [
    Position.with(),
    box(width * SUB_PIXELS, height * SUB_PIXELS, inset),
  ];
  const falls = Gravity.withRules((rule) => ({
    pull: Math.max(rule(rules.gravity), 1),
    maxFall: rule(rules.fallSpeed),
  }));
  return {
    /** A cell's side and a pixel, in sub-pixels. */
    cell,
    pixel: SUB_PIXELS,
    /** For rules of your own. */
    units,
    /** Keeps a player from harm for a moment, after a hit or on getting up. */
    Grace,
    /** A place and a box, in pixels. */
    body,
    /** The same, for something that sleeps while no player is near. */
    sleeper: (width: number, height: number, inset = 0) => [...body(width, height, inset), Sleeper.with({})],
    /** The game's gravity. */
    falls,
    /** Every part of a player of this size in pixels. */
    hero: (width: number, height: number, options: HeroOptions = {}) => [
      ...body(width, height),
      falls,
      ...heroParts(rules, Grace, options),
    ],
    /** To spread into `defineGame`. */
    game: {
      ticksPerSecond: TICKS_PER_SECOND,
      subPixels: SUB_PIXELS,
      buttons: Button.Left | Button.Right | Button.Down | Button.Jump,
      maxPlayers: 2,
      rules,
      powers: [Grace],
      events: EVENTS,
      systems: {
        respawn,
        waking,
        powers,
        followPaths,
        moveSolids,
        walk,
        accelerate,
        gravity: gravity(fallers),
        leap,
        moveActors,
        touch: collision(touchables),
        touchTiles,
        deathPause: deathPause(rules.respawnSeconds),
        lives,
        keepTogether,
        levelFlow,
      },
    },
  };
}

function heroParts(rules: ReturnType<typeof platformerRules>, grace: Power, options: HeroOptions): Part[] {
  const { shields = [], armour = [], shares = [] } = options;
  const topSpeedIn = (rule: ReadRule, ticks: number) => Math.ceil(rule(rules.runSpeed) / Math.max(ticks, 1));
  return [
    Player.withRules((rule) => ({
      shields: [grace, ...shields],
      armour: { powers: armour, grace, ticks: rule(rules.rescueGraceSeconds) },
      rescue: { ...rescueBy(rules, rule, grace), shares },
    })),
    Velocity.with(),
    Actor.withRules((rule) => actorSpec({ cornerSlip: rule(rules.cornerSlip), onLand, onCeiling })),
    Momentum.withRules((rule) => ({
      speed: rule(rules.runSpeed),
      acceleration: topSpeedIn(rule, rule(rules.speedUpSeconds)),
      friction: topSpeedIn(rule, rule(rules.slowDownSeconds)),
      braking: topSpeedIn(rule, rule(rules.skidSeconds)),
      airPercent: rule(rules.airControlPercent),
    })),
    Leaper.withRules((rule) => ({
      height: rule(rules.jumpHeight),
      bounceHeight: rule(rules.bounceHeight),
      coyoteTicks: rule(rules.coyoteSeconds),
      bufferTicks: rule(rules.jumpBufferSeconds),
      releasePercent: rule(rules.releaseGravityPercent),
      hangPercent: rule(rules.hangGravityPercent),
      fallPercent: rule(rules.fallGravityPercent),
      hangSpeed: rule(rules.hangSpeed),
    })),
    Waker.withRules((rule) => ({ columns: rule(rules.wakeColumns), rows: rule(rules.wakeRows) })),
    Companion.withRules((rule) => ({
      sightAcross: rule(rules.sightWidth),
      sightUp: rule(rules.sightHeight),
      patienceTicks: rule(rules.leftBehindSeconds),
      floatSpeed: rule(rules.floatSpeed),
    })),
  ];
}
