import { prove } from "@tick-arcade/bots";
import { Button, createGame, createRandom, pacmen, peach } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { createBudget } from "../dist/budget.js";
import { explore } from "../dist/general/explore.js";
import { createRandomInputs } from "../dist/general/random-inputs.js";
import { specialistOf } from "../dist/specialists.js";
import { scatterMaze } from "./support/mazes.mjs";
import { drawLevel } from "./support/peach-levels.mjs";

/** Each rule at its default, at an end of its range, or from half to three times its default. */
function randomRules(table, draw) {
  const pick = ({ choices, range, scale, default: usual }) => {
    if (choices) return choices[draw(choices.length)];
    const near = (usual * (50 + draw(250))) / 100;
    const value = [usual, usual, near, near, near, range[draw(2)]][draw(6)];
    return Math.min(Math.max(scale ? value : Math.round(value), range[0]), range[1]);
  };
  return Object.fromEntries(Object.entries(table).map(([name, rule]) => [name, pick(rule)]));
}

function smallCave(draw) {
  const [rows, columns] = [2 + draw(11), 4 + draw(7)];
  const bag = `${" ".repeat(10 + draw(30))}######^^%*GP`;
  const cells = Array.from({ length: rows * columns }, () => bag[draw(bag.length)]);
  cells[cells.length - 1 - draw(columns)] = "@";
  cells[draw(columns)] = "F";
  return drawLevel(
    ...Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns).join("")),
  );
}

function smallMaze(draw) {
  const bag = ["    ###**DD%", "     ##*DDD%%$", "      ###**D%$&", "  #***", "      *&"][draw(5)];
  return scatterMaze(draw(1e9), {
    rows: 1 + draw(5),
    columns: 3 + draw(9),
    bag,
    seconds: [0, 1, 1, 2, 3, 5][draw(6)],
  });
}

/** Random play that answers prompts and so goes on past deaths. Now and then it is rolled back and played again. */
function playAtRandom(game, draw) {
  const randomBurst = createRandomInputs(game, draw);
  for (let burst = 0; burst < 20 && game.phase !== "won"; burst++) {
    const inputs = [...randomBurst(30), { buttons: Button.Confirm }];
    const before = game.snapshot();
    const playBurst = () => {
      for (const input of inputs) game.step(input);
      return game.hash();
    };
    const hash = playBurst();
    game.restore(before);
    expect(playBurst()).toBe(hash);
  }
}

describe.each([
  ["peach", peach, smallCave],
  ["pacmen", pacmen, smallMaze],
])("under random rules, of small random levels of %s", (_name, definition, drawSmall) => {
  function sweep(first, last) {
    const tally = { impossible: 0, won: 0 };
    for (let seed = first; seed <= last; seed++) {
      const draw = createRandom(seed);
      const [level, rules] = [drawSmall(draw), randomRules(definition.rules, draw)];
      const fresh = () => createGame(definition, { seed, levels: [level], rules });
      const idler = fresh();
      playAtRandom(idler, draw);
      const isWon =
        idler.phase === "won" ||
        specialistOf(definition).prover.search(fresh(), createBudget(5000)) !== undefined ||
        explore(fresh(), createBudget(15_000)) !== undefined;
      const isImpossible = prove(definition, level, { rules, effort: 1e-6 }).verdict === "impossible";
      expect(isWon && isImpossible, `seed ${seed}: ${JSON.stringify(rules)}\n${level.text}`).toBe(false);
      tally.won += Number(isWon);
      tally.impossible += Number(isImpossible);
    }
    expect(Math.min(tally.won, tally.impossible)).toBeGreaterThan((last - first) / 8);
  }

  test("none that a search or random play wins is called impossible, and rollbacks are exact", () =>
    sweep(1, 60));
  test("nor any of 600 more", { tags: ["full"] }, () => sweep(61, 660));
});
