import { type Beatable, prove } from "@tick-arcade/bots";
import { type GameDefinition, optionsOfReplay, type Run } from "@tick-arcade/core";
import { serveJobs } from "../../../player/serve-jobs.ts";

const proveJobs = (game: GameDefinition) => ({
  /** Proves a run's one level. */
  prove(run: Run, effort: number, earlier?: Beatable) {
    const { levels, rules } = optionsOfReplay(game, run);
    return prove(game, levels[0], { rules, effort, earlier });
  },
});

export type ProveJobs = ReturnType<typeof proveJobs>;

serveJobs(proveJobs);
