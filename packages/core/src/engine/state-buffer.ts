import type { Component, Store } from "./component.ts";
import { ENTITY_COLUMNS, type Layout } from "./layout.ts";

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
  /** By component index. */
  readonly stores: (AnyStore | undefined)[] = [];

  constructor(layout: Layout) {
    const { wordNames, columns, columnLength, cells } = layout;
    const length = wordNames.length + (columns + 1) * columnLength;
    const buffer = new ArrayBuffer(length * 4 + cells);
    const column = (index: number) =>
      new Int32Array(buffer, (wordNames.length + index * columnLength) * 4, columnLength);
    this.layout = layout;
    this.words = new Int32Array(buffer, 0, length);
    this.prefab = column(0);
    this.id = column(1);
    this.order = column(columns);
    this.tiles = new Uint8Array(buffer, length * 4, cells);
    let next = ENTITY_COLUMNS;
    for (const component of layout.components) this.addStore(component, () => column(next++));
  }

  /** Makes a component's store. Those that no prefab has get empty columns. */
  addStore(component: Component, column = (): Int32Array => new Int32Array(0)): AnyStore {
    const store: AnyStore & Record<string, unknown> = { spec: [undefined] };
    for (const field of component.fields) store[field] = column();
    while (this.stores.length <= component.index) this.stores.push(undefined);
    this.stores[component.index] = store;
    return store;
  }

  /** Sets every field of an entity to 0. */
  clearEntity(entity: number): void {
    const { wordNames, columns, columnLength } = this.layout;
    for (let column = 0; column < columns; column++) {
      this.words[wordNames.length + column * columnLength + entity] = 0;
    }
  }
}
