import { Button, createGame, peach } from "@tick-arcade/core";
import * as engine from "@tick-arcade/core/engine";
import { expect, test } from "vitest";

const { TileFlag, hurt } = engine;
const tiles = engine.defineTiles(8, { air: 0, thorns: TileFlag.Custom, spikes: TileFlag.Solid });

/** The cause of the death of a hero who runs right through a row. */
function causeOfDeath(row, { collect = () => {}, onWall, systems = [] }) {
  const hero = engine.definePrefab("hero", [
    engine.Position.with(),
    engine.box(8, 8),
    engine.Player.with({}),
    engine.Runner.with({ speed: 2 }),
    engine.moves({ blockedBy: TileFlag.Solid, onWall }),
    engine.Collector.with({ mask: TileFlag.Custom, depth: 0, collect }),
  ]);
  const definition = engine.defineGame({
    name: "briar",
    ticksPerSecond: 20,
    buttons: Button.Right,
    systems: [engine.run, engine.movement(engine.players), engine.tileCollision, ...systems, engine.lives],
    prefabs: [hero],
    ...engine.gridLevels(tiles, { "^": "thorns", "<": "spikes", "@": hero }),
    shipped: { "level01.txt": row },
  });
  const game = createGame(definition);
  while (game.phase === "playing" && game.tick < 20) game.step({ buttons: Button.Right });
  return game.events.find(({ type }) => type === "die").cause;
}

test("a death by a tile names the tile, whether it was crossed or bumped into", () => {
  expect(causeOfDeath("@ ^<", { collect: (world) => hurt(world) })).toBe("thorns");
  expect(causeOfDeath("@ ^<", { collect: hurt })).toBe("thorns");
  expect(causeOfDeath("@ ^<", { onWall: (world) => hurt(world) })).toBe("spikes");
});

test("a tile that vanishes as it kills is still named", () => {
  function collect(world, _hero, cell) {
    world.tiles.set(cell, tiles.code.air);
    hurt(world);
  }
  expect(causeOfDeath("@ ^<", { collect })).toBe("thorns");
});

test("a harmless tile is not blamed for what a later system does", () => {
  expect(causeOfDeath("@^^^<", { systems: [(world) => world.tick === 4 && hurt(world)] })).toBe("");
});

test("a game tells whether its last change was a step with some buttons", () => {
  const game = createGame(peach, { players: 2 });
  const [left, right] = [{ buttons: Button.Left }, { buttons: Button.Right }];
  expect(game.lastStepWas({})).toBe(false);
  game.step([left, {}]);
  expect([left, [left], [left, right], [{}, left]].map((input) => game.lastStepWas(input))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  game.restore(game.snapshot());
  expect(game.lastStepWas(left)).toBe(false);
  const click = { click: { x: 1, y: 1 } };
  game.step(click);
  expect([game.lastStepWas(click), game.lastStepWas({})]).toEqual([false, false]);
});
