import type { TileView } from "@tick-arcade/core";
import type { Atlas, Gait } from "./atlas.ts";
import { type Field, NEVER, spread } from "./distances.ts";
import { type Drift, pathFrom } from "./drift.ts";
import type { Goodie } from "./kinds.ts";
import type { GoodieBlock } from "./move-graph.ts";

/**
 * The fewest ticks in which Peach can catch a goodie, plus the ticks that are counted from the place of the
 * catch. It is exact in time: it knows where to wait, where to cut a goodie off, and when one is lost.
 */
export type Chase = (node: number, tiles: TileView, loose: readonly Drift[]) => number;

/** Keeps a level that is full of goodie blocks within some 64 MB. The farthest blocks are left out. */
const MOST_VALUES = 32_000_000;
const MOST_BLOCKS = 64;

/** Works out the chase of one kind of goodie. `afterCatch` is `NEVER` wherever a catch is of no use. */
export function planChase(atlas: Atlas, gait: Gait, goodie: Goodie, afterCatch: Field): Chase {
  if (!atlas.graph.blocks.some((block) => block.goodie === goodie)) return () => NEVER;
  const fields = new Map<Drift, Field>();
  const fill = fieldFiller(atlas, gait, afterCatch, fields);
  const closed: (GoodieBlock & { field: Field })[] = [];
  for (const block of atlas.graph.blocks) {
    if (block.goodie !== goodie) continue;
    if (closed.length === MOST_BLOCKS || fields.size * gait.moves.length > MOST_VALUES) break;
    const released = fill(atlas.drifts.outOf(block));
    const sources = block.bonks.map(({ from, to }) => [from, released[to] + 1] as const);
    closed.push({ ...block, field: spread(gait.back, sources) });
  }
  const tile = `${goodie}-block`;
  return (node, tiles, loose) => {
    let best = NEVER;
    for (const drift of loose) best = Math.min(best, fields.get(drift)?.[node] ?? NEVER);
    for (const { field, column, row } of closed) {
      if (field[node] < best && tiles.nameAt(column, row) === tile) best = field[node];
    }
    return best;
  };
}

/** Gives the function that works out a field for each drift of a path, from the last to the first. */
function fieldFiller(
  atlas: Atlas,
  { moves }: Gait,
  afterCatch: Field,
  fields: Map<Drift, Field>,
): (first: Drift) => Field {
  const count = moves.length;
  const targets = Int32Array.from(moves.flat());
  const ends = new Int32Array(count);
  for (let node = 0, end = 0; node < count; node++) {
    end += moves[node].length;
    ends[node] = end;
  }
  const afterTick = new Uint16Array(count);
  const fieldOf = (drift: Drift) => fields.get(drift) as Field;

  /** Peach moves, then meets the goodie or not, then it drifts on. Tells whether anything got better. */
  function improve(drift: Drift): boolean {
    afterTick.set(fieldOf(drift.next));
    for (const node of atlas.nodesTouching(drift)) afterTick[node] = afterCatch[node];
    const field = fieldOf(drift);
    let improved = false;
    for (let node = 0, edge = 0; node < count; node++) {
      let best = NEVER;
      for (const end = ends[node]; edge < end; edge++) best = Math.min(best, afterTick[targets[edge]]);
      if (best + 1 >= field[node]) continue;
      field[node] = best + 1;
      improved = true;
    }
    return improved;
  }

  return (first) => {
    const fresh = pathFrom(first).filter((drift) => !fields.has(drift));
    for (const drift of fresh) fields.set(drift, new Uint16Array(count).fill(NEVER));
    const loopStart = fresh.length > 0 ? fresh.indexOf(fresh[fresh.length - 1].next) : -1;
    const loop = loopStart < 0 ? [] : fresh.splice(loopStart).reverse();
    // Once round the loop, and on until a field stands still: then all before it do too.
    for (let step = 0; loop.length > 0; step++) {
      if (!improve(loop[step % loop.length]) && step >= loop.length) break;
    }
    for (const drift of fresh.reverse()) improve(drift);
    return fieldOf(first);
  };
}
