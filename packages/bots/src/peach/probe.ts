import type { Game, GameDefinition, Level, Point } from "@tick-arcade/core";
import { defineQuery, despawn, levelFlow, Position, type System } from "@tick-arcade/core/engine";
import { ENEMIES } from "./kinds.ts";

/** All that Peach's next move depends on, besides the buttons and her jump power. */
export interface Pose extends Point {
  /** Ticks that she will still go up. */
  readonly rise: number;
}

/** An enemy-free run of a level in which Peach can be put anywhere. The game's own systems move her. */
export interface Probe {
  readonly game: Game;
  /** Plays one tick from a pose, and gives the pose after it. `game.events` tells what happened. */
  move(from: Pose, buttons: number, high: boolean): Pose;
  /** Closes every goodie block again, and takes the goodies away. */
  reset(): void;
}

const everything = defineQuery(Position);

/** Makes a probe from a game derived from `definition`: no enemies, no ending, and Peach placed at will. */
export function createProbe(definition: GameDefinition, level: Level): Probe {
  const parts = definition.prefabs.flatMap((prefab) => prefab.parts);
  const Rise = parts.find(({ component }) => component.name === "rise")?.component;
  const JumpPower = definition.powers.find(({ name }) => name === "jump");
  if (!Rise || !JumpPower)
    throw new RangeError(`"${definition.name}" does not move as Super Peach Sisters does`);

  let pose: Pose = { x: 0, y: 0, rise: 0 };
  let powered = false;
  const place: System = (world) => {
    const peach = world.player;
    const { x, y } = world.get(Position);
    x[peach] = pose.x;
    y[peach] = pose.y;
    world.get(Rise).ticks[peach] = pose.rise;
    world.write(JumpPower, powered ? -1 : 0);
  };
  const read: System = (world) => {
    const peach = world.player;
    const { x, y } = world.get(Position);
    pose = { x: x[peach], y: y[peach], rise: world.get(Rise).ticks[peach] };
  };
  const clearEnemies: System = (world) => {
    for (const entity of world.query(everything))
      if (ENEMIES.has(world.kindOf(entity))) despawn(world, entity);
  };
  const derive = (systems: System[]) => ({ ...definition, systems }).create({ levels: [level] });

  const clearing = derive([clearEnemies]);
  clearing.step();
  const empty = clearing.snapshot();
  const game = derive([place, ...definition.systems.filter((system) => system !== levelFlow), read]);
  game.restore(empty);
  const input = { buttons: 0 };
  return {
    game,
    move(from, buttons, high) {
      pose = from;
      powered = high;
      input.buttons = buttons;
      game.step(input);
      return pose;
    },
    reset: () => game.restore(empty),
  };
}
