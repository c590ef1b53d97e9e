import { deserialize, serialize } from "node:v8";
import { encodeReplay } from "@tick-arcade/core";
import type { Batch } from "./batch.ts";

/** All that can be asked besides a step. `index` is an environment's place in the batch. */
export type Request =
  | { ask: "reset"; starts: ({ seed?: number; level?: number } | null)[] }
  | { ask: "expert" }
  | { ask: "replay" | "clone" | "render"; index: number }
  | { ask: "restore"; index: number; state: string };

/** The answer, or its promise: bytes, or a value to send as JSON. */
export function serve(batch: Batch, request: Request): unknown {
  const { environments } = batch;
  switch (request.ask) {
    case "reset":
      for (const [index, start] of request.starts.entries()) {
        if (start) batch.show(index, environments[index].reset(start.seed, { level: start.level }));
      }
      return batch.results;
    case "expert":
      return environments.map((environment, index) => (batch.isOver(index) ? 0 : environment.expertAction()));
    case "replay":
      return encodeReplay(environments[request.index].toReplay());
    case "clone":
      return serialize(environments[request.index].snapshot());
    case "restore":
      batch.show(request.index, environments[request.index].restore(stateOf(request.state)));
      return batch.results;
    case "render":
      return batch.render(request.index);
  }
}

function stateOf(base64: string) {
  try {
    return deserialize(Buffer.from(base64, "base64"));
  } catch {
    throw new RangeError("restore_state needs a result of clone_state");
  }
}
