import { Button, createGame, pacmen } from "@tick-arcade/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { all, board, hold, maze, player, randomInputs, until } from "../support/play.ts";

const [COLUMNS, ROWS] = [9, 7];
const runs = { seed: 1, numRuns: 60 };
const mazes = fc
  .array(fc.constantFrom(..."          ####DD$$%*&"), {
    minLength: COLUMNS * ROWS,
    maxLength: COLUMNS * ROWS,
  })
  .map((cells) => {
    const text = cells
      .with(0, "*")
      .with((COLUMNS * ROWS) >> 1, "a")
      .join("");
    return board(Array.from({ length: ROWS }, (_, row) => text.slice(row * COLUMNS, (row + 1) * COLUMNS)));
  });

function tilesUnder({ tiles }, { x, y }) {
  const span = (start) => [Math.floor(start / 16), Math.ceil(start / 16)];
  return span(x).flatMap((column) => span(y).map((row) => tiles.nameAt(column, row) ?? "wall"));
}

/** Plays at random, and gives the first tick's entities for which `isWrong` holds. */
function firstFault(level, seed, isWrong) {
  const game = createGame(pacmen, { seed, levels: [level] });
  return randomInputs(seed, 600).find((input) => {
    game.step(input);
    return game.entities().some((entity) => isWrong(game, entity));
  });
}
const never = (isWrong) =>
  fc.assert(
    fc.property(mazes, fc.nat(), (level, seed) => {
      expect(firstFault(level, seed, isWrong)).toBeUndefined();
    }),
    runs,
  );

test("nobody is ever inside a wall, or off the grid", () => {
  never((game, entity) => tilesUnder(game, entity).includes("wall"));
});

test("only a smart demon is ever in a shut door, and no door opens without a key or super mode", () => {
  never((game, entity) => {
    const happened = (type) => game.events.some((event) => event.type === type);
    if (happened("door") && !happened("key") && !game.hasPower("super")) return true;
    return entity.variant !== "smart" && tilesUnder(game, entity).includes("door");
  });
});

test("no head-on meeting is missed, at any speed and from any distance", () => {
  const meetings = fc.record({ gap: fc.nat(12), wait: fc.nat(60), dash: fc.boolean(), smart: fc.boolean() });
  fc.assert(
    fc.property(meetings, ({ gap, wait, dash, smart }) => {
      const game = maze([`a   ${" ".repeat(gap)}${smart ? "$" : " "}&#*`]);
      hold(game, 0, wait);
      until(game, "die", Button.Right | (dash ? Button.Dash : 0));
      const apart = all(game, "demon")[0].x - player(game).x;
      expect(apart).toBeGreaterThan(10);
      expect(apart).toBeLessThan(12);
    }),
    { ...runs, numRuns: 200 },
  );
});

test("the largest maze runs, full of demons", () => {
  const rows = Array.from({ length: 256 }, (_, row) =>
    row === 0 ? "a*".padEnd(256, "#") : (row === 1 ? "#" : "&").repeat(256),
  );
  const game = maze(rows);
  hold(game, 0, 5);
  expect([game.tick, game.entities().length]).toEqual([5, 254 * 256 + 1]);
});
