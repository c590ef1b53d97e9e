import { defineRule, platformer } from "../../engine.ts";

/** The shared platformer, whose rules are the first of this game's. */
export const kit = platformer();

const { cells, seconds, speed } = kit.units;

type Unit = { readonly unit: string; readonly scale?: number };
const rule = (value: number, unit: Unit, range: [number, number], description: string) =>
  defineRule(description, value, { ...unit, range, frozen: true });
const points = (value: number, what: string) =>
  rule(value, { unit: "points" }, [0, 100_000], `The score for ${what}`);

const hits = (value: number, boss: string) =>
  rule(value, { unit: "hits" }, [1, 99], `How many hits end ${boss}`);

export type NumberRule = ReturnType<typeof rule>;

export const rules = {
  ...kit.game.rules,
  walkerSpeed: rule(2.25, speed, [0, 20], "How fast a beetle walks"),
  hedgehogSpeed: rule(3, speed, [0, 20], "How fast a hedgehog walks"),
  noticeDistance: rule(9, cells, [1, 30], "How near a player comes before a pest or a boss notices her"),
  warnSeconds: rule(0.45, seconds, [0.05, 5], "How long a pest shows what it is about to do"),
  beeSpeed: rule(2.5, speed, [0.25, 20], "How fast a bee flies along its track"),
  beeDazedSeconds: rule(0.4, seconds, [0.1, 10], "How long a bee cannot sting after a bounce"),
  frogHopHeight: rule(3, cells, [0.5, 16], "How high a frog hops"),
  frogHopLength: rule(3, cells, [0, 16], "How far a frog hops"),
  frogRestSeconds: rule(0.5, seconds, [0.05, 10], "How long a frog sits after a hop"),
  boarSpeed: rule(8, speed, [1, 30], "How fast a boar charges"),
  boarDazedSeconds: rule(1.2, seconds, [0.05, 10], "How long a boar is dazed after a charge"),
  podRange: rule(15, cells, [1, 30], "How near a player comes before a pod spits"),
  podRestSeconds: rule(2, seconds, [0.05, 10], "How long a pod rests after it spits"),
  peaSpeed: rule(5, speed, [1, 30], "How fast a pea flies"),
  squirrelSpeed: rule(5, speed, [1, 30], "How fast a squirrel runs"),
  squirrelRestSeconds: rule(0.8, seconds, [0.05, 10], "How long a squirrel takes to find another conker"),
  dropSpeed: rule(8, speed, [1, 30], "How fast a conker or an icicle falls"),
  shotSeconds: rule(3.5, seconds, [0.1, 20], "How long a pea, a conker, an icicle or a tremor lasts"),
  crowReach: rule(7, cells, [1, 30], "How far a crow swoops"),
  swoopSeconds: rule(0.8, seconds, [0.2, 10], "How long a crow's swoop takes"),
  crowRestSeconds: rule(0.8, seconds, [0.05, 10], "How long a crow rests after a swoop"),
  blizzardSpeed: rule(5.5, speed, [0.25, 30], "How fast the blizzard moves"),
  blizzardLead: rule(9, cells, [2, 100], "The farthest that the blizzard falls behind"),
  blizzardWarnSeconds: rule(1.2, seconds, [0.05, 10], "How long the blizzard gathers before it moves"),
  bossWarnSeconds: rule(0.7, seconds, [0.05, 5], "How long a boss shows what it is about to do"),
  bossDazedSeconds: rule(2.2, seconds, [0.25, 20], "How long a boss is open to a hit"),
  bossReelSeconds: rule(1.2, seconds, [0.25, 10], "How long a boss takes to wake, or to get over a hit"),
  bossHastePercent: rule(
    15,
    { unit: "percent" },
    [0, 100],
    "How much faster a boss moves in each later phase",
  ),
  tremorSpeed: rule(6, speed, [1, 30], "How fast a tremor runs"),
  conkerHeight: rule(7, cells, [2, 30], "How far above a player a boss shakes a conker loose"),
  tuskHits: hits(3, "Old Tusk"),
  tuskSpeed: rule(8, speed, [1, 30], "How fast Old Tusk charges at first"),
  toadHits: hits(3, "the Thorn Toad"),
  toadLeapHeight: rule(5.5, cells, [1, 16], "How high the Thorn Toad leaps"),
  owlHits: hits(3, "the Frost Owl"),
  owlSpeed: rule(5.5, speed, [1, 30], "How fast the Frost Owl flies at first"),
  owlSkimSpeed: rule(7.5, speed, [1, 30], "How fast the Frost Owl skims the ground, before her haste"),
  owlDiveSpeed: rule(18, speed, [1, 40], "How fast the Frost Owl dives"),
  owlHoverSeconds: rule(3, seconds, [0.5, 20], "How long the Frost Owl follows a player before a dive"),
  glideFallSpeed: rule(3.5, speed, [0.5, 20], "How fast a player sinks in a glide"),
  springHeight: rule(7.5, cells, [1, 32], "How high a spring throws"),
  liftSpeed: rule(3.75, speed, [0.25, 20], "How fast a lift moves"),
  liftRestSeconds: rule(0.6, seconds, [0, 10], "How long a lift waits at each end of its track"),
  crumbleSeconds: rule(0.45, seconds, [0.05, 10], "How long crumbling ground holds once it is stood on"),
  regrowSeconds: rule(2.5, seconds, [0.05, 600], "How long crumbled ground takes to come back"),
  fruitPerLife: rule(40, { unit: "fruit" }, [1, 10_000], "How much fruit wins back a lost life"),
  fruitPoints: points(10, "a fruit"),
  rarePoints: points(500, "a golden pear"),
  bossPoints: points(2000, "beating a boss"),
  enemyPoints: points(100, "stomping an enemy"),
  goalPoints: points(1000, "reaching the goal"),
};
