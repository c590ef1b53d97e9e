import {
  type Cell,
  checkpointLevels,
  type Game,
  type GameDefinition,
  type Level,
  surveyLevel,
} from "@tick-arcade/core";
import { beatable } from "./beatable.ts";
import { createBudget } from "./budget.ts";
import { freshCopy } from "./games.ts";
import { explore } from "./general/explore.ts";
import { levelMapOf } from "./general/level-map.ts";
import { findWin } from "./general/prover.ts";
import { proveWalledOff } from "./general/walled-off.ts";
import { expectKnownOptions, expectSwitch } from "./known-options.ts";
import type { Beatable, Proof, ProveOptions, Unknown } from "./proof.ts";
import type { Prover } from "./specialist.ts";
import { specialistOf } from "./specialists.ts";
import { changesFromStock } from "./stock.ts";

const OPTIONS = ["seed", "rules", "rulesVersion", "effort", "shouldStop", "via", "checkpoints", "earlier"];
/** The budget of random play, in ticks: where no goal shows the way, and as a second opinion. */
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
  const { seed, rules, rulesVersion, via = [], checkpoints = false } = options;
  expectSwitch("checkpoints", checkpoints);
  const game = definition.create({ seed, rules, rulesVersion, levels: [level] });
  expectCells(game, via);
  expectOwnWin(definition, options.earlier);
  const prover = via.length === 0 ? specialistOf(definition)?.prover : undefined;
  const proof = prover ? bySpecialist(game, prover, options) : byGeneralSearch(game, options);
  return (
    (proof.verdict === "beatable" && checkpoints && doubtedCheckpoint(definition, level, options)) || proof
  );
}

/**
 * Why a level that has been won from `seed` may not be won from another; undefined if no such cause is known. It
 * is the part of `prove` that a win does not settle.
 */
export function findLuck(
  definition: GameDefinition,
  level: Level,
  options: Pick<ProveOptions, "seed" | "rules" | "rulesVersion" | "effort" | "shouldStop"> = {},
): string | undefined {
  expectKnownOptions(options, ["seed", "rules", "rulesVersion", "effort", "shouldStop"], "{ seed: 7 }");
  const prover = specialistOf(definition)?.prover;
  if (!prover) return undefined;
  const { seed, rules, rulesVersion } = options;
  const game = definition.create({ seed, rules, rulesVersion, levels: [level] });
  return prover.luck?.(game, createBudget(prover.budgetTicks(game), options));
}

function byGeneralSearch(game: Game, options: ProveOptions): Proof {
  const map = levelMapOf(game);
  const { via = [] } = options;
  const spare = createBudget(map.goals.length > 0 ? EXPLORE_TICKS.second : EXPLORE_TICKS.alone, options);
  const refutation = proveWalledOff(game.definition, map, via);
  if (refutation) return refutation;
  const win = findWin(game, options) ?? (via.length > 0 ? undefined : explore(freshCopy(game), spare));
  if (win) return beatable(game, win);
  // Spending is what asks whether the search was stopped.
  spare.spend(0);
  return { verdict: "unknown", reason: spare.explain() };
}

function bySpecialist(game: Game, prover: Prover, options: ProveOptions): Proof {
  const changes = changesFromStock(game);
  const isStock = changes.length === 0;
  const ticks = prover.budgetTicks(game);
  const budget = createBudget(ticks, options);

  const refutation = prover.refute(game);
  if (refutation && isStock) return refutation;
  const luck = refutation ? undefined : prover.luck?.(game, createBudget(ticks, options));
  if (luck) return { verdict: "unknown", reason: luck, dependsOnLuck: true };
  const planned = prover.search(game, budget);
  if (planned) return beatable(game, planned);
  if (isStock && budget.isSpent) return { verdict: "unknown", reason: budget.explain() };

  // A mod may open ways that the specialist does not know.
  const spare = createBudget(isStock || refutation ? EXPLORE_TICKS.second : EXPLORE_TICKS.alone, options);
  const found =
    explore(freshCopy(game), spare) ?? (isStock || refutation ? undefined : findWin(game, options));
  if (found) return beatable(game, found);
  if (!refutation) return { verdict: "unknown", reason: isStock ? prover.exhausted : spare.explain() };
  const doubt = `that is no proof here, since the game differs in its ${changes.join(", ")}`;
  return {
    verdict: "unknown",
    reason: `no win was found, and in the shipped game ${refutation.reason}; ${doubt}`,
  };
}

/** The level can still be won from its start, so a checkpoint that leads nowhere never makes it impossible. */
function doubtedCheckpoint(
  definition: GameDefinition,
  level: Level,
  options: ProveOptions,
): Unknown | undefined {
  for (const moved of checkpointLevels(definition, level)) {
    const proof = prove(definition, moved, { ...options, via: [], checkpoints: false, earlier: undefined });
    if (proof.verdict === "beatable") continue;
    const { things, rows, size } = surveyLevel(definition, moved);
    const [{ x, y, width }] = things;
    const line = rows - Math.floor(y / size) + (definition.format?.headerLines ?? 0);
    const place = `line ${line}, column ${Math.floor((x + width / 2) / size) + 1}`;
    return {
      verdict: "unknown",
      reason: `it is won from its start, but from the checkpoint at ${place}, ${proof.reason}`,
    };
  }
  return undefined;
}

function expectCells({ tiles: { columns, rows } }: Game, via: readonly Cell[]): void {
  const isBelow = (index: number, count: number) => Number.isInteger(index) && index >= 0 && index < count;
  if (Array.isArray(via) && via.every((cell) => isBelow(cell?.row, rows) && isBelow(cell.column, columns)))
    return;
  const wanted = `a list of { row, column }, with rows from 0 to ${rows - 1} and columns from 0 to ${columns - 1}`;
  throw new RangeError(`via must be ${wanted}, not ${JSON.stringify(via)}`);
}

function expectOwnWin({ name }: GameDefinition, earlier: Beatable | undefined): void {
  if (earlier !== undefined && earlier?.replay?.game !== name)
    throw new RangeError(`earlier must be a "beatable" proof of a level of "${name}"`);
}
