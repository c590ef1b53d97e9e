import type { TileView } from "@tick-arcade/core";
import { type Field, type Moves, NEVER, OUTSIDE, type Region, regionFrom, spread } from "./distances.ts";
import { type Drift, type Drifts, pathFrom } from "./drift.ts";
import type { Goodie } from "./goodies.ts";
import type { GoodieBlock, MoveGraph } from "./move-graph.ts";

/**
 * The fewest ticks in which Peach can catch a goodie, plus the ticks that are counted from the place of the
 * catch. It is exact in time: it knows where to wait, where to cut a goodie off, and when one is lost.
 */
export type Chase = (node: number, tiles: TileView, loose: readonly Drift[]) => number;

/** What a chase is worked out from: a level map, and one of its two mobilities. */
interface Ground {
  readonly graph: MoveGraph;
  readonly drifts: Drifts;
  nodesTouching(place: Drift): number[];
  readonly moves: Moves;
  readonly back: Moves;
}

/** Keeps a timetable within some 64 MB. The farthest blocks are left out, and the end of a path too long. */
const MOST_VALUES = 32_000_000;
const MOST_BLOCKS = 64;

/** A field for each place of a goodie, by the nodes of a region. */
interface Timetable {
  readonly region: Region;
  readonly fields: ReadonlyMap<Drift, Field>;
  /** The blocks that there was room for, each with its goodie's first field. */
  readonly released: ReadonlyMap<GoodieBlock, Field>;
}

/** Works out the chase of one kind of goodie. `afterCatch` is `NEVER` wherever a catch is of no use. */
export function planChase(ground: Ground, goodie: Goodie, afterCatch: Field): Chase {
  const blocks = ground.graph.blocks.filter((block) => block.goodie === goodie).slice(0, MOST_BLOCKS);
  const timetableFrom = (nodes: Iterable<number>) =>
    timetableOf(ground, blocks, regionFrom(ground.moves, nodes), afterCatch);
  // With a goodie loose she is nearly always where its block's bump leads, which is a small part of a level.
  const usual = timetableFrom(blocks.flatMap(({ bonks }) => bonks.map(({ to }) => to)));
  let whole: Timetable | undefined;
  const closed = [...usual.released].map(([{ column, row, bonks }, released]) => {
    const sources = bonks.map(({ from, to }) => [from, released[usual.region.placeOf[to]] + 1] as const);
    return { column, row, field: spread(ground.back, sources) };
  });

  function ticksToMeet(drift: Drift, node: number): number {
    const isUsual = usual.region.placeOf[node] !== OUTSIDE;
    if (!isUsual) whole ??= timetableFrom(afterCatch.keys());
    const { region, fields } = isUsual ? usual : (whole as Timetable);
    return fields.get(drift)?.[region.placeOf[node]] ?? NEVER;
  }

  const tile = `${goodie}-block`;
  return (node, tiles, loose) => {
    let best = NEVER;
    for (const drift of loose) best = Math.min(best, ticksToMeet(drift, node));
    for (const { field, column, row } of closed) {
      if (field[node] < best && tiles.nameAt(column, row) === tile) best = field[node];
    }
    return best;
  };
}

function timetableOf(
  ground: Ground,
  blocks: readonly GoodieBlock[],
  region: Region,
  afterCatch: Field,
): Timetable {
  const fields = new Map<Drift, Field>();
  const released = new Map<GoodieBlock, Field>();
  for (const block of blocks) {
    const room = Math.floor(MOST_VALUES / afterCatch.length) - fields.size;
    if (room <= 0) break;
    const path = pathFrom(ground.drifts.outOf(block));
    fillFields(ground, region, path.filter((drift) => !fields.has(drift)).slice(0, room), afterCatch, fields);
    released.set(block, fields.get(path[0]) as Field);
  }
  return { region, fields, released };
}

/** Works out a field for each drift of a path, from the last to the first. */
function fillFields(
  ground: Ground,
  { moves, placeOf }: Region,
  path: Drift[],
  afterCatch: Field,
  fields: Map<Drift, Field>,
): void {
  const count = moves.starts.length - 1;
  const values = new Uint16Array(path.length * count).fill(NEVER);
  for (const [at, drift] of path.entries()) fields.set(drift, values.subarray(at * count, (at + 1) * count));
  const afterTick = new Uint16Array(count);

  /** Peach moves, then meets the goodie or not, then it drifts on. Tells whether anything got better. */
  function improve(drift: Drift): boolean {
    const later = fields.get(drift.next);
    if (later) afterTick.set(later);
    else afterTick.fill(NEVER);
    for (const node of ground.nodesTouching(drift)) {
      if (placeOf[node] !== OUTSIDE) afterTick[placeOf[node]] = afterCatch[node];
    }
    return stepBack(moves, afterTick, fields.get(drift) as Field) !== 0;
  }

  const loopStart = path.length > 0 ? path.indexOf(path[path.length - 1].next) : -1;
  const loop = loopStart < 0 ? [] : path.splice(loopStart).reverse();
  // Once round the loop, and on until a field stands still: then all before it do too.
  for (let step = 0; loop.length > 0; step++) {
    if (!improve(loop[step % loop.length]) && step >= loop.length) break;
  }
  for (const drift of path.reverse()) improve(drift);
}

/** The lesser of two small numbers. It has no branch, since these could not be foretold. */
const least = (a: number, b: number) => b + ((a - b) & ((a - b) >> 31));

/** Makes `field` a tick more than the best that a move leads to. Gives 0 if that changed nothing. */
function stepBack({ starts, targets }: Moves, after: Field, field: Field): number {
  let changes = 0;
  for (let node = 0, edge = 0; node < field.length; node++) {
    let best = NEVER - 1;
    // Moves come in threes.
    for (const end = starts[node + 1]; edge < end; edge += 3) {
      const sideways = least(after[targets[edge + 1]], after[targets[edge + 2]]);
      best = least(least(best, after[targets[edge]]), sideways);
    }
    changes |= field[node] ^ (best + 1);
    field[node] = best + 1;
  }
  return changes;
}
