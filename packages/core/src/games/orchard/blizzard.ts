import { Actor, defineKind, type Entity, emit, isDown, lose, moves, type World } from "../../engine.ts";
import { describeRoutine, routine } from "./routine.ts";
import { kit, rules } from "./rules.ts";

const frontOf = (world: World, self: Entity) => world.position.x[self] + world.body.spec[self].width;

/** Of the players who are up, the one farthest to the left. */
function hindmost(world: World): Entity {
  const { x } = world.position;
  const [first, second = first] = world.players;
  return isDown(world, first) || (!isDown(world, second) && x[second] < x[first]) ? second : first;
}

/** It is never more than its lead behind, which also brings it to a checkpoint; and it keeps to her height. */
function keepUp(world: World, self: Entity): undefined {
  const { x, y } = world.position;
  const player = hindmost(world);
  x[self] += Math.max(x[player] - world.rule(rules.blizzardLead) - frontOf(world, self), 0);
  y[self] = y[player] - (world.body.spec[self].height >> 1);
}

function watch(world: World, self: Entity): string | undefined {
  const ahead = world.position.x[hindmost(world)] - frontOf(world, self);
  return ahead >= world.rule(rules.blizzardLead) ? "warn" : undefined;
}

function gather(world: World, self: Entity): void {
  keepUp(world, self);
  emit(world, "roar", self);
}

/** Nothing gets over or under it, and no power keeps it off. */
function blow(world: World, self: Entity): undefined {
  world.velocity.x[self] = world.rule(rules.blizzardSpeed);
  world.position.x[self] += world.velocity.x[self];
  keepUp(world, self);
  for (const player of world.players) {
    const isCaught = world.position.x[player] < frontOf(world, self);
    if (isCaught && !world.get(Actor).adrift[player]) lose(world, player, "blizzard");
  }
}

export const blizzard = defineKind({
  name: "blizzard",
  char: "Z",
  tags: ["hazard"],
  help: "Rises once you have passed it, and sweeps to the right at every height. Run!",
  parts: [
    kit.body(16, 48),
    moves(),
    routine({
      idle: { during: watch },
      warn: { begin: gather, during: keepUp, lasts: rules.blizzardWarnSeconds, next: "blow" },
      blow: { during: blow },
    }),
  ],
  describe: describeRoutine,
});
