import { findGame, type GameDefinition } from "@tick-arcade/core";
import { expose } from "comlink";

/** What a worker can be asked to do, by name. Arguments and answers are copied, so they are plain data. */
export type Jobs = Record<string, (...args: never[]) => unknown>;

/** What every worker offers the page. Only `connect` calls it. */
export interface Service {
  /** The address is only ever the site's own catalog's. */
  load(name: string, moduleUrl: string | undefined): Promise<void>;
  run(job: string, args: never[]): Promise<unknown>;
}

async function loadGame(name: string, moduleUrl: string | undefined): Promise<GameDefinition> {
  const game = moduleUrl ? (await import(/* @vite-ignore */ moduleUrl)).default : findGame(name);
  if (!game) throw new Error(`there is no game called "${name}"`);
  return game;
}

/** The whole of a worker's entry: does these jobs, in the order asked, for the game that the page names. */
export function serveJobs(jobsFor: (game: GameDefinition) => Jobs): void {
  let jobs: Promise<Jobs>;
  expose({
    async load(name, moduleUrl) {
      jobs = loadGame(name, moduleUrl).then(jobsFor);
      await jobs;
    },
    run: async (job, args) => (await jobs)[job](...args),
  } satisfies Service);
}
