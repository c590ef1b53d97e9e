import {
  actors,
  defineComponent,
  defineKind,
  defineQuery,
  despawn,
  type Entity,
  emit,
  type System,
  spawn,
  type TileEffect,
  type World,
} from "../../engine.ts";
import { kit, rules } from "./rules.ts";

/** Times one cell of ground from the first step on it until it is whole again. */
export const Crumbling = defineComponent("crumbling", ["cell", "age"]);

const crumblings = defineQuery(Crumbling);

export const clod = defineKind({
  name: "clod",
  label: "loose earth",
  help: "Ground that has begun to crumble. Move on!",
  parts: [kit.body(16, 16), Crumbling.with()],
  describe(world, entity, view) {
    const untilFall = world.rule(rules.crumbleSeconds) - world.get(Crumbling).age[entity];
    view.state = untilFall > 0 ? "shake" : "gone";
    view.timer = untilFall > 0 ? untilFall : Math.max(untilFall + world.rule(rules.regrowSeconds), 0);
  },
});

export const crack: TileEffect = (world, _player, cell) => {
  const entity = spawn(world, clod, world.tiles.xOf(cell), world.tiles.yOf(cell));
  world.get(Crumbling).cell[entity] = cell;
  become(world, entity, "cracked", "crack");
};

/** Cracked ground falls, and grows back once nobody is in its place. */
export const crumble: System = (world) => {
  for (const entity of world.query(crumblings)) {
    const sinceFall = ++world.get(Crumbling).age[entity] - world.rule(rules.crumbleSeconds);
    if (sinceFall === 0) become(world, entity, "crumbled", "crumble");
    if (sinceFall < world.rule(rules.regrowSeconds) || isTaken(world, entity)) continue;
    become(world, entity, "crumbly", "regrow");
    despawn(world, entity);
  }
};

function become(world: World, entity: Entity, tile: string, event: string): void {
  world.tiles.set(world.get(Crumbling).cell[entity], world.blueprint.tiles.code[tile]);
  emit(world, event, entity);
}

/** It goes by whole bodies, where a touch goes by their smaller contact boxes. */
function isTaken(world: World, entity: Entity): boolean {
  const { x, y } = world.position;
  return world.query(actors).some((other) => {
    const { width, height } = world.body.spec[other];
    const [right, above] = [x[other] - x[entity], y[other] - y[entity]];
    return right < kit.cell && right > -width && above < kit.cell && above > -height;
  });
}
