import type { GameDefinition, Level } from "@tick-arcade/core";
import { beatable } from "./beatable.ts";
import { createBudget } from "./budget.ts";
import { freshCopy } from "./games.ts";
import { explore } from "./general/explore.ts";
import { expectKnownOptions } from "./known-options.ts";
import type { Proof, ProveOptions, Unknown } from "./proof.ts";
import { specialistOf } from "./specialists.ts";
import { changesFromStock } from "./stock.ts";
import { unluckyStart } from "./unlucky-start.ts";

const OPTIONS = ["seed", "rules", "rulesVersion", "effort", "shouldStop"];
/** The general search's budget in ticks: where it is all there is, and as a second opinion. */
const EXPLORE_TICKS = { alone: 3_000_000, second: 500_000 };

/** Whether `prove` takes a game: any that has an end. */
export function canProve({ endless }: GameDefinition): boolean {
  return !endless;
}

/**
 * Finds out whether a level of any game can be won by one player. The verdict is the same on any machine unless
 * `shouldStop` is given. Throws a `RangeError` for an endless game, or an option that it cannot take. An error in the
 * game's code or the prover's is thrown on, and is never a verdict.
 */
export function prove(definition: GameDefinition, level: Level, options: ProveOptions = {}): Proof {
  if (!canProve(definition))
    throw new RangeError(`there is no prover for "${definition.name}", which has no end`);
  expectKnownOptions(options, OPTIONS, "{ seed: 7 }");
  const { seed, rules, rulesVersion } = options;
  const game = definition.create({ seed, rules, rulesVersion, levels: [level] });
  const prover = specialistOf(definition)?.prover;
  const changes = changesFromStock(game);
  const isStock = changes.length === 0;
  const ticks = prover?.budgetTicks(game) ?? 0;
  const budget = createBudget(ticks, options);

  const refutation = prover?.refute(game);
  if (refutation && isStock) return refutation;
  const luck = refutation ? undefined : prover?.luck?.(game, createBudget(ticks, options));
  if (luck) return byLuck(luck);
  const planned = prover?.search(game, budget);
  if (prover && planned) {
    const trap = seed === undefined ? unluckyStart(game, prover, budget) : undefined;
    return trap ? byLuck(trap) : beatable(game, planned);
  }
  if (isStock && budget.isSpent) return { verdict: "unknown", reason: budget.explain() };

  const spare = createBudget(isStock || refutation ? EXPLORE_TICKS.second : EXPLORE_TICKS.alone, options);
  const stumbled = explore(freshCopy(game), spare);
  if (stumbled) return beatable(game, stumbled);
  if (!refutation)
    return { verdict: "unknown", reason: isStock && prover ? prover.exhausted : spare.explain() };
  const doubt = `that is no proof here, since the game differs in its ${changes.join(", ")}`;
  return {
    verdict: "unknown",
    reason: `no win was found, and in the shipped game ${refutation.reason}; ${doubt}`,
  };
}

function byLuck(reason: string): Unknown {
  return { verdict: "unknown", reason, dependsOnLuck: true };
}
