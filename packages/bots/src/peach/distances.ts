/** A graph in two flat lists: node `n` leads to `targets` from `starts[n]` up to `starts[n + 1]`. */
export interface Moves {
  readonly starts: Int32Array;
  readonly targets: Int32Array;
}

/** Ticks, by node. */
export type Field = Uint16Array;

/** A field's value where there is no way. */
export const NEVER = 0xffff;

/** The graph in which each of `count` nodes leads where `targetsOf` says. */
export function movesOf(count: number, targetsOf: (node: number) => Iterable<number>): Moves {
  const starts = new Int32Array(count + 1);
  const targets: number[] = [];
  for (let node = 0; node < count; node++) starts[node + 1] = targets.push(...targetsOf(node));
  return { starts, targets: new Int32Array(targets) };
}

/** The nodes that one leads to. */
export function targetsFrom({ starts, targets }: Moves, node: number): Int32Array {
  return targets.subarray(starts[node], starts[node + 1]);
}

/** The same moves, but that those from some nodes lead nowhere else. */
export function stoppingAt({ starts, targets }: Moves, nodes: Iterable<number>): Moves {
  const stopped = targets.slice();
  for (const node of nodes) stopped.fill(node, starts[node], starts[node + 1]);
  return { starts, targets: stopped };
}

/** A region's place for a node that it does not hold. */
export const OUTSIDE = -1;

/** A part of a graph that no move leaves, as a graph of its own. */
export interface Region {
  readonly moves: Moves;
  /** Each node's number in it, or `OUTSIDE`. */
  readonly placeOf: Int32Array;
}

/** These nodes, and all that they lead to. */
export function regionFrom({ starts, targets }: Moves, nodes: Iterable<number>): Region {
  const placeOf = new Int32Array(starts.length - 1).fill(OUTSIDE);
  const held = [...new Set(nodes)];
  for (let place = 0; place < held.length; place++) placeOf[held[place]] = place;
  const inner = { starts: new Int32Array(starts.length), targets: new Int32Array(targets.length) };
  let edges = 0;
  for (let place = 0; place < held.length; place++) {
    for (let edge = starts[held[place]]; edge < starts[held[place] + 1]; edge++) {
      const to = targets[edge];
      if (placeOf[to] === OUTSIDE) placeOf[to] = held.push(to) - 1;
      inner.targets[edges++] = placeOf[to];
    }
    inner.starts[place + 1] = edges;
  }
  const moves = { starts: inner.starts.slice(0, held.length + 1), targets: inner.targets.slice(0, edges) };
  return { moves, placeOf };
}

/** The same moves, each turned round. */
export function reverse({ starts, targets }: Moves): Moves {
  const ends = new Int32Array(starts.length);
  for (let edge = 0; edge < targets.length; edge++) ends[targets[edge]]++;
  for (let node = 1; node < ends.length; node++) ends[node] += ends[node - 1];
  const sources = new Int32Array(targets.length);
  // Filling each node's share from its end leaves that end at its start.
  for (let node = 0, edge = 0; edge < targets.length; edge++) {
    while (edge >= starts[node + 1]) node++;
    sources[--ends[targets[edge]]] = node;
  }
  return { starts: ends, targets: sources };
}

/** The fewest ticks along `moves` from any source to each node. A source is a node and its own ticks. */
export function spread(moves: Moves, sources: readonly (readonly [node: number, ticks: number])[]): Field {
  const field = new Uint16Array(moves.starts.length - 1).fill(NEVER);
  const waiting = sources.filter(([, ticks]) => ticks < NEVER).sort((a, b) => b[1] - a[1]);
  let front: number[] = [];
  for (let ticks = 0; (front.length > 0 || waiting.length > 0) && ticks < NEVER - 1; ticks++) {
    while (waiting.at(-1)?.[1] === ticks) {
      const [node] = waiting.pop() as (typeof sources)[number];
      if (field[node] !== NEVER) continue;
      field[node] = ticks;
      front.push(node);
    }
    front = advance(moves, field, front, ticks + 1);
  }
  return field;
}

/** Gives `ticks` to the nodes without any that a move leads to from the `front`, and lists them. */
function advance(
  { starts, targets }: Moves,
  field: Field,
  front: readonly number[],
  ticks: number,
): number[] {
  const next: number[] = [];
  for (let place = 0; place < front.length; place++) {
    for (let edge = starts[front[place]], end = starts[front[place] + 1]; edge < end; edge++) {
      if (field[targets[edge]] !== NEVER) continue;
      field[targets[edge]] = ticks;
      next.push(targets[edge]);
    }
  }
  return next;
}

/** `spread` from nodes that all start at 0. */
export function spreadFrom(moves: Moves, nodes: Iterable<number>): Field {
  return spread(
    moves,
    Array.from(nodes, (node) => [node, 0] as const),
  );
}
