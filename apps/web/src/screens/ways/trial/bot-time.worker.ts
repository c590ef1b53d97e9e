import type { GameDefinition, Run } from "@tick-arcade/core";
import { serveJobs } from "../../../player/serve-jobs.ts";
import { fastestBotTicks } from "./bot-time.ts";

const timingJobs = (game: GameDefinition) => ({ timeBots: (run: Run) => fastestBotTicks(game, run) });

export type TimingJobs = ReturnType<typeof timingJobs>;

serveJobs(timingJobs);
