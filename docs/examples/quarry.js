// Quarry: a small side-scroller. Ride the hoist over the pit, light the lantern, and get to the cart.
import * as engine from "@tick-arcade/core/engine";

const { defineKind, onTouch, TileFlag } = engine;
const kit = engine.platformer();

const tiles = engine.defineTiles(kit.cell, {
  air: 0,
  rock: { char: "#", flags: TileFlag.Solid },
  plank: { char: "=", flags: TileFlag.OneWay },
  shards: { char: "^", flags: TileFlag.Hurts },
  gem: { char: "*", flags: TileFlag.Pickup, onTouch: engine.takeTile("gem", 10) },
  cable: { char: "-" },
});

const miner = defineKind({ name: "miner", char: "@", tags: ["player"], parts: kit.hero(12, 14) });

const cable = engine.Path.with({ track: "cable", speed: kit.pixel, restTicks: 30 });
const hoist = defineKind({
  name: "hoist",
  char: "H",
  tags: ["platform"],
  align: "top",
  parts: [kit.sleeper(48, 8), engine.moves(), engine.Solid.with(), cable],
});

const lantern = defineKind({
  name: "lantern",
  char: "L",
  tags: ["checkpoint"],
  parts: [kit.sleeper(16, 32), onTouch(engine.reachCheckpoint)],
  describe: engine.describeCheckpoint,
});

const cart = defineKind({
  name: "cart",
  char: "C",
  tags: ["goal"],
  parts: [kit.sleeper(16, 16), onTouch((world) => engine.conclude(world, "cleared"))],
});

const seam = `
............................................*.*.........
............................*.*............=====........
........*...*...*...........===.........................
.@.....................L.....^........##..............C.
####.H-------------.######################...###########
####................######################...###########`;

export const art = {
  rock: { material: "cobble", colours: "abBsc", trim: "turf" },
  cable: { pixels: "De".repeat(8), outline: false },
};
export const look = { backdrop: "peaks", camera: { columns: 20 } };

export default engine.defineGame({
  ...kit.game,
  ...engine.gridLevels(tiles, {}, { empty: "." }),
  name: "quarry",
  title: "Quarry",
  prefabs: [miner, hoist, lantern, cart],
  events: [...kit.game.events, "gem"],
  shipped: { "level01.txt": seam },
});
