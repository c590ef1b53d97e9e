import { type GeneratedLevel, type GenerateOptions, generateLevel } from "@tick-arcade/bots";
import type { GameDefinition } from "@tick-arcade/core";
import { serveJobs } from "../../../player/serve-jobs.ts";

/** Where a seed's level cannot be proved, the seeds this far on are tried, so that no run is left without one. */
const SEED_STRIDE = 2 ** 32;
const ATTEMPTS = 3;

function generate(game: GameDefinition, options: GenerateOptions, attemptsLeft = ATTEMPTS): GeneratedLevel {
  try {
    return generateLevel(game, options);
  } catch (error) {
    if (attemptsLeft === 1) throw error;
    return generate(game, { ...options, seed: (options.seed ?? 1) + SEED_STRIDE }, attemptsLeft - 1);
  }
}

const levelJobs = (game: GameDefinition) => ({
  /** Answers with the level's file. */
  makeLevel(options: GenerateOptions): string {
    const { level, title } = generate(game, options);
    return `${title}\n${level.text}`;
  },
});

export type LevelJobs = ReturnType<typeof levelJobs>;

serveJobs(levelJobs);
