// Firefly: flap through a cave and light every lamp. Each lamp lit without landing is worth more.
import { Button } from "@tick-arcade/core";
import * as engine from "@tick-arcade/core/engine";

const { Body, Position, TileFlag, Velocity, emit } = engine;

// State is whole numbers, so distances are sixteenths of a pixel, and speeds those a tick.
const SUB_PIXELS = 16;
const CELL = 16 * SUB_PIXELS;
const tuning = {
  fly: 26,
  flap: 42,
  pull: 2,
  maxFall: 40,
  batSpeed: 12,
  blazeTicks: 360,
  lampPoints: 10,
  batPoints: 50,
};

const tiles = engine.defineTiles(CELL, {
  air: 0,
  rock: TileFlag.Solid,
  lamp: TileFlag.Custom,
  "lit-lamp": 0,
  thorns: TileFlag.Custom,
});

const Streak = engine.defineCounter("streak");
const Blaze = engine.definePower("blaze");
const Flutter = engine.defineComponent("flutter");
const bats = engine.defineQuery(Flutter);

/** Lights a lamp, or is hurt by thorns. */
function touchTile(world, _firefly, cell) {
  const map = world.tiles;
  if (map.cells[cell] === tiles.code.thorns) {
    engine.hurt(world);
    return;
  }
  map.set(cell, tiles.code["lit-lamp"]);
  engine.emitAtCell(world, "lamp", cell, tuning.lampPoints * world.add(Streak, 1));
  if (!map.cells.includes(tiles.code.lamp)) engine.conclude(world, "cleared");
}

/** A bat catches the firefly, unless nectar has set it ablaze. */
function meetBat(world, bat) {
  if (engine.holds(world, Blaze)) {
    emit(world, "scare", bat, tuning.batPoints);
    engine.despawn(world, bat);
  } else engine.hurt(world, bat);
}

const firefly = engine.defineKind({
  name: "firefly",
  parts: [
    Position.with(),
    engine.box(CELL * 0.75, CELL * 0.75),
    engine.Player.with({}),
    engine.Runner.with({ speed: tuning.fly }),
    engine.Gravity.with({ pull: tuning.pull, maxFall: tuning.maxFall }),
    engine.moves({ blockedBy: TileFlag.Wall, onFloor: (world) => world.write(Streak, 0) }),
    engine.Collector.with({ mask: TileFlag.Custom, depth: CELL / 4, collect: touchTile }),
  ],
});

const bat = engine.defineKind({
  name: "bat",
  parts: [
    Position.with(),
    engine.box(CELL, CELL * 0.75, 0.2),
    Flutter.with(),
    engine.moves({
      blockedBy: TileFlag.Wall,
      onWall: engine.bounceOffWall,
      onCeiling: engine.bounceVertically,
      onFloor: engine.bounceVertically,
    }),
    engine.onTouch(meetBat),
  ],
});

const nectar = engine.defineKind({
  name: "nectar",
  parts: [
    Position.with(),
    engine.box(CELL / 2, CELL / 2),
    engine.onTouch(engine.grant(Blaze, tuning.blazeTicks), engine.announce("nectar"), engine.despawn),
  ],
});

/** Each press of Jump is a wingbeat, in the air too. */
function flap(world) {
  if (!(world.pressed & Button.Jump)) return;
  world.get(Velocity).y[world.player] = tuning.flap;
  emit(world, "jump", world.player);
}

/** Bats fly on a slant, and now and then change their minds between up and down. */
function flutter(world) {
  const velocity = world.get(Velocity);
  for (const entity of world.query(bats)) {
    velocity.x[entity] = tuning.batSpeed * world.get(Body).facing[entity];
    if (world.random(90) === 0) velocity.y[entity] = tuning.batSpeed * (world.random(3) - 1);
  }
}

const porch = `
####################
#     ##      o    #
# o            b   #
#       o          #
#                o #
#    o     ##      #
#         ####   + #
# @       ####  ####
######^^############`;

const chimney = `
####################
# o    ##   b    o #
#   b  ##          #
#      o    ####   #
####        #+     #
# o    ##   #### o #
#     ####    b    #
# @   ####  o      #
####^^####^^^^^^####`;

export default engine.defineGame({
  name: "firefly",
  title: "Firefly",
  ticksPerSecond: 60,
  subPixels: SUB_PIXELS,
  buttons: Button.Left | Button.Right | Button.Jump,
  systems: {
    powers: engine.powers,
    run: engine.run,
    gravity: engine.gravity(engine.players),
    flap,
    flutter,
    movement: engine.movement(engine.defineQuery(Velocity)),
    tileCollision: engine.tileCollision,
    collision: engine.collision(engine.defineQuery(engine.Contact)),
    lives: engine.lives,
    levelFlow: engine.levelFlow,
  },
  prefabs: [firefly, bat, nectar],
  counters: [Streak],
  powers: [Blaze],
  events: ["jump", "lamp", "nectar", "scare"],
  status: (world) => ({ streak: world.read(Streak) }),
  ...engine.gridLevels(tiles, { "#": "rock", o: "lamp", "^": "thorns", "@": firefly, b: bat, "+": nectar }),
  shipped: { "level01.txt": porch, "level02.txt": chimney },
});
