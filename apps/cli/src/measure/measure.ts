import { createGame, levelTitle } from "@tick-arcade/core";
import { describeFailures } from "../batch/failures.ts";
import { botTimeoutOf } from "../batch/options.ts";
import { type Seeds, type Shard, seedAt, seedsOf, WHOLE } from "../batch/seeds.ts";
import { complain, Exit, UsageError } from "../common/errors.ts";
import { printJson, printLines } from "../common/output.ts";
import { prepareOutput, writeOutput } from "../common/output-file.ts";
import { figure } from "../common/text.ts";
import { expectBotName } from "../loading/bot-names.ts";
import { loadGame } from "../loading/game.ts";
import { loadNamedLevels } from "../loading/named-levels.ts";
import { type RuleOptions, readRuling, rulingOf } from "../loading/rules.ts";
import { identifyBot } from "./bot-identity.ts";
import { encodeMeasurement, MAX_TRIES, MEASUREMENT } from "./encoding.ts";
import { figuresOf } from "./figures.ts";
import type { Measurement, Try } from "./measurement.ts";
import { proveLevels } from "./prove-levels.ts";
import { describeMeasurement } from "./report.ts";
import { playOrders, type TryOrder } from "./try-batch.ts";

/** Levels take turns in rounds of so many tries: few enough for a true time left, enough to set up seldom. */
const TRIES_A_ROUND = 10;

/** The options of `arcade measure`, parsed. */
export interface MeasureOptions extends RuleOptions {
  readonly out: string;
  readonly levels?: string;
  readonly bot: string;
  readonly botTimeout?: number;
  readonly tries: number;
  readonly seed: number;
  readonly maxTicks?: number;
  readonly budget?: number;
  readonly jobs: number;
  readonly shard?: Shard;
  readonly json?: boolean;
}

/** Runs `arcade measure`, and gives its exit code. */
export async function measure(game: string, options: MeasureOptions): Promise<number> {
  const { bot, seed, tries, shard = WHOLE, jobs, maxTicks = null } = options;
  const definition = await loadGame(game);
  const named = loadNamedLevels(definition, options.levels);
  // All that can be refused is refused before the tries, not after them.
  const ruling = readRuling(options, definition, options.levels);
  const sample = createGame(definition, { ...ruling, seed, levels: named.map(({ level }) => level) });
  const seeds = seedsOf(seed, tries, shard);
  if (tries * named.length > MAX_TRIES) {
    throw new UsageError(`the tries of all levels together are over the limit of ${figure(MAX_TRIES)}`);
  }
  expectBotName(bot);
  const identity = identifyBot(bot, game);
  prepareOutput(options.out, MEASUREMENT);

  const { name, title, mods, ticksPerSecond, endless } = definition;
  const setup = { game, bots: [bot], run: sample.run, maxTicks, keepsReplays: false };
  const orders = ordersOf(named.length, seeds);
  const botTimeout = botTimeoutOf([bot], options.botTimeout);
  const { results, failures } = await playOrders(setup, orders, { jobs, botTimeout });
  if (failures.length > 0) {
    const nameOf = (number: number) => `${named[orders[number].level].name}, seed ${orders[number].seed},`;
    for (const line of describeFailures(failures, nameOf)) complain(line);
    complain(`${options.out} was not written, since its figures would leave those tries out`);
    return Exit.failed;
  }

  const played = named.map((): Try[] => []);
  for (const { number, result } of results) played[orders[number].level].push(result);
  const tried = named.map(({ level: { text } }, index) => {
    const won = played[index].findIndex(([outcome]) => outcome === "won");
    return { text, wonFrom: won < 0 ? undefined : seedAt(seeds, won) };
  });
  const job = { game, seed, options: ruling, budgetSeconds: options.budget };
  const proofs = endless ? [] : await proveLevels(definition, tried, job, jobs);
  const levels = named.map(({ name, level }, index) => ({
    name,
    title: levelTitle(definition, level),
    ...(proofs.at(index) ?? { proof: null, reason: null, dependsOnLuck: false }),
    text: level.text,
    tries: played[index],
  }));
  const about = {
    game: name,
    title,
    mods,
    ...rulingOf(sample),
    ticksPerSecond,
    endless,
    ...identity,
  };
  const measurement: Measurement = { ...about, maxTicks, seed, tries, shard, levels };
  writeOutput(options.out, encodeMeasurement(measurement), MEASUREMENT);
  if (options.json) printJson({ players: 1, levels: levels.map((level) => figuresOf(measurement, level)) });
  else printLines(describeMeasurement(measurement));
  return Exit.fine;
}

/** Each level's tries come in the order of their seeds. */
function ordersOf(levels: number, seeds: Seeds): TryOrder[] {
  const orders: TryOrder[] = [];
  for (let start = 0; start < seeds.count; start += TRIES_A_ROUND) {
    const end = Math.min(start + TRIES_A_ROUND, seeds.count);
    for (let level = 0; level < levels; level++) {
      for (let place = start; place < end; place++) orders.push({ level, seed: seedAt(seeds, place) });
    }
  }
  return orders;
}
