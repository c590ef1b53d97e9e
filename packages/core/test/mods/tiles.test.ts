import { Button, createGame, manualOf, orchard, peach } from "@tick-arcade/core";
import * as engine from "@tick-arcade/core/engine";
import { expect, test } from "vitest";
import { floor, play } from "../orchard/arrange.ts";
import { all, hold, peachText, types, until } from "../support/play.ts";

const { extendGame, TileFlag } = engine;
const lava = { char: "~", flags: TileFlag.Hurts, help: "Hot." };

test("a mod's tile joins the legend and the help, and acts, even in a game that had no such tile", () => {
  const hot = extendGame(peach, { name: "hot", tiles: { lava }, levels: [peachText("@ ~ M")] });
  expect(hot.format.legend).toContainEqual({ char: "~", label: "lava", tile: "lava" });
  expect(manualOf(hot).help.groups.at(-1).entries).toEqual([
    { name: "Lava", pictures: ["lava"], text: "Hot." },
  ]);
  expect(until(createGame(hot), "die", Button.Right).cause).toBe("lava");
});

test.each([
  [{ lava: { ...lava, char: "#" } }, "is taken by block"],
  [{ block: 1 }, 'two tiles are named "block"'],
  [{ lava: { flag: 1 } }, "the nearest is flags"],
  [{ shelf: TileFlag.OneWay }, "needs actors"],
])("a slip in a mod's tiles is named: %#", (tiles, message) => {
  expect(() => extendGame(peach, { name: "m", tiles })).toThrow(message);
});

test("a mod that digs ends the promise of fixed walls, and cannot claim it", () => {
  const systems = [{ name: "dig", after: "leap", run: (world) => world.tiles.set(0, 0) }];
  expect(extendGame(orchard, { name: "dig", systems }).fixedWalls).toBe(false);
  const game = play(["@", floor()], {}, extendGame(orchard, { name: "dig", systems, fixedWalls: true }));
  expect(() => game.step()).toThrow("fixedWalls");
});

test("a row is enough for an enemy with hit points, and for a pickup that stays taken", () => {
  const kinds = [
    { name: "ogre", char: "&", tags: ["enemy"], parts: [engine.Health.with({ hits: 2, recoveryTicks: 5 })] },
    { name: "gem", char: "$", tags: ["pickup"], parts: [engine.onTouch(engine.despawn)] },
  ];
  const game = play(["@", "", "&$......^^.$", floor()], {}, extendGame(orchard, { name: "more", kinds }));
  expect(types(hold(game, 0, 70))).toEqual(["stomp", "hit", "stomp", "defeat", "land"]);
  until(game, "respawn", Button.Right);
  expect([all(game, "ogre").length, all(game, "gem").map(({ x }) => x / 16)]).toEqual([1, [11]]);
});
