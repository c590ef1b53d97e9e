import type { GenerateOptions } from "@tick-arcade/bots";
import type { Level } from "@tick-arcade/core";
import { connect } from "../../../player/worker.ts";
import type { Presentation } from "../../../stage/presentation.ts";
import type { LevelJobs } from "./level.worker.ts";

/** Makes and proves one level in a worker, which ends with the answer or the signal. */
export async function makeLevel(
  presentation: Presentation,
  options: GenerateOptions,
  signal: AbortSignal,
): Promise<Level> {
  const worker = connect<LevelJobs>(
    new Worker(new URL("./level.worker.ts", import.meta.url), { type: "module" }),
    presentation,
    signal,
  );
  try {
    return presentation.definition.parseLevel(await worker.ask("makeLevel", options));
  } catch (error) {
    throw new Error(`No level could be made: ${(error as Error).message}.`);
  } finally {
    worker.end();
  }
}
