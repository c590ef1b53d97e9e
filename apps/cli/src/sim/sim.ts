import { basename } from "node:path";
import { createGame, MAX_REPLAY_HOURS } from "@tick-arcade/core";
import { complain, Exit, UsageError } from "../common/errors.ts";
import { makeFolder, prepareOutput, writeOutput } from "../common/files.ts";
import { printJson, printLines } from "../common/output.ts";
import { counted } from "../common/text.ts";
import { loadBot } from "../loading/bot.ts";
import { loadGame } from "../loading/game.ts";
import { loadLevels } from "../loading/levels.ts";
import { isModulePath } from "../loading/module.ts";
import { playBatch, type Seeds } from "./batch.ts";
import type { SimOptions } from "./command.ts";
import { drawHeatmap } from "./heatmap.ts";
import { shortfalls } from "./minimums.ts";
import { describeSummary } from "./report.ts";
import type { GameFailure } from "./results.ts";
import { summarize } from "./summary.ts";

const DEFAULT_SECONDS_OF_PLAY = 3600;
const ERRORS_SHOWN = 10;

/** Runs `arcade sim`, and gives its exit code. */
export async function sim(game: string, options: SimOptions): Promise<number> {
  const { bot, record, heatmap } = options;
  const definition = await loadGame(game);
  const levels = loadLevels(definition, options.levels);
  // All that can be refused is refused before the batch, not after it.
  const sample = createGame(definition, { seed: options.seed, levels, rules: options.rule });
  const seeds = seedsOf(options);
  // A shipped bot may not know a game from outside. A user's bot is loaded by the threads alone.
  if (isModulePath(game) && !isModulePath(bot)) (await loadBot(bot))(sample);
  const maxTicks = options.maxTicks ?? DEFAULT_SECONDS_OF_PLAY * definition.ticksPerSecond;
  if (record !== undefined && maxTicks >= MAX_REPLAY_HOURS * 3600 * definition.ticksPerSecond) {
    throw new UsageError(
      `with --record, --max-ticks must be under a replay's limit of ${MAX_REPLAY_HOURS} hours`,
    );
  }
  if (record !== undefined) makeFolder(record);
  if (heatmap !== undefined) prepareOutput(heatmap);

  const texts = levels.map(({ text }) => text);
  const setup = { game, bot, levels: texts, rules: sample.options.rules, maxTicks, record };
  const results = await playBatch(setup, seeds, options.jobs);

  const summary = summarize(results);
  const heading = `${definition.title}, ${basename(bot)}: ${describeSeeds(seeds, options)}`;
  if (options.json) printJson({ games: results.games, summary });
  else printLines(describeSummary(heading, summary));
  if (heatmap !== undefined) writeOutput(heatmap, drawHeatmap(heading, sample, summary));

  const faults = [...describeErrors(summary.errors), ...shortfalls(summary, options)];
  for (const fault of faults) complain(fault);
  return faults.length > 0 ? Exit.failed : Exit.fine;
}

/** Shards take the games in turn, so a game's seed does not depend on how the batch is split. */
function seedsOf({ seed, games, shard = { index: 1, count: 1 } }: SimOptions): Seeds {
  if (!Number.isSafeInteger(seed + (games - 1))) {
    throw new UsageError(`the last game's seed would be over the limit of ${Number.MAX_SAFE_INTEGER}`);
  }
  const before = shard.index - 1;
  return {
    first: seed + before,
    stride: shard.count,
    count: Math.max(Math.ceil((games - before) / shard.count), 0),
  };
}

function describeSeeds({ first, count }: Seeds, { shard }: SimOptions): string {
  const games = counted(count, "game");
  if (shard) return `${games}, shard ${shard.index} of ${shard.count}`;
  return count === 1 ? `${games}, seed ${first}` : `${games}, seeds ${first} to ${first + count - 1}`;
}

function describeErrors(errors: readonly GameFailure[]): string[] {
  const lines = errors
    .slice(0, ERRORS_SHOWN)
    .map(
      ({ seed, tick, message }) =>
        `seed ${seed} failed${tick === null ? "" : ` at tick ${tick}`}: ${message}`,
    );
  const more = errors.length - lines.length;
  return more > 0 ? [...lines, `and ${counted(more, "other game")} failed; --json lists them all`] : lines;
}
