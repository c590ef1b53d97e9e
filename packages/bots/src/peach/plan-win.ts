import type { Budget } from "../budget.ts";
import { fetching, winning } from "./aims.ts";
import type { Goodie } from "./goodies.ts";
import { improveRoute } from "./improve-route.ts";
import { RECKLESS, type SearchStyle, search } from "./search.ts";
import type { StateReader } from "./state-reader.ts";

/** Goodies to fetch first, when the enemies cannot simply be dodged. The plain way comes first. */
const ERRANDS: readonly (readonly Goodie[])[] = [
  [],
  ["star"],
  ["flower"],
  ["mushroom"],
  ["mushroom", "star"],
  ["mushroom", "flower"],
  ["flower", "star"],
  ["star", "star"],
];

/** What each errand may spend in the first round. Each later round has `GROWTH` times more. */
const FIRST_ROUND_TICKS = 12_000;
const GROWTH = 3;

/**
 * Each tick's buttons for a win of the level from the state that the game is in, without losing a life.
 * The first round is in the `style` given; later ones take any risk. The game is left in any state.
 */
export function planWin(
  reader: StateReader,
  budget: Budget,
  style: SearchStyle,
  choices = ERRANDS,
): number[] | undefined {
  const start = reader.game.snapshot();
  let errands = choices;
  for (let ticks = FIRST_ROUND_TICKS; errands.length > 0 && !budget.isSpent; ticks *= GROWTH) {
    const unfinished: (readonly Goodie[])[] = [];
    for (const errand of errands) {
      const part = budget.part(ticks);
      reader.game.restore(start);
      const route = runErrand(reader, errand, part, ticks === FIRST_ROUND_TICKS ? style : RECKLESS);
      if (route) {
        reader.game.restore(start);
        return improveRoute(reader, route);
      }
      // Care changes the order of a search, not what it can find.
      if (part.isSpent) unfinished.push(errand);
    }
    errands = unfinished;
  }
  return undefined;
}

function runErrand(reader: StateReader, errand: readonly Goodie[], budget: Budget, style: SearchStyle) {
  const route: number[] = [];
  for (const aim of [...errand.map((goodie) => fetching(reader, goodie)), winning(reader)]) {
    const leg = search(reader, aim, budget, style);
    if (!leg) return undefined;
    for (const buttons of leg) route.push(buttons);
  }
  return route;
}
