import type { Failure } from "../batch/failures.ts";
import { playBatch } from "../batch/play-batch.ts";
import type { Ending, Order, Setup } from "../batch/play-chunk.ts";
import type { Try } from "./measurement.ts";

/** One life to play: a level, by its place from 0, and a seed. */
export type TryOrder = Required<Order>;

/** How the try of this number in the batch went. */
export interface TryResult {
  readonly number: number;
  readonly result: Try;
  /** As the text of a file, if replays are kept. */
  replay?: string;
}

/** Plays single lives on threads. A result is at its order's place, unless that try is among the failures. */
export async function playOrders(
  setup: Setup,
  orders: readonly TryOrder[],
  pace: { readonly jobs: number; readonly botTimeout: number },
): Promise<{ results: TryResult[]; failures: Failure[] }> {
  const results = new Array<TryResult>(orders.length);
  const failures = await playBatch({
    ...pace,
    setup,
    count: orders.length,
    things: "tries",
    orderOf: (number) => orders[number],
    keep(number, ending) {
      results[number] = { number, result: tryOf(ending) };
    },
    keepReplay(number, replay) {
      if (results[number]) results[number].replay = replay;
    },
  });
  return { results, failures };
}

function tryOf({ phase, ticks, score, deaths: [death], place = { row: 0, column: 0 } }: Ending): Try {
  if (death) return ["died", ticks, score, death.row, death.column, death.cause];
  if (phase === "won") return ["won", ticks, score];
  if (phase === "playing") return ["stopped", ticks, score, place.row, place.column];
  // A game of one's own may end a life with no event.
  return ["died", ticks, score, place.row, place.column, phase === "time-up" ? phase : "unknown"];
}
