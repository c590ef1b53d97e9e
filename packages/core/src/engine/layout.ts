import type { Blueprint, Measure } from "./blueprint.ts";
import { asPart, type Component } from "./component.ts";

/** The words of state that every game has, at the start of the buffer. The game's counters follow. */
export const Word = {
  phase: 0,
  tick: 1,
  level: 2,
  lives: 3,
  score: 4,
  random: 5,
  held: 6,
  lastId: 7,
  livesAtStart: 8,
  scoreAtStart: 9,
  /** Ticks for which nothing moves. */
  frozen: 10,
  /** The placement of the last checkpoint touched, from 1. */
  checkpoint: 11,
  /** The time by which tracks are followed. */
  trackTicks: 12,
} as const;

/** Where one player's own words lie. */
export interface PlayerWords {
  /** The buttons that the player holds. */
  readonly held: number;
  /** The first of the player's powers, which lie together in the game's order. */
  readonly firstPower: number;
  /** Each counter's word for this player, by the counter's index; -1 for counters of other games. */
  readonly counters: Int32Array;
}

/** Where each piece of a world's state lies in its one buffer. Nothing stored depends on it. */
export interface Layout {
  /** The names of the words before the columns, in order. */
  readonly wordNames: readonly string[];
  readonly players: readonly PlayerWords[];
  readonly components: readonly Component[];
  /** The first columns, which say what components an entity has: its prefab, then a bit for each toggled. */
  readonly shapeColumns: number;
  /** Columns that hold a value for each entity: its shape, its id, then every component's fields. */
  readonly columns: number;
  /** Words in a column. bitecs never gives out entity 0. */
  readonly columnLength: number;
  /** Cells in the largest level. */
  readonly cells: number;
  /** The most marks that a level has. */
  readonly marks: number;
}

/** The later words have a prefix, which leaves such plain names as "checkpoint" to a game's own counters. */
function engineWordNames(): string[] {
  return Object.entries(Word).map(([name, at]) => (at < Word.frozen ? name : `engine.${name}`));
}

export function planLayout(blueprint: Blueprint, measures: readonly Measure[], playerCount: number): Layout {
  const counters = [...blueprint.counters, ...blueprint.powers];
  const wordNames = [...engineWordNames(), ...counters.map(({ name }) => name)];
  const players = Array.from({ length: playerCount }, (_, seat) => planPlayer(blueprint, wordNames, seat));

  const parts = [
    ...blueprint.prefabs.flatMap((prefab) => prefab.parts),
    ...Object.values(blueprint.components).map(asPart),
  ];
  const components = [...new Set(parts.map((part) => part.component))];
  const namesOf = (things: readonly { name: string }[]) => things.map(({ name }) => name);
  refuseTwins("counters", wordNames);
  refuseTwins("components", namesOf(components));
  refuseTwins("prefabs", namesOf(blueprint.prefabs));

  const shapeColumns = 1 + Math.ceil(components.length / 32);
  return {
    wordNames,
    players,
    components,
    shapeColumns,
    columns: components.reduce((sum, { fields }) => sum + fields.length, shapeColumns + 1),
    columnLength: measures.reduce((most, { entities }) => Math.max(most, entities), 0) + blueprint.spare + 1,
    cells: measures.reduce((most, { columns, rows }) => Math.max(most, columns * rows), 0),
    marks: measures.reduce((most, { marks = 0 }) => Math.max(most, marks), 0),
  };
}

/** The first player's words have the plain names. Another's are added to `wordNames`, as in "star#2". */
function planPlayer({ counters: plain, powers }: Blueprint, wordNames: string[], seat: number): PlayerWords {
  const counters = [...plain, ...powers];
  const own = (name: string) =>
    seat === 0 ? wordNames.indexOf(name) : wordNames.push(`${name}#${seat + 1}`) - 1;
  const words = new Int32Array(Math.max(0, ...counters.map(({ index }) => index + 1))).fill(-1);
  for (const { index, name, perPlayer } of counters) {
    words[index] = perPlayer ? own(name) : wordNames.indexOf(name);
  }
  return { held: own("held"), firstPower: words[powers[0]?.index] ?? 0, counters: words };
}

/** Hashes go by name, so two things of one name could hide a difference. */
export function refuseTwins(what: string, names: readonly string[]): void {
  const twin = names.find((name, index) => names.indexOf(name) !== index);
  if (twin !== undefined) throw new Error(`two ${what} are named "${twin}"`);
}
