/** A page of bytes, or a list of up to `BRANCHES` trees of one depth. None is ever changed. */
type Tree = Uint8Array | readonly Tree[];

/** What some bytes held at one time. Any number of snapshots share it, and later ones share its pages. */
export interface SavedBytes {
  readonly revision: number;
  readonly length: number;
  readonly tree: Tree;
}

/** V8 keeps a typed array of up to this size on its own heap, where it is cheap to make. */
const PAGE = 64;
const BRANCHES = 16;
/** After more changes than this between two saves, every page is saved afresh. */
const MOST_NOTED = 64;

export const NO_BYTES: SavedBytes = { revision: 0, length: 0, tree: new Uint8Array(0) };

let revisions = 0;

/**
 * Bytes of state that are many and seldom change. Systems read them as one flat array, while a save or a restore
 * costs only as much as has changed, however many there are.
 */
export class PagedBytes {
  /** The part of the state buffer that is in use. Change it through `set`. */
  cells: Uint8Array;
  /** Names what it holds now: equal revisions mean equal bytes, in any world. Not state. */
  revision = 0;
  private readonly room: Uint8Array;
  private saved = NO_BYTES;
  /** The places that were set since `saved`. A count past `MOST_NOTED` stands for them all. */
  private readonly noted = new Int32Array(MOST_NOTED);
  private changes = 0;

  /** @internal */
  constructor(room: Uint8Array) {
    this.room = room;
    this.cells = room.subarray(0, 0);
  }

  /** How many bytes there is room for. */
  get capacity(): number {
    return this.room.length;
  }

  /** Replaces every byte, with `bytes` or with zeros. */
  reset(length: number, bytes?: Uint8Array): void {
    this.resize(length);
    if (bytes) this.cells.set(bytes);
    else this.cells.fill(0);
    this.changes = MOST_NOTED + 1;
    this.revision = ++revisions;
  }

  /** Changes one byte. */
  set(at: number, value: number): void {
    this.cells[at] = value;
    if (this.changes < MOST_NOTED) this.noted[this.changes] = at;
    this.changes++;
    this.revision = ++revisions;
  }

  /** @internal */
  save(): SavedBytes {
    if (this.changes === 0) return this.saved;
    const { cells, changes, revision } = this;
    const span = spanOf(cells.length);
    let { tree } = this.saved;
    if (changes > MOST_NOTED) tree = treeOf(cells, 0, span);
    else for (let at = 0; at < changes; at++) tree = withPage(tree, cells, 0, span, this.noted[at]);
    this.saved = { revision, length: cells.length, tree };
    this.changes = 0;
    return this.saved;
  }

  /**
   * Revisions are numbered by this copy of the engine, so a save that is not `ours` gets a new one.
   * @internal
   */
  restore(saved: SavedBytes, ours: boolean): void {
    if (saved === this.saved && this.changes === 0) return;
    const isComparable = saved.length === this.cells.length && this.changes <= MOST_NOTED;
    const present = isComparable ? this.save().tree : undefined;
    this.resize(saved.length);
    copyChanged(saved.tree, present, this.cells, 0, spanOf(saved.length));
    this.saved = ours ? saved : { ...saved, revision: ++revisions };
    this.revision = this.saved.revision;
    this.changes = 0;
  }

  /** @internal */
  matches(saved: SavedBytes): boolean {
    return saved.length === this.cells.length && areEqual(this.save().tree, saved.tree);
  }

  private resize(length: number): void {
    if (length !== this.cells.length) this.cells = this.room.subarray(0, length);
  }
}

/** How many bytes the least tree covers that holds so many. */
function spanOf(length: number): number {
  let span = PAGE;
  while (span < length) span *= BRANCHES;
  return span;
}

function treeOf(bytes: Uint8Array, from: number, span: number): Tree {
  if (span === PAGE) return bytes.slice(from, from + PAGE);
  const step = span / BRANCHES;
  const branches: Tree[] = [];
  for (let at = from; at < Math.min(from + span, bytes.length); at += step) {
    branches.push(treeOf(bytes, at, step));
  }
  return branches;
}

/** A tree like this one, but for the page that holds byte `at`, which is saved afresh. */
function withPage(tree: Tree, bytes: Uint8Array, from: number, span: number, at: number): Tree {
  if (span === PAGE) return treeOf(bytes, from, span);
  const step = span / BRANCHES;
  const branch = Math.floor((at - from) / step);
  const branches = (tree as Tree[]).slice();
  branches[branch] = withPage(branches[branch], bytes, from + branch * step, step, at);
  return branches;
}

/** Copies a tree into `bytes`, but for the pages that it shares with the one that they hold now. */
function copyChanged(
  tree: Tree,
  held: Tree | undefined,
  bytes: Uint8Array,
  from: number,
  span: number,
): void {
  if (span === PAGE) {
    bytes.set(tree as Uint8Array, from);
    return;
  }
  const step = span / BRANCHES;
  for (let branch = 0; branch < tree.length; branch++) {
    const wanted = (tree as Tree[])[branch];
    const present = (held as Tree[] | undefined)?.[branch];
    if (wanted !== present) copyChanged(wanted, present, bytes, from + branch * step, step);
  }
}

function areEqual(a: Tree | number, b: Tree | number): boolean {
  if (a === b) return true;
  if (typeof a === "number" || typeof b === "number") return false;
  for (let at = 0; at < a.length; at++) if (!areEqual(a[at], b[at])) return false;
  return true;
}
