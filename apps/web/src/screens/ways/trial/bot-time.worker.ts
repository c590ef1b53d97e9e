import type { GameDefinition } from "@tick-arcade/core";
import { serveJobs } from "../../../player/serve-jobs.ts";
import { fastestBotTicks } from "./bot-time.ts";
import type { Course } from "./course.ts";

const timingJobs = (game: GameDefinition) => ({
  timeBots: (text: string, options: Omit<Course["options"], "levels">) =>
    fastestBotTicks(game, { ...options, levels: [game.parseLevel(text)] }),
});

export type TimingJobs = ReturnType<typeof timingJobs>;

serveJobs(timingJobs);
