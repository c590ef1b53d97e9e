import FlatQueue from "flatqueue";
import type { Moves } from "./move-graph.ts";

/** Ticks, by node. */
export type Field = Uint16Array;

/** A field's value where there is no way. */
export const NEVER = 0xffff;

/** The same moves, each turned round. */
export function reverse(moves: Moves): Moves {
  const back = moves.map((): number[] => []);
  for (const [from, targets] of moves.entries()) for (const to of targets) back[to].push(from);
  return back;
}

/** The fewest ticks along `moves` from any source to each node. A source is a node and its own ticks. */
export function spread(moves: Moves, sources: Iterable<readonly [node: number, ticks: number]>): Field {
  const field = new Uint16Array(moves.length).fill(NEVER);
  const queue = new FlatQueue<number>();
  const reach = (node: number, ticks: number) => {
    if (ticks >= field[node]) return;
    field[node] = ticks;
    queue.push(node, ticks);
  };
  for (const [node, ticks] of sources) reach(node, ticks);
  for (let node = queue.pop(); node !== undefined; node = queue.pop()) {
    for (const next of moves[node]) reach(next, field[node] + 1);
  }
  return field;
}

/** `spread` from nodes that all start at 0. */
export function spreadFrom(moves: Moves, nodes: Iterable<number>): Field {
  return spread(
    moves,
    Array.from(nodes, (node) => [node, 0] as const),
  );
}
