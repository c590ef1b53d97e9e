import { prove } from "@tick-arcade/bots";
import type { GameDefinition, RuleValues } from "@tick-arcade/core";
import { serveJobs } from "../../../player/serve-jobs.ts";

const proveJobs = (game: GameDefinition) => ({
  prove: (text: string, options: { rules: RuleValues | undefined; effort: number }) =>
    prove(game, game.parseLevel(text), options),
});

export type ProveJobs = ReturnType<typeof proveJobs>;

serveJobs(proveJobs);
