import type { Game, Input } from "@tick-arcade/core";
import type { Bot } from "./bot.ts";
import type { Budget } from "./budget.ts";
import type { Designer } from "./drafting/designer.ts";
import type { Way } from "./general/plan-win.ts";
import type { Impossible } from "./proof.ts";

/** How to judge a level of one game. Each function is given a fresh game of that level alone. */
export interface Prover {
  /** Why the level cannot be won. It counts as a proof only if the game is as shipped, rule values aside. */
  refute(game: Game): Impossible | undefined;
  /** Why a win from one seed would not hold for others, if the rules leave more than the enemies to chance. */
  luck?(game: Game, budget: Budget): string | undefined;
  /** What `search` may spend at the default effort. */
  budgetTicks(game: Game): number;
  /** Inputs that win without a death. It leaves the game anywhere. */
  search(game: Game, budget: Budget): readonly Input[] | undefined;
  /** What to say when `search` runs out of things to try before it runs out of budget. */
  readonly exhausted: string;
}

/** All that this package knows of one shipped game. It serves the games made from that one too. */
export interface Specialist {
  expert(game: Game, player: number): Bot;
  partner(game: Game, player: number): Bot;
  /** What guides the general search to a win, in a game where that can find one. */
  ways?(game: Game): Iterable<Way>;
  readonly prover?: Prover;
  readonly designer?: Designer;
}
