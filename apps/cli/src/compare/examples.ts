import { isDeepStrictEqual } from "node:util";
import { decodeReplay, type GameDefinition, optionsOfReplay, type Replay } from "@tick-arcade/core";
import { describeFailures } from "../batch/failures.ts";
import { botTimeoutOf } from "../batch/options.ts";
import { messageOf, UsageError } from "../common/errors.ts";
import { isShippedBot } from "../loading/bot-names.ts";
import { isLost, type MeasuredLevel, type Measurement } from "../measure/measurement.ts";
import { playOrders } from "../measure/try-batch.ts";
import type { Comparison, LevelChange } from "./comparison.ts";
import type { Pair } from "./matching.ts";

/** A game that may have made a measurement, and how a thread loads it. */
export interface Candidate {
  readonly nameOrPath: string;
  readonly definition: GameDefinition;
}

/** One try of one level, played again; or why it could not be. */
export type Rerun =
  { readonly replay: Replay; readonly definition: GameDefinition } | { readonly fault: string };

/** The seed that shows a level's change best: won before and lost after, or the reverse where it is easier. */
export function exampleSeed(
  { before, after }: Comparison,
  { verdict, basis }: LevelChange,
  { was, is }: Pair,
): number | undefined {
  if (!was || !is || verdict === "identical") return undefined;
  const way = verdict === "easier" ? -1 : 1;
  let best: { seed: number; contrast: number } | undefined;
  for (const [place, old] of was.tries.entries()) {
    const seed = before.seed + place;
    const now = is.tries[seed - after.seed];
    if (!now) continue;
    const [good, bad] = way > 0 ? [old, now] : [now, old];
    const gap = basis === "score" ? good[2] - bad[2] : good[1] - bad[1];
    const isTurned = after.endless ? gap > 0 : !isLost(good, false) && isLost(bad, false);
    // A death is quicker to watch than a wait for the limit; with no end, a wide gap shows most.
    const contrast = after.endless ? gap : Number(bad[0] === "died");
    if (isTurned && (!best || contrast > best.contrast)) best = { seed, contrast };
  }
  return best?.seed;
}

/** The games that bear a measurement's name and mods. */
export function candidatesFor({ game, mods }: Measurement, games: readonly Candidate[]): Candidate[] {
  return games.filter(
    ({ definition }) => definition.name === game && isDeepStrictEqual(definition.mods, mods),
  );
}

/**
 * Plays tries of a measurement again, by level and seed, since its file holds no inputs. A replay counts only if
 * it ends as the measured try did. `botPath` is the module of a bot that is not shipped. Throws a `UsageError` if
 * the game or the bot crashes or hangs.
 */
export async function rerun(
  measurement: Measurement,
  seeds: ReadonlyMap<MeasuredLevel, number>,
  { games, botPath, jobs }: { games: readonly Candidate[]; botPath: string | undefined; jobs: number },
): Promise<Map<MeasuredLevel, Rerun>> {
  const { rules, rulesVersion, maxTicks, mods } = measurement;
  const reruns = new Map<MeasuredLevel, Rerun>();
  const isShipped = measurement.botContent === null && isShippedBot(measurement.bot);
  const bot = isShipped ? measurement.bot : botPath;
  const hasBot = bot !== undefined;
  let fault = hasBot
    ? `give the module of ${[measurement.game, ...mods].join(" with ")} with --game`
    : `give the module of the bot ${measurement.bot} with --bot`;

  for (const { nameOrPath: game, definition } of hasBot ? candidatesFor(measurement, games) : []) {
    const levels = [...seeds.keys()].filter((level) => !reruns.has(level));
    if (levels.length === 0 || !hasBot) break;
    const texts = levels.map(({ text }) => text);
    const orders = levels.map((each, level) => ({ level, seed: seeds.get(each) ?? 0 }));
    const run = {
      game: definition.name,
      mods,
      rules,
      rulesVersion,
      levels: texts,
      startLevel: 1,
      seed: measurement.seed,
    };
    const setup = { game, bots: [bot], run, maxTicks, keepsReplays: true };
    fault = `it no longer plays as it was measured; give the module of that time with --game${isShipped ? "" : " or --bot"}`;
    try {
      optionsOfReplay(definition, run);
    } catch (error) {
      // Another of the games may have this side's rules and read its levels.
      fault = messageOf(error);
      continue;
    }
    const botTimeout = botTimeoutOf([bot], undefined);
    const { results, failures } = await playOrders(setup, orders, { jobs, botTimeout });
    const nameOf = (number: number) => `${levels[number].name}, seed ${orders[number].seed},`;
    if (failures.length > 0) throw new UsageError(describeFailures(failures, nameOf)[0]);
    for (const [index, { result, replay }] of results.entries()) {
      const isTrue = isDeepStrictEqual(result, levels[index].tries[orders[index].seed - measurement.seed]);
      if (isTrue && replay) reruns.set(levels[index], { replay: decodeReplay(replay), definition });
    }
  }
  for (const level of seeds.keys()) if (!reruns.has(level)) reruns.set(level, { fault });
  return reruns;
}
