import { Button, pacmen } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { goalMarker, threatMarker } from "../../src/art/markers.ts";
import { playerTags } from "../../src/art/rescue.ts";
import { platformLevel } from "./levels.ts";
import { rig } from "./rig.ts";

const frame = { width: 240, height: 200, zoom: 1 };

/** A game in a frame smaller than its level. `play` draws every tick, and gives the last frame's pictures. */
async function followed(name, level, options) {
  const stage = await rig(name, { level, frame, guides: true, ...options });
  const { game, drawer, draw } = stage;
  function play(seconds, input = { buttons: 0 }) {
    let drawn = draw();
    for (let left = seconds * game.definition.ticksPerSecond; left > 0; left--) {
      game.step(input);
      drawer.react(game.events);
      drawn = draw({ dtMs: 1000 / game.definition.ticksPerSecond });
    }
    return drawn;
  }
  const widthInSight = () => drawer.toView(1, 0).x - drawer.toView(0, 0).x;
  const placeOf = ({ x, y, width, height }) => drawer.toFrame(x + width / 2, y + height / 2);
  return { ...stage, play, widthInSight, placeOf };
}

/** Which edge each badge of a marker is at. */
const edges = (drawn, { badge }) =>
  drawn
    .filter(({ bitmap }) => bitmap === badge)
    .map(({ x, y }) => (x < 10 ? "left" : x > frame.width - 30 ? "right" : y < 10 ? "top" : "bottom"));

test("each life opens on the whole level, and the camera then closes in", async () => {
  const { game, play, widthInSight } = await followed("peach", platformLevel("@          G#  F"), {
    rules: { enemyFacing: "left" },
  });
  play(1);
  expect(widthInSight()).toBeGreaterThanOrEqual(256);
  play(1.5);
  expect(widthInSight()).toBe(120);
  play(5);
  expect(game.phase).toBe("life-lost");
  play(0.05, { buttons: Button.Confirm });
  expect(widthInSight()).toBeGreaterThanOrEqual(256);
  play(1.1, { buttons: Button.Left | Button.Jump });
  play(1);
  expect(widthInSight()).toBe(120);
});

test("the camera looks the way that Peach faces, and stays level through a jump", async () => {
  const { game, drawer, play, placeOf } = await followed(
    "peach",
    platformLevel(`${" ".repeat(14)}@`, "#".repeat(30), ...Array(12).fill(""), "F"),
  );
  play(3);
  expect(placeOf(game.entities()[0]).x).toBeLessThan(0.35);
  play(0.05, { buttons: Button.Left });
  play(3);
  expect(placeOf(game.entities()[0]).x).toBeGreaterThan(0.65);
  const level = drawer.toView(0.5, 0.5).y;
  play(0.3, { buttons: Button.Jump });
  expect(drawer.toView(0.5, 0.5).y).toBe(level);
});

test("markers point to the flag and to near enemies, but not to far ones", async () => {
  const { play } = await followed("peach", platformLevel("@               #G#     #G#  F"));
  expect(edges(play(0), goalMarker), "nothing is hidden yet").toEqual([]);
  const drawn = play(3);
  expect([edges(drawn, goalMarker), edges(drawn, threatMarker)]).toEqual([["right"], ["right"]]);
});

test("markers point to each of the last cookies, and of many to the nearest while none is in sight", async () => {
  const markedIn = async (row) => {
    const wall = "#".repeat(row.length + 2);
    const { play } = await followed("pacmen", `3 ${wall.length}\n${wall}\n#${row}#\n${wall}`);
    return edges(play(3), goalMarker);
  };
  const gap = " ".repeat(12);
  expect(await markedIn(`*${gap}a *${gap}*`)).toEqual(["left", "right"]);
  expect(await markedIn(`****${gap}  a${gap}****`)).toEqual(["right"]);
  expect(await markedIn(`****${gap}a *${gap}****`)).toEqual([]);
});

test("in the third maze every demon is in sight or marked from the start", async () => {
  const { game, play, placeOf } = await followed("pacmen", pacmen.campaign()[2].text);
  const drawn = play(2.1);
  const isHidden = (demon) => Object.values(placeOf(demon)).some((share) => share < 0 || share > 1);
  const hidden = game.entities().filter((entity) => entity.kind === "demon" && isHidden(entity));
  expect(hidden.length).toBeGreaterThan(0);
  expect(edges(drawn, threatMarker)).toHaveLength(hidden.length);
});

test.each([
  [
    "peach",
    platformLevel(
      `${" ".repeat(14)}@`,
      `${" ".repeat(12)}${"#".repeat(18)}`,
      ...Array(22).fill(""),
      `${" ".repeat(29)}F`,
    ),
  ],
  ["pacmen", `3 60\n${"#".repeat(60)}\n#*${" ".repeat(28)}a${" ".repeat(27)}*#\n${"#".repeat(60)}`],
])("in %s the camera stands back to keep two players in sight as they part", async (name, level) => {
  const { game, play, placeOf, widthInSight } = await followed(name, level, { players: 2 });
  play(2.5);
  const close = widthInSight();
  for (let turn = 0; turn < 40; turn++) {
    play(0.2, [{ buttons: Button.Left }, { buttons: Button.Right }]);
    const shares = game
      .entities()
      .slice(0, 2)
      .flatMap((player) => Object.values(placeOf(player)));
    expect(Math.min(...shares)).toBeGreaterThan(0.02);
    expect(Math.max(...shares)).toBeLessThan(0.98);
  }
  expect(widthInSight()).toBeGreaterThan(2 * close);
});

test("the players' tags are wholly in sight, even in a corner", async () => {
  const { play } = await followed("pacmen", "3 5\n#####\n#a *#\n#####", { players: 2 });
  const tags = play(0).filter(({ bitmap }) => playerTags.includes(bitmap));
  expect(tags).toHaveLength(2);
  expect(Math.min(...tags.flatMap(({ x, y }) => [x, y]))).toBeGreaterThanOrEqual(0);
});
