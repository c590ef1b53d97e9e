import type { Game, Input } from "@tick-arcade/core";
import type { Bot } from "./bot.ts";
import type { Budget } from "./budget.ts";
import type { Designer } from "./drafting/designer.ts";
import type { Impossible } from "./proof.ts";
import type { Seat } from "./seat.ts";

/** How a learner must play: it picks one of these sets of buttons, and holds it for so many ticks. */
export interface Steps {
  readonly buttons: readonly number[];
  readonly ticks: number;
}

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
  /** Each step's buttons for a win of the level from where the game stands. It leaves the game anywhere. */
  winInSteps?(seat: Seat, steps: Steps): number[] | undefined;
  readonly prover?: Prover;
  readonly designer?: Designer;
}
