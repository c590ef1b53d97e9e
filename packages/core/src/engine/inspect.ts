import type { World } from "./world.ts";

/** An entity's whole state. */
export interface InspectedEntity {
  readonly id: number;
  readonly kind: string;
  readonly variant: string;
  /** The names of the components that it has now. */
  readonly components: readonly string[];
  /** Their fields, by names such as "position.x". */
  readonly fields: Readonly<Record<string, number>>;
}

/** All that a state's hash covers, by name, as the integers that systems see. */
export interface Inspection {
  /** The engine's own words, then the game's counters and powers. A second player's end in "#2". */
  readonly counters: Readonly<Record<string, number>>;
  readonly columns: number;
  /** Tile names, bottom row first. */
  readonly tiles: readonly string[];
  /** For each entity that the level places, 1 once it has been woken; empty if none sleeps. */
  readonly marks: readonly number[];
  /** In spawn order. */
  readonly entities: readonly InspectedEntity[];
}

export function inspectWorld(world: World): Inspection {
  const { state, pool, tiles, blueprint } = world;
  const entities = Array.from(state.order.subarray(0, pool.count), (entity) => {
    const { kind, variant } = blueprint.prefabs[state.prefab[entity]];
    const components = state.layout.components.filter((component) => pool.membership.has(entity, component));
    const fields = components.flatMap((component) =>
      component.fields.map((field) => [`${component.name}.${field}`, world.get(component)[field][entity]]),
    );
    const names = components.map(({ name }) => name);
    return { id: state.id[entity], kind, variant, components: names, fields: Object.fromEntries(fields) };
  });
  return {
    counters: Object.fromEntries(state.layout.wordNames.map((name, at) => [name, state.words[at]])),
    columns: tiles.columns,
    tiles: Array.from(tiles.cells, (code) => blueprint.tiles.names[code]),
    marks: [...world.marks.cells],
    entities,
  };
}
