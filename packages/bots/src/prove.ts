import type { Game, GameDefinition, Level } from "@tick-arcade/core";
import { rowFor } from "./games.ts";
import { provePacmen } from "./pacmen/prove.ts";
import { provePeach } from "./peach/prove.ts";
import type { Proof, ProveOptions } from "./proof.ts";

/** Each is given a fresh game of the one level, with the seed and rules to prove it under, to use up. */
const provers: Readonly<Record<string, (game: Game, options: ProveOptions) => Proof>> = {
  peach: provePeach,
  pacmen: provePacmen,
};

/**
 * Finds out whether a level can be won. The verdict is the same on any machine unless `shouldStop` is
 * given. Throws a `RangeError` for a game without a prover, or an option that the game cannot take.
 */
export function prove(definition: GameDefinition, level: Level, options: ProveOptions = {}): Proof {
  const prover = rowFor(provers, definition, "prover");
  return prover(definition.create({ seed: options.seed, rules: options.rules, levels: [level] }), options);
}
