import type { Blueprint, Level } from "./blueprint.ts";
import type { Component } from "./component.ts";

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
} as const;

/** Where each piece of a world's state lies in its one buffer. Nothing stored depends on it. */
export interface Layout {
  /** The names of the words before the columns, in order. */
  readonly wordNames: readonly string[];
  /** Each counter's word, by the counter's index; -1 for counters of other games. */
  readonly counterWords: Int32Array;
  readonly components: readonly Component[];
  /** Columns that hold a value for each entity: the prefab, the id, then every component's fields. */
  readonly columns: number;
  /** Words in a column. bitecs never gives out entity 0. */
  readonly columnLength: number;
  /** Cells in the largest level. */
  readonly cells: number;
}

/** Columns before the components' own. */
export const ENTITY_COLUMNS = 2;

export function planLayout(blueprint: Blueprint, levels: readonly Level[]): Layout {
  const counters = [...blueprint.counters, ...blueprint.powers];
  const wordNames = [...Object.keys(Word), ...counters.map(({ name }) => name)];
  const counterWords = new Int32Array(Math.max(0, ...counters.map(({ index }) => index + 1))).fill(-1);
  for (const { index, name } of counters) counterWords[index] = wordNames.indexOf(name);

  const parts = blueprint.prefabs.flatMap((prefab) => prefab.parts);
  const components = [...new Set(parts.map((part) => part.component))];
  const namesOf = (things: readonly { name: string }[]) => things.map(({ name }) => name);
  refuseTwins("counters", wordNames);
  refuseTwins("components", namesOf(components));
  refuseTwins("prefabs", namesOf(blueprint.prefabs));

  const measures = levels.map((level) => blueprint.measure(level));
  return {
    wordNames,
    counterWords,
    components,
    columns: components.reduce((sum, { fields }) => sum + fields.length, ENTITY_COLUMNS),
    columnLength: measures.reduce((most, { entities }) => Math.max(most, entities), 0) + 1,
    cells: measures.reduce((most, { columns, rows }) => Math.max(most, columns * rows), 0),
  };
}

/** Hashes go by name, so two things of one name could hide a difference. */
function refuseTwins(what: string, names: readonly string[]): void {
  const twin = names.find((name, index) => names.indexOf(name) !== index);
  if (twin !== undefined) throw new Error(`two ${what} are named "${twin}"`);
}
