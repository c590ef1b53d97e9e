import { join } from "node:path";
import { canGenerate, GENERATOR_VERSION, type GenerateOptions, MAX_DIFFICULTY } from "@tick-arcade/bots";
import { RULES_FILE, resolveRules } from "@tick-arcade/core";
import { Exit, UsageError } from "../common/errors.ts";
import { printJson, printLines } from "../common/output.ts";
import { type RunTask, withPool } from "../common/pool.ts";
import { showProgress } from "../common/progress.ts";
import { counted, figure, printable } from "../common/text.ts";
import { loadGame } from "../loading/game.ts";
import { REPLAYS_FOLDER } from "../loading/replay.ts";
import { type RuleOptions, readRuling } from "../loading/rules.ts";
import { editedError, refuseEdits } from "./edits.ts";
import { prepareFolder } from "./folder.ts";
import type { makeLevel } from "./make-level.ts";
import { replaceFiles } from "./replace-files.ts";
import { titleLine } from "./title-line.ts";

/** The options of `arcade generate`, parsed. */
export interface GenerateCommandOptions extends RuleOptions {
  readonly out: string;
  readonly count: number;
  readonly seed: number;
  readonly difficulty?: number;
  readonly generatorVersion?: number;
  readonly jobs: number;
  readonly json?: boolean;
}

/** Runs `arcade generate`, and gives its exit code. Nothing is written until every level is made. */
export async function generate(game: string, options: GenerateCommandOptions): Promise<number> {
  const { out, count, seed, generatorVersion = GENERATOR_VERSION } = options;
  const definition = await loadGame(game);
  if (!canGenerate(definition)) {
    throw new UsageError(
      `${definition.title} has no level generator; orchard, peach and pacmen have, and their mods`,
    );
  }
  if (generatorVersion > GENERATOR_VERSION) {
    throw new UsageError(
      `this release has no version ${generatorVersion} of the generator; its newest is ${GENERATOR_VERSION}`,
    );
  }
  if (!Number.isSafeInteger(seed + count))
    throw new UsageError(`the seed is too large for ${counted(count, "level")}`);
  const ruling = readRuling(options, definition);
  resolveRules(definition, ruling.rules, ruling.rulesVersion);
  const inspect = () => prepareFolder(definition, out, count, ruling.rules);
  const { places, others, oldLevels, oldRules } = inspect();

  const orders = places.map((_, at) => ({
    seed: seed + at,
    difficulty: options.difficulty ?? risingDifficulty(at, count),
    generatorVersion,
  }));
  const progress = showProgress(oldLevels.length + count, "levels");
  const made = await withPool(Math.min(options.jobs, count), async (run) => {
    const make = levelMaker(run, game);
    await refuseEdits(
      oldLevels,
      async (order, last) => {
        const { title, text } = await make({ ...order, ...ruling, rules: oldRules, last });
        return titleLine(title, order) + text;
      },
      () => progress.advance(1),
    );
    return Promise.all(
      orders.map((order, at) =>
        make({ ...order, ...ruling, last: at === count - 1 }).finally(() => progress.advance(1)),
      ),
    );
  }).finally(progress.clear);

  // An author may have saved a file while the levels were being made.
  const checked = new Set(oldLevels.map(({ text }) => text));
  const saved = inspect().oldLevels.filter(({ text }) => !checked.has(text));
  if (saved.length > 0) throw editedError(saved.map(({ path }) => path));
  const texts = made.flatMap(({ title, text, replay }, at): [string, string][] => [
    [places[at].file, titleLine(title, orders[at]) + text],
    [places[at].replay, replay],
  ]);
  await replaceFiles(out, new Map([...texts, ...others]));

  const rows = made.map(({ title, ticks }, at) => ({
    file: join(out, places[at].file),
    replay: join(out, places[at].replay),
    title,
    ...orders[at],
    seconds: ticks / definition.ticksPerSecond,
  }));
  if (options.json) printJson(rows);
  else {
    printLines([
      ...rows.map(
        (row) =>
          `${printable(row.file)}: ${row.title}, difficulty ${row.difficulty}, won in ${figure(row.seconds)} s`,
      ),
      "",
      `${counted(count, "level")} in ${printable(out)}, each won by one player; the replays are in the folder "${REPLAYS_FOLDER}".`,
      ...(Object.keys(ruling.rules).length > 0
        ? [`Other commands play them by the rules in its ${RULES_FILE}.`]
        : []),
    ]);
  }
  return Exit.fine;
}

/** Makes each level once, though a second run may both check and write it. */
function levelMaker(run: RunTask, game: string) {
  const made = new Map<string, ReturnType<typeof makeLevel>>();
  return (options: GenerateOptions) => {
    const key = JSON.stringify(options);
    const level = made.get(key) ?? run<typeof makeLevel>("makeLevel", { game, options });
    made.set(key, level);
    return level;
  };
}

/** From the easiest to the hardest in even steps. A level alone is of middle difficulty. */
function risingDifficulty(at: number, count: number): number {
  return 1 + Math.floor((MAX_DIFFICULTY * (at + 0.5)) / count);
}
