import { basename, join } from "node:path";
import { createGame, MAX_REPLAY_HOURS, runOf } from "@tick-arcade/core";
import { addDeaths } from "../batch/deaths.ts";
import { describeFailures } from "../batch/failures.ts";
import { botTimeoutOf } from "../batch/options.ts";
import { playBatch } from "../batch/play-batch.ts";
import { type Seeds, type Shard, seedAt, seedsOf } from "../batch/seeds.ts";
import { complain, Exit, UsageError } from "../common/errors.ts";
import { makeFolder } from "../common/files.ts";
import { printJson, printLines } from "../common/output.ts";
import { prepareOutput, writeOutput } from "../common/output-file.ts";
import { counted, withMods } from "../common/text.ts";
import { expectBotName, isShippedBot } from "../loading/bot-names.ts";
import { loadGame } from "../loading/game.ts";
import { loadLevels } from "../loading/levels.ts";
import { REPLAY, REPLAY_ENDING } from "../loading/replay.ts";
import { type RuleOptions, readRuling } from "../loading/rules.ts";
import { drawHeatmap, HEATMAP } from "./heatmap.ts";
import { type Minimums, shortfalls } from "./minimums.ts";
import { describeSummary } from "./report.ts";
import type { Results } from "./results.ts";
import { summarize } from "./summary.ts";

/** The options of `arcade sim`, parsed. */
export interface SimOptions extends Minimums, RuleOptions {
  readonly levels?: string;
  readonly bot?: readonly string[];
  readonly players: number;
  readonly games: number;
  readonly seed: number;
  readonly maxTicks?: number;
  readonly jobs: number;
  readonly shard?: Shard;
  readonly botTimeout?: number;
  readonly syncTest?: boolean;
  readonly json?: boolean;
  readonly heatmap?: string;
  readonly record?: string;
}

/** Runs `arcade sim`, and gives its exit code. */
export async function sim(game: string, options: SimOptions): Promise<number> {
  const { seed, players, record, heatmap, syncTest, maxTicks = null } = options;
  const definition = await loadGame(game);
  const levels = loadLevels(definition, options.levels);
  const ruling = readRuling(options, definition, options.levels);
  const seeds = seedsOf(seed, options.games, options.shard);
  const run = runOf(definition, { ...ruling, seed, levels, players });
  const bots = botsOf(options);
  for (const bot of bots) expectBotName(bot);
  if (record !== undefined && (maxTicks ?? 0) >= MAX_REPLAY_HOURS * 3600 * definition.ticksPerSecond) {
    throw new UsageError(
      `with --record, --max-ticks must be under a replay's limit of ${MAX_REPLAY_HOURS} hours`,
    );
  }
  if (record !== undefined) makeFolder(record);
  if (heatmap !== undefined) prepareOutput(heatmap, HEATMAP);

  const results: Results = { games: [], deaths: new Map() };
  const failures = await playBatch({
    setup: { game, bots, run, maxTicks, keepsReplays: record !== undefined },
    count: seeds.count,
    things: "games",
    jobs: options.jobs,
    botTimeout: botTimeoutOf(bots, options.botTimeout),
    task: syncTest ? "syncTestChunk" : undefined,
    orderOf: (number) => ({ seed: seedAt(seeds, number) }),
    keep(number, { phase, level, score, ticks, hash, deaths }) {
      results.games.push({ seed: seedAt(seeds, number), phase, level, score, ticks, hash });
      for (const death of deaths) addDeaths(results.deaths, death);
    },
    keepReplay(number, replay) {
      const name = `${definition.name.replace(/[^\w-]/g, "_")}-seed-${seedAt(seeds, number)}${REPLAY_ENDING}`;
      writeOutput(join(record ?? "", name), replay, REPLAY);
    },
  });
  results.games.sort((a, b) => a.seed - b.seed);

  const errors = failures.map(({ number, ...failure }) => ({ seed: seedAt(seeds, number), ...failure }));
  const summary = summarize({ ...results, errors });
  const heading = `${withMods(definition.title, definition.mods)}, ${bots.map((bot) => basename(bot)).join(" and ")}: ${describeSeeds(seeds, options)}`;
  if (options.json) printJson({ games: results.games, summary });
  else printLines(describeSummary(heading, summary));
  if (heatmap !== undefined) {
    const sample = createGame(definition, { ...ruling, seed, levels });
    writeOutput(heatmap, drawHeatmap(heading, sample, summary), HEATMAP);
  }

  if (syncTest && failures.length === 0 && !options.json) {
    printLines(["", `Sync test: every rollback of ${counted(seeds.count, "game")} came out the same.`]);
  }

  const faults = [
    ...describeFailures(failures, (number) => `seed ${seedAt(seeds, number)}`),
    ...shortfalls(summary, options),
  ];
  for (const fault of faults) complain(fault);
  return faults.length > 0 ? Exit.failed : Exit.fine;
}

/** A bot for each player. Shipped bots may also be given in one, as `expert,partner`. */
function botsOf({ bot: given = ["random"], players }: SimOptions): string[] {
  // As with any option, the last one counts.
  const names = (players === 1 ? given.slice(-1) : given).flatMap((text) =>
    text.split(",").some(isShippedBot) ? text.split(",") : text,
  );
  if (names.length === 1) return Array(players).fill(names[0]);
  if (names.length === players) return names;
  throw new UsageError(
    `there are ${counted(names.length, "bot")} for ${counted(players, "player")}; give one, or one for each of --players`,
  );
}

function describeSeeds({ first, count }: Seeds, { shard }: SimOptions): string {
  const games = counted(count, "game");
  if (shard) return `${games}, shard ${shard.index} of ${shard.count}`;
  return count === 1 ? `${games}, seed ${first}` : `${games}, seeds ${first} to ${first + count - 1}`;
}
