import {
  Button,
  defineKind,
  definePower,
  describeActor,
  despawn,
  eachPlayer,
  emit,
  grant,
  holds,
  type Kind,
  onTouch,
  Sleeper,
  somePlayer,
  type World,
} from "../../engine.ts";
import { kit, rules } from "./rules.ts";

export const Cap = definePower("cap");
export const Wing = definePower("wing");

/** It stays until every player has its power, and comes back with the enemies. */
function giver(power: typeof Cap, row: Omit<Kind, "parts">) {
  const give = grant(power);
  return defineKind({
    ...row,
    tags: ["pickup"],
    align: "middle",
    parts: [
      kit.body(16, 16),
      Sleeper.with({ returns: true }),
      onTouch((world, self, player) => {
        if (holds(world, power)) return;
        give(world, self, player);
        emit(world, "power", self);
        if (!somePlayer(world, () => !holds(world, power))) despawn(world, self);
      }),
    ],
  });
}

export const acorn = giver(Cap, {
  name: "acorn",
  label: "acorn cap",
  char: "A",
  help: "Takes one hit for you. It is no help in a pit.",
});

export const sycamore = giver(Wing, {
  name: "sycamore",
  label: "sycamore wing",
  char: "W",
  help: "Hold Jump as you fall, and you glide. It lasts until the level ends or you lose a life.",
});

const isSpread = (world: World) => holds(world, Wing) && (world.held & Button.Jump) !== 0;

/** It goes after `leap`, and has the last word on how fast she falls. */
export const glide = eachPlayer(function glide(world) {
  const { y: up } = world.velocity;
  if (isSpread(world)) up[world.player] = Math.max(up[world.player], -world.rule(rules.glideFallSpeed));
});

export const describeHeroine: Kind["describe"] = (world, self, view) => {
  describeActor(world, self, view);
  if (view.state === "fall" && somePlayer(world, () => world.player === self && isSpread(world)))
    view.state = "glide";
};
