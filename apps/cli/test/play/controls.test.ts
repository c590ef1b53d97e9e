import { Button, createGame, orchard, pacmen, peach, stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { Controls } from "../../src/play/controls/controls.ts";
import { lookOf } from "../../src/play/games/index.ts";
import { orchardLook } from "../../src/play/games/orchard/index.ts";
import { Decoder } from "../../src/play/terminal/decoder.ts";
import { CSI, peachLevel } from "./session.ts";

/** A game at the keys of a terminal. */
function seat(definition, level, reportsReleases = false, options = {}) {
  const game = createGame(definition, { levels: level && [definition.parseLevel(level)], ...options });
  const controls = new Controls(game, lookOf(definition));
  const [start] = game.entities();
  const player = {
    controls,
    game,
    key(key, action = "press") {
      controls.key({ type: "key", key, action, text: "" }, reportsReleases);
      return player;
    },
    wait(ticks) {
      for (let tick = 0; tick < ticks; tick++) {
        game.step(controls.take());
        controls.settle();
      }
      return player;
    },
    /** Repeats a key at every other tick. */
    repeat(key, times) {
      for (let time = 0; time < times; time++) player.key(key).wait(2);
      return player;
    },
    get moved() {
      const [{ x, y }] = game.entities();
      return [x - start.x, y - start.y];
    },
  };
  return player;
}

const FLAT = peachLevel(" @                           F");
const CORNER = "4 7\n#######\n#### *#\n#a   *#\n#######";

test("a tap is a step of one cell", () => {
  expect(seat(peach, FLAT).key("right").wait(20).moved).toEqual([8, 0]);
});

test("repeats run without a gap, and the run ends with them", () => {
  expect(seat(peach, FLAT).repeat("d", 10).wait(20).moved).toEqual([80, 0]);
});

test("a run goes on through a jump that silences its repeats, and ends on landing", () => {
  const player = seat(peach, FLAT).repeat("right", 3).key("up");
  expect(player.wait(9).moved).toEqual([24 + 36, 32]);
  const [landing] = player.wait(10).moved;
  expect(landing).toBeGreaterThanOrEqual(24 + 64);
  expect(player.wait(20).moved).toEqual([landing, 0]);
});

test("a direction pressed in the air lasts until the opposite one, or Down, brakes", () => {
  for (const brake of ["left", "down"]) {
    expect(seat(peach, FLAT).key("up").wait(2).key("right").wait(6).key(brake).wait(20).moved).toEqual([
      24, 0,
    ]);
  }
});

test("a jump well after a step goes straight up", () => {
  expect(seat(peach, FLAT).key("right").wait(10).key("up").wait(9).moved).toEqual([8, 32]);
});

test("in a maze one tap keeps going, and a turn can be asked for early", () => {
  expect(seat(pacmen, CORNER).key("right").wait(5).key("up").wait(200).moved).toEqual([48, 16]);
});

test("in a maze Z stops", () => {
  const player = seat(pacmen, CORNER).key("right").wait(20).key("z");
  const { moved } = player;
  expect(moved[0]).toBeGreaterThan(0);
  expect(player.wait(60).moved).toEqual(moved);
});

test("with real releases a key is held until its own release", () => {
  const player = seat(peach, FLAT, true).key("right").key("d").wait(10).key("d", "release").wait(10);
  expect(player.key("right", "release").wait(10).moved).toEqual([80, 0]);
});

test("the crosshair can reach the bomb and click it", () => {
  const player = seat(stars).key("j").wait(601);
  const bomb = () => player.game.entities().find(({ kind }) => kind === "bomb");
  for (let taps = 0; taps < 30 && bomb(); taps++) {
    const { x, y, width, height } = bomb();
    const aim = player.controls.crosshair;
    const key = aim.x < x ? "l" : aim.x > x + width ? "j" : aim.y < y ? "i" : aim.y > y + height ? "k" : "o";
    player.key(key).wait(key === "o" ? 1 : 6);
  }
  expect(player.game.events.map(({ type }) => type)).toContain("bomb-defused");
});

const HALL = `3 40\n${"#".repeat(40)}\n#a${" ".repeat(36)}*#\n${"#".repeat(40)}`;

test.each([
  ["alt", Button.Dash],
  ["ctrl", Button.Fire],
])("%s is a button in a maze, and directions work while it is held", (modifier, button) => {
  const held = seat(pacmen, HALL, true).key(modifier).key(`${modifier}+d`).wait(3);
  expect(held.controls.peek().buttons).toBe(button | Button.Right);
  expect(held.key(modifier, "release").controls.peek().buttons).toBe(Button.Right);
  expect(seat(pacmen, HALL).key(`${modifier}+right`).controls.peek().buttons).toBe(button | Button.Right);
});

test("one tap is a whole dash, however long the rules make it", () => {
  const player = seat(pacmen, HALL, false, { rules: { dashSeconds: 4 } });
  expect(player.key("right").key("x").wait(230).game.status.dashing).toBe(true);
});

test("each of two players has half of the keyboard, and keeps going until they stop", () => {
  const pair = seat(peach, FLAT, false, { players: 2 });
  const places = () =>
    pair.game
      .entities()
      .slice(0, 2)
      .map(({ x }) => x);
  const [start] = places();
  pair.key("d").key("right").wait(5).key("s").wait(5).key("down").wait(5);
  expect(places()).toEqual([start + 20, start + 40]);
});

test("one player's jump does not use up the other's early press", () => {
  const pair = seat(peach, FLAT, true, { players: 2 }).key("up").key("up", "release").wait(3);
  pair.key("up").key("up", "release").key("w").key("w", "release").wait(1);
  expect(pair.controls.peek().map(({ buttons }) => buttons)).toEqual([0, Button.Jump]);
});

test.each(["59:46:44;2;46u", "59::44;;59u"])(
  "on a French keyboard the second player fires with %s",
  (press) => {
    const { controls } = seat(peach, undefined, true, { players: 2 });
    const decoder = new Decoder();
    const buttonsAfter = (bytes) => {
      for (const event of decoder.read(CSI + bytes)) controls.key(event, true);
      return controls.take().map(({ buttons }) => buttons);
    };
    expect(buttonsAfter(press)).toEqual([0, Button.Fire]);
    controls.settle();
    expect(buttonsAfter("59::44;1:3u")).toEqual([0, 0]);
  },
);

const LEDGES = [...Array(6).fill(""), ".@", "====", "", "====", "...............F", "################"]
  .map((row) => row.padEnd(16, "."))
  .join("\n");

test.each([1, 2])("in a side-scroller for %i, a press of Down drops through one ledge", (players) => {
  expect(seat(orchard, LEDGES, false, { players }).wait(5).key("s").wait(90).moved).toEqual([0, -32]);
});

test("in a side-scroller a press is a whole jump, and Down cuts it short", () => {
  function peakOf(player) {
    return Math.max(...Array.from({ length: 40 }, () => player.wait(1).moved[1]));
  }
  const jump = () => seat(orchard, LEDGES).wait(5).key("space");
  expect(peakOf(jump())).toBeGreaterThan(4 * 16);
  expect(peakOf(jump().wait(4).key("down"))).toBeLessThan(3 * 16);
});

test("Orchard Run has a sprite of its own for every kind and tile", () => {
  expect([...lookOf(orchard).plainKinds.keys()]).toEqual([]);
  expect(Object.keys(orchardLook.tiles).sort()).toEqual(orchard.tiles.names.slice(1).sort());
});
