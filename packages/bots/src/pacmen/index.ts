import { Seat } from "../seat.ts";
import type { Specialist } from "../specialist.ts";
import { doorLuck } from "./door-luck.ts";
import { pacmenExpert } from "./expert.ts";
import { pacmenDesigner } from "./generator/index.ts";
import { Maze } from "./maze.ts";
import { pacmenPartner } from "./partner.ts";
import { refute } from "./refute.ts";
import { search } from "./search.ts";
import { inputsOf } from "./walker.ts";

/** The budget: so many ticks for any maze, and those of so many cells' walk for each cookie. */
const BUDGET_TICKS = 900_000;
const CELLS_A_COOKIE = 6;

/** Super Pacmen. */
export const pacmen: Specialist = {
  expert: pacmenExpert,
  partner: pacmenPartner,
  designer: pacmenDesigner,
  prover: {
    refute: (game) => refute(new Maze(new Seat(game))),
    luck: doorLuck,
    budgetTicks(game) {
      const { reader, pace } = new Maze(new Seat(game));
      return BUDGET_TICKS + reader.cookies * CELLS_A_COOKIE * pace.cellTicks;
    },
    search(game, budget) {
      const { isReached, moves } = search(new Maze(new Seat(game)), budget);
      return isReached ? inputsOf(moves) : undefined;
    },
    exhausted: "the search found no way to live through the first moments, but cannot rule one out",
  },
};
