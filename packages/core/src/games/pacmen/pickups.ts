import type { Entity } from "../../engine/component.ts";
import type { World } from "../../engine/world.ts";
import { emit, emitAtCell } from "../../systems/announce.ts";
import { conclude } from "../../systems/level-flow.ts";
import { gainLife } from "../../systems/lives.ts";
import { Cookies, Countdown, demons, SuperMode } from "./components.ts";
import { killDemon } from "./demons.ts";
import { unlockDoor } from "./doors.ts";
import { tiles } from "./tiles.ts";
import { tuning } from "./tuning.ts";

const { points, ticks } = tuning;

/** What the player gets from each tile that can be taken. Its name is its event. */
const pickups: Readonly<Record<string, { worth: number; effect: (world: World) => void }>> = {
  cookie: { worth: points.cookie, effect: countCookie },
  key: { worth: points.key, effect: unlockDoor },
  "super-gift": { worth: points.gift, effect: turnSuper },
  "life-gift": { worth: points.gift, effect: gainLife },
  "kill-gift": { worth: points.gift, effect: killAll },
  "time-gift": { worth: points.gift, effect: (world) => world.add(Countdown, ticks.timeGift) },
};

export function pickUp(world: World, _player: Entity, cell: number): void {
  const name = tiles.names[world.tiles.cells[cell]];
  emitAtCell(world, name, cell, pickups[name].worth);
  world.tiles.set(cell, tiles.code.floor);
  pickups[name].effect(world);
}

function countCookie(world: World): void {
  if (world.add(Cookies, -1) === 0) conclude(world, "cleared");
}

function turnSuper(world: World): void {
  world.write(SuperMode, ticks.super);
  emit(world, "super", world.player);
}

function killAll(world: World): void {
  for (const demon of world.query(demons)) killDemon(world, demon, 0);
}
