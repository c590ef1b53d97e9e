import { Button, createGame, pacmen } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { rgbPainter } from "../../src/film/rgb-painter.ts";
import { presentations } from "../../src/games/index.ts";

const SMALL = { width: 84, height: 84 };
const MOVES = [Button.Right, Button.Down, Button.Right | Button.Jump, Button.Left, Button.Up];
const named = presentations.map((presentation) => [presentation.definition.name, presentation]);

function pictureOf(painter, game) {
  const bytes = Buffer.alloc(3 * painter.width * painter.height);
  painter.draw(game, bytes);
  return bytes;
}

test.each(named)("a picture of %s follows from the state, whatever was drawn before", (_, presentation) => {
  const { definition } = presentation;
  const start = (level) => createGame(definition, { levels: [definition.campaign().at(level)] });
  for (const size of [SMALL, undefined]) {
    const painter = rgbPainter(presentation, size);
    const [game, other] = [start(0), start(-1)];
    const seen = [];
    for (let step = 0; step < 10; step++) {
      for (let tick = 0; tick < definition.ticksPerSecond / 2; tick++)
        game.step({ buttons: MOVES[step % MOVES.length] });
      pictureOf(painter, other);
      seen.push([game.snapshot(), pictureOf(painter, game)]);
    }
    expect(seen[0][1].equals(seen[9][1])).toBe(false);
    const fresh = rgbPainter(presentation, size);
    for (const [snapshot, picture] of seen.reverse()) {
      const twin = start(0);
      twin.restore(snapshot);
      game.restore(snapshot);
      expect([pictureOf(fresh, twin).equals(picture), pictureOf(painter, game).equals(picture)]).toEqual([
        true,
        true,
      ]);
    }
  }
});

test("a small picture shows a single cookie, and writes no byte outside its place", () => {
  const painter = rgbPainter(
    presentations.find(({ definition }) => definition === pacmen),
    SMALL,
  );
  const maze = (cell) =>
    `3 30 0\n${"#".repeat(30)}\n#a${" ".repeat(10)}${cell}${" ".repeat(15)}*#\n${"#".repeat(30)}\n`;
  const [full, eaten] = ["*", " "].map((cell) =>
    createGame(pacmen, { levels: [pacmen.parseLevel(maze(cell))] }),
  );
  const picture = pictureOf(painter, full);
  const without = pictureOf(painter, eaten);
  expect(Math.max(...Array.from(picture, (value, at) => value - without[at]))).toBeGreaterThan(30);
  const room = Buffer.alloc(picture.length + 2, 7);
  painter.draw(full, room, 1);
  expect(room.equals(Buffer.concat([Buffer.of(7), picture, Buffer.of(7)]))).toBe(true);
});

test("a size that cannot be drawn is refused", () => {
  expect(() => rgbPainter(presentations[0], { width: 84.5, height: 0 })).toThrow("32 to 2048 whole pixels");
});
