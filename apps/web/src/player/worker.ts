import { wrap } from "comlink";
import type { Presentation } from "../stage/presentation.ts";
import type { Jobs, Service } from "./serve-jobs.ts";

/** The page's side of a worker that calls `serveJobs`. */
export interface Connection<Offered extends Jobs> {
  /** Rejects with what the job throws, or as soon as the worker has ended or failed to load. */
  ask<Job extends keyof Offered & string>(
    job: Job,
    ...args: Parameters<Offered[Job]>
  ): Promise<Awaited<ReturnType<Offered[Job]>>>;
  /** Ends the worker, which is the only way to interrupt a job. */
  end(): void;
  readonly hasEnded: boolean;
}

/**
 * Has a worker load a game, and talks to it until it is ended or the signal aborts. Each caller writes out
 * `new Worker(new URL(...), { type: "module" })` itself, since that is the form that bundlers look for.
 */
export function connect<Offered extends Jobs>(
  worker: Worker,
  { definition, moduleUrl }: Pick<Presentation, "definition" | "moduleUrl">,
  signal?: AbortSignal,
): Connection<Offered> {
  const service = wrap<Service>(worker);
  // Comlink leaves a call pending for ever when its worker is gone.
  const waiting = new Set<(reason: Error) => void>();
  let whyEnded: Error | undefined;

  function fail(reason: Error): void {
    if (whyEnded) return;
    whyEnded = reason;
    worker.terminate();
    signal?.removeEventListener("abort", end);
    for (const reject of waiting) reject(reason);
  }
  const end = () => fail(new Error("it was no longer wanted"));

  worker.addEventListener("error", ({ message }) => fail(new Error(message || "its code did not load")));
  service.load(definition.name, moduleUrl).catch(fail);
  signal?.addEventListener("abort", end);
  if (signal?.aborted) end();

  return {
    ask: (job, ...args) =>
      new Promise((resolve, reject) => {
        if (whyEnded) return reject(whyEnded);
        waiting.add(reject);
        const answer = service.run(job, args) as ReturnType<Connection<Offered>["ask"]>;
        answer.then(resolve, reject).finally(() => waiting.delete(reject));
      }),
    end,
    get hasEnded() {
      return whyEnded !== undefined;
    },
  };
}
