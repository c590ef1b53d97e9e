import type { World } from "./world.ts";

/** Who may take a snapshot back: games of one definition, levels and rules. */
export interface Family {
  readonly prefabs: object;
  readonly levels: readonly string[];
  readonly rules: string;
}

/** A saved state. It is opaque and lives only in memory: to store a run, keep its replay. */
export class Snapshot {
  /** @internal */
  family: Family | undefined = undefined;
  private words = new Int32Array(0);
  private tiles = new Uint8Array(0);
  private count = 0;
  private columns = 0;
  private rows = 0;
  private revision = -1;

  /**
   * Copies the named words, the spawn order, and the fields of the live entities alone.
   * @internal
   */
  take({ state, pool, tiles }: World): void {
    const { wordNames, columns, columnLength } = state.layout;
    const { words: from, order } = state;
    const { count } = pool;
    const length = wordNames.length + (columns + 1) * count;
    if (this.words.length < length) this.words = new Int32Array(length);
    const to = this.words;
    let at = 0;
    for (; at < wordNames.length; at++) to[at] = from[at];
    const end = at + columns * columnLength;
    for (let place = 0; place < count; place++) {
      const entity = order[place];
      to[at++] = entity;
      for (let word = wordNames.length + entity; word < end; word += columnLength) to[at++] = from[word];
    }
    this.count = count;

    if (this.revision === tiles.revision) return;
    if (this.tiles.length === tiles.cells.length) this.tiles.set(tiles.cells);
    else this.tiles = tiles.cells.slice();
    this.columns = tiles.columns;
    this.rows = tiles.rows;
    this.revision = tiles.revision;
  }

  /**
   * Copies it all back, and mends bitecs only if other entities were in play.
   * @internal
   */
  give({ state, pool, tiles }: World): void {
    const { wordNames, columns, columnLength } = state.layout;
    const { words: to, order, prefab } = state;
    const { words: from, count } = this;
    let sameEntities = count === pool.count;
    let at = 0;
    for (; at < wordNames.length; at++) to[at] = from[at];
    const end = at + columns * columnLength;
    for (let place = 0; place < count; place++) {
      const entity = from[at++];
      if (order[place] !== entity || prefab[entity] !== from[at]) sameEntities = false;
      order[place] = entity;
      for (let word = wordNames.length + entity; word < end; word += columnLength) to[word] = from[at++];
    }
    if (!sameEntities) pool.adopt(count);

    if (tiles.revision === this.revision) return;
    tiles.load(this.columns, this.rows, this.tiles);
    tiles.revision = this.revision;
  }
}
