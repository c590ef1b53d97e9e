import type { Game, GameDefinition, Point } from "@tick-arcade/core";
import { type Component, despawn, type System } from "@tick-arcade/core/engine";
import { counterNamed, everything, kindsTagged, levelInPlay, stockOf } from "../games.ts";

/** All that Peach's next move depends on, besides the buttons and her jump power. */
export interface Pose extends Point {
  /** Ticks that she will still go up. */
  readonly rise: number;
}

/** A run of a level with only its goals in it, in which Peach can be put anywhere. Real systems move her. */
export interface Probe {
  readonly game: Game;
  /** Plays one tick from a pose, and gives the pose after it. `game.events` tells what happened. */
  move(from: Pose, buttons: number, high: boolean): Pose;
  /** Closes every goodie block again, and takes the goodies away. */
  reset(): void;
}

/** The component whose `ticks` are a pose's `rise`. */
export const riseOf = (definition: GameDefinition) =>
  stockOf(definition).components.Rise as Component<"ticks">;

/** Makes a probe of the level in play, under the rules in force, that runs these systems. */
export function createProbe(model: Game, systems: readonly System[]): Probe {
  const { definition, options } = model;
  const Rise = riseOf(definition);
  const JumpPower = counterNamed(definition, "jump");
  const kept = kindsTagged(definition, "goal");

  let pose: Pose = { x: 0, y: 0, rise: 0 };
  let powered = false;
  const place: System = (world) => {
    const peach = world.player;
    world.position.x[peach] = pose.x;
    world.position.y[peach] = pose.y;
    world.get(Rise).ticks[peach] = pose.rise;
    world.write(JumpPower, powered ? -1 : 0);
  };
  const read: System = (world) => {
    const peach = world.player;
    pose = { x: world.position.x[peach], y: world.position.y[peach], rise: world.get(Rise).ticks[peach] };
    world.phase = "playing";
  };
  const buildLevel: GameDefinition["buildLevel"] = (world, level) => {
    definition.buildLevel(world, level);
    for (const entity of world.query(everything))
      if (entity !== world.player && !kept.has(world.kindOf(entity))) despawn(world, entity);
  };
  const probed = { ...definition, buildLevel, systems: [place, ...systems, read] };
  const game = probed.create({ rules: options.rules, levels: [levelInPlay(model)] });
  const empty = game.snapshot();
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
