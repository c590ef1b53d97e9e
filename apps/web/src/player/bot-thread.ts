import type { Presentation } from "../stage/presentation.ts";
import { lazyModule } from "../ui/lazy-module.ts";
import type { BotJobs } from "./bot-jobs.ts";
import type { Jobs } from "./serve-jobs.ts";
import type { Connection } from "./worker.ts";

type Ask = Connection<BotJobs>["ask"];

const loadConnect = lazyModule(() => import("./worker.ts"));
const loadJobs = lazyModule(() => import("./bot-jobs.ts"));

/** Whether a worker can have the game, which it loads by name or by address. */
export function workerCanLoad({ definition, moduleUrl }: Presentation): boolean {
  return moduleUrl !== undefined || definition.stock?.() === definition;
}

async function inWorker(presentation: Presentation, signal: AbortSignal): Promise<Ask> {
  const { connect } = await loadConnect();
  const worker = new Worker(new URL("./bot.worker.ts", import.meta.url), { type: "module" });
  const { ask } = connect<BotJobs>(worker, presentation, signal);
  await ask("greet");
  return ask;
}

async function inPage({ definition }: Presentation, signal: AbortSignal): Promise<Ask> {
  signal.throwIfAborted();
  const jobs: Jobs = (await loadJobs()).botJobs(definition);
  return (async (job: string, ...args: never[]) => {
    signal.throwIfAborted();
    return jobs[job](...args);
  }) as Ask;
}

/**
 * Gives the bots a worker to think in, so that they hold up no frame. They think in the page where only the page
 * has the game, or where no worker starts: its file may be on another origin, or a bundler may have left it behind.
 */
export function startBotThread(presentation: Presentation): Pick<Connection<BotJobs>, "ask" | "end"> {
  const life = new AbortController();
  const here = () => inPage(presentation, life.signal);
  const starting = workerCanLoad(presentation) ? inWorker(presentation, life.signal).catch(here) : here();
  return { ask: (job, ...args) => starting.then((ask) => ask(job, ...args)), end: () => life.abort() };
}
