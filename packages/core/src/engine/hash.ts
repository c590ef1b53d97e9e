import type { Component, Entity } from "./component.ts";
import { scramble } from "./random.ts";
import type { World } from "./world.ts";

/** A 64-bit running hash, in two 32-bit lanes. It detects accidents and edits, not forgery. */
class Digest {
  private low = 0x243f6a88;
  private high = 0x13198a2e;

  add(value: number): void {
    this.low = scramble((this.low + value) | 0);
    this.high = (Math.imul(this.high ^ value, 0x2c1b3c6d) + this.low) | 0;
  }

  addEach(codes: Uint8Array, values: readonly number[]): void {
    for (let at = 0; at < codes.length; at++) this.add(values[codes[at]]);
  }

  addText(text: string): this {
    for (let at = 0; at < text.length; at++) this.add(text.charCodeAt(at));
    return this;
  }

  get short(): number {
    return this.low;
  }

  toString(): string {
    const hex = (lane: number) => (lane >>> 0).toString(16).padStart(8, "0");
    return hex(this.high) + hex(this.low);
  }
}

/** Sixteen hex digits that stand for a text. */
export function hashText(text: string): string {
  return new Digest().addText(text).toString();
}

const nameHashes = new Map<string, number>();

function hashName(name: string): number {
  const hash = nameHashes.get(name) ?? new Digest().addText(name).short;
  nameHashes.set(name, hash);
  return hash;
}

/** Fields are summed, so their order cannot matter; 0 adds nothing, so nor can a new, unused field. */
function hashField(name: number, value: number): number {
  return value === 0 ? 0 : scramble((name + scramble(value)) | 0);
}

function hashComponent(world: World, entity: Entity, component: Component): number {
  const store = world.get(component);
  const name = scramble(hashName(component.name));
  let sum = 0;
  for (const field of component.fields)
    sum = (sum + hashField(name ^ hashName(field), store[field][entity])) | 0;
  return sum;
}

/** The components gained and lost in play: their names, since some have no fields, and the gains' fields. */
function hashToggles(world: World, entity: Entity): number {
  const { state, pool } = world;
  if (!state.hasToggles(entity)) return 0;
  return state.layout.components.reduce((sum, component, place) => {
    if (!state.isToggled(entity, place)) return sum;
    const fields = pool.membership.has(entity, component) ? hashComponent(world, entity, component) : 0;
    return (sum + hashField(hashName(component.name), 1) + fields) | 0;
  }, 0);
}

/**
 * Hashes named fields, tiles by name, and live entities in spawn order: never raw bytes or bitecs
 * ids, so that replays outlive any change of the buffer's layout.
 */
export function hashWorld(world: World): string {
  const { state, pool, tiles, blueprint } = world;
  const digest = new Digest();
  digest.add(
    state.layout.wordNames.reduce(
      (sum, name, at) => (sum + hashField(hashName(name), state.words[at])) | 0,
      0,
    ),
  );

  const tileNames = blueprint.tiles.names.map(hashName);
  digest.add(tiles.columns);
  digest.addEach(tiles.cells, tileNames);
  for (const mark of world.marks.cells) digest.add(mark);

  for (let place = 0; place < pool.count; place++) {
    const entity = state.order[place];
    const { name, parts } = blueprint.prefabs[state.prefab[entity]];
    digest.add(hashName(name));
    digest.add(state.id[entity]);
    const fields = parts.reduce((sum, { component }) => sum + hashComponent(world, entity, component), 0);
    digest.add((fields + hashToggles(world, entity)) | 0);
  }
  return digest.toString();
}
