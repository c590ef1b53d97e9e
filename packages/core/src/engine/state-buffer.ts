import type { Component, Entity, Store } from "./component.ts";
import type { Layout } from "./layout.ts";

type AnyStore = Store<never, unknown>;

/** All of one world's state, in one buffer, and the typed views that systems reach it through. */
export class StateBuffer {
  readonly layout: Layout;
  /** The named words, then the columns, then the spawn order. */
  readonly words: Int32Array;
  /** Each entity's place in the game's list of prefabs. */
  readonly prefab: Int32Array;
  /** Each entity's public id. */
  readonly id: Int32Array;
  /** The live entities in spawn order, up to the pool's `count`. */
  readonly order: Int32Array;
  readonly tiles: Uint8Array;
  readonly marks: Uint8Array;
  /** By component index. */
  readonly stores: (AnyStore | undefined)[] = [undefined];
  /** A bit for each of the layout's components: set where an entity has gained or lost it in play. */
  private readonly toggles: readonly Int32Array[];

  constructor(layout: Layout) {
    const { wordNames, shapeColumns, columns, columnLength, cells, marks } = layout;
    const length = wordNames.length + (columns + 1) * columnLength;
    const buffer = new ArrayBuffer(length * 4 + cells + marks);
    const column = (index: number) =>
      new Int32Array(buffer, (wordNames.length + index * columnLength) * 4, columnLength);
    this.layout = layout;
    this.words = new Int32Array(buffer, 0, length);
    this.prefab = column(0);
    this.toggles = Array.from({ length: shapeColumns - 1 }, (_, index) => column(1 + index));
    this.id = column(shapeColumns);
    this.order = column(columns);
    this.tiles = new Uint8Array(buffer, length * 4, cells);
    this.marks = new Uint8Array(buffer, length * 4 + cells, marks);
    let next = shapeColumns + 1;
    for (const component of layout.components) this.addStore(component, () => column(next++));
  }

  /** Makes a component's store. Those that the game does not list get empty columns. */
  addStore(component: Component, column = (): Int32Array => new Int32Array(0)): AnyStore {
    const store: AnyStore & Record<string, unknown> = { spec: [undefined] };
    for (const field of component.fields) store[field] = column();
    while (this.stores.length <= component.index) this.stores.push(undefined);
    this.stores[component.index] = store;
    return store;
  }

  setSpec(entity: Entity, component: Component, spec: unknown): void {
    const specs = this.stores[component.index]?.spec ?? [];
    while (specs.length < entity) specs.push(undefined);
    specs[entity] = spec;
  }

  /** Notes that an entity gains or loses a component, whose fields go to 0 either way. */
  toggle(entity: Entity, component: Component): void {
    const place = this.layout.components.indexOf(component);
    if (place < 0) throw new Error(`"${component.name}" is not among the game's components`);
    this.toggles[place >> 5][entity] ^= 1 << place;
    const store = this.stores[component.index] as Store<string, unknown>;
    for (const field of component.fields) store[field][entity] = 0;
  }

  /** Whether an entity differs from its prefab in having the layout's component number `place`. */
  isToggled(entity: Entity, place: number): boolean {
    return (this.toggles[place >> 5][entity] & (1 << place)) !== 0;
  }

  hasToggles(entity: Entity): boolean {
    for (const bits of this.toggles) if (bits[entity] !== 0) return true;
    return false;
  }

  /** Sets every field of an entity to 0. */
  clearEntity(entity: Entity): void {
    const { wordNames, columns, columnLength } = this.layout;
    for (let column = 0; column < columns; column++) {
      this.words[wordNames.length + column * columnLength + entity] = 0;
    }
  }
}
