import { Jumper, Runner } from "../components/controls.ts";
import { Button } from "../engine/input.ts";
import type { Describe } from "../engine/prefab.ts";
import { emit } from "./announce.ts";
import { isBlocked } from "./movement.ts";
import { eachPlayer } from "./players.ts";

/** How many sub-pixels below a body the ground is felt for. */
export const GROUND_DEPTH = 1;

/** The system that turns Left and Right into each `Runner` player's speed. Both together cancel. */
export const run = eachPlayer(function run(world) {
  const player = world.player;
  const way = (world.held & Button.Right ? 1 : 0) - (world.held & Button.Left ? 1 : 0);
  if (way !== 0) world.body.facing[player] = way;
  world.velocity.x[player] = way * world.get(Runner).spec[player].speed;
});

/** The system that launches each `Jumper` player when Jump is held on the ground. */
export const jump = eachPlayer(function jump(world) {
  if (!(world.held & Button.Jump)) return;
  const player = world.player;
  if (!isBlocked(world, player, 0, -GROUND_DEPTH)) return;
  world.get(Jumper).spec[player].launch(world, player);
  emit(world, "jump", player);
});

/** Describes a runner as "idle", "walk", "jump" or "fall". */
export const describeRunner: Describe = (world, entity, view) => {
  if (view.vy > 0) view.state = "jump";
  else if (!isBlocked(world, entity, 0, -GROUND_DEPTH)) view.state = "fall";
  else if (view.vx !== 0) view.state = "walk";
};
