import { NO_BYTES, type SavedBytes } from "./paged-bytes.ts";
import type { World } from "./world.ts";

/**
 * A saved state. It is plain data, so `structuredClone` can take it to a worker; but its fields are the
 * engine's own and change between releases. To store a run, keep its replay.
 */
export interface Snapshot {
  /** Stands for the game, levels and rules that it fits. */
  fits: string;
  /** @internal */
  words: Int32Array;
  /** @internal */
  count: number;
  /** @internal */
  tiles: SavedBytes;
  /** @internal */
  columns: number;
  /** @internal */
  rows: number;
  /** @internal */
  marks: SavedBytes;
  /** @internal */
  origin: object;
}

/** Tile revisions are numbered by this copy of the engine alone. A clone's `origin` is another object. */
const HERE = {};
const NO_WORDS = new Int32Array(0);

export function emptySnapshot(): Snapshot {
  return {
    fits: "",
    words: NO_WORDS,
    count: 0,
    tiles: NO_BYTES,
    columns: 0,
    rows: 0,
    marks: NO_BYTES,
    origin: HERE,
  };
}

/**
 * Copies the named words, the spawn order and the fields of the live entities alone. Tiles and marks are shared.
 * @internal
 */
export function takeSnapshot({ state, pool, tiles, marks }: World, into: Snapshot): void {
  const { wordNames, columns, columnLength } = state.layout;
  const { words: from, order } = state;
  const { count } = pool;
  const length = wordNames.length + (columns + 1) * count;
  if (into.words.length < length) into.words = new Int32Array(length);
  const to = into.words;
  let at = 0;
  for (; at < wordNames.length; at++) to[at] = from[at];
  const end = at + columns * columnLength;
  for (let place = 0; place < count; place++) {
    const entity = order[place];
    to[at++] = entity;
    for (let word = wordNames.length + entity; word < end; word += columnLength) to[at++] = from[word];
  }
  into.count = count;

  into.tiles = tiles.save();
  into.columns = tiles.columns;
  into.rows = tiles.rows;
  into.marks = marks.save();
  into.origin = HERE;
}

/**
 * Copies it all back, and mends bitecs only if the entities or their components were others.
 * @internal
 */
export function restoreSnapshot({ state, pool, tiles, marks }: World, snapshot: Snapshot): void {
  const { wordNames, shapeColumns, columns, columnLength } = state.layout;
  const { words: to, order } = state;
  const { words: from, count } = snapshot;
  const ours = snapshot.origin === HERE;
  if (!ours && !ArrayBuffer.isView(from)) {
    throw new RangeError("a snapshot does not survive JSON; copy it with structuredClone, or store a replay");
  }
  let differences = count ^ pool.count;
  let at = 0;
  for (; at < wordNames.length; at++) to[at] = from[at];
  const shapeEnd = at + shapeColumns * columnLength;
  const end = at + columns * columnLength;
  for (let place = 0; place < count; place++) {
    const entity = from[at++];
    differences |= order[place] ^ entity;
    order[place] = entity;
    let word = wordNames.length + entity;
    for (; word < shapeEnd; word += columnLength) {
      differences |= to[word] ^ from[at];
      to[word] = from[at++];
    }
    for (; word < end; word += columnLength) to[word] = from[at++];
  }
  if (differences !== 0) pool.adopt(count);

  tiles.restore(snapshot.tiles, ours);
  tiles.columns = snapshot.columns;
  tiles.rows = snapshot.rows;
  marks.restore(snapshot.marks, ours);
}

/**
 * Whether the world holds what the snapshot does, whichever numbers bitecs has given its entities.
 * @internal
 */
export function matchesSnapshot({ state, pool, tiles, marks }: World, snapshot: Snapshot): boolean {
  const { wordNames, columns, columnLength } = state.layout;
  const { words: here, order } = state;
  const { words: there, count } = snapshot;
  if (count !== pool.count) return false;
  let at = 0;
  for (; at < wordNames.length; at++) if (here[at] !== there[at]) return false;
  const end = at + columns * columnLength;
  for (let place = 0; place < count; place++) {
    at++;
    for (let word = wordNames.length + order[place]; word < end; word += columnLength) {
      if (here[word] !== there[at++]) return false;
    }
  }
  return tiles.columns === snapshot.columns && tiles.matches(snapshot.tiles) && marks.matches(snapshot.marks);
}
