import {
  defineComponent,
  defineKind,
  defineQuery,
  despawn,
  type Entity,
  emit,
  hurt,
  Lifetime,
  movement,
  moves,
  onTouch,
  type Prefab,
  spawn,
  stompOrHurt,
  TileFlag,
  type World,
} from "../../engine.ts";
import { kit, rules } from "./rules.ts";
import { middleOf } from "./senses.ts";

/** Each level has room for so many shots in the air, and no more are made. */
export const MOST_SHOTS = 32;

/** Goes straight on, whatever gravity and lifts do. */
export const Flying = defineComponent("flying");
export const fly = movement(defineQuery(Flying));

const shots = defineQuery(Flying, Lifetime);

function burst(world: World, shot: Entity): void {
  if (!world.isAlive(shot)) return;
  emit(world, "burst", shot);
  despawn(world, shot);
}

const flying = (width: number, height: number) => [
  ...kit.body(width, height, 0.1),
  ...moves({ blockedBy: TileFlag.Solid | TileFlag.Sides, onWall: burst, onFloor: burst }),
  Flying.with(),
  Lifetime.withRules((rule) => ({ ticks: rule(rules.shotSeconds), onExpire: burst })),
];

export const pea = defineKind({
  name: "pea",
  tags: ["hazard"],
  help: "Flies straight from a pod. You can bounce on it.",
  parts: [flying(10, 10), onTouch(stompOrHurt)],
});

export const conker = defineKind({
  name: "conker",
  tags: ["hazard"],
  help: "Falls from above, through ledges. Keep moving.",
  parts: [flying(10, 10), onTouch(hurt)],
});

export const icicle = defineKind({
  name: "icicle",
  tags: ["hazard"],
  help: "Falls from the tips of the owl's wings, so it is safe right under her.",
  parts: [flying(6, 14), onTouch(hurt)],
});

export const tremor = defineKind({
  name: "tremor",
  tags: ["hazard"],
  help: "Runs along the ground from where a boss lands. Jump over it.",
  parts: [flying(10, 10), onTouch(hurt)],
});

/** A shot's speed, and where it starts from the middle of the shooter's feet. */
interface Aim {
  readonly across?: number;
  readonly up?: number;
  readonly aside?: number;
  readonly above?: number;
}

export function shoot(world: World, from: Entity, kind: Prefab, aim: Aim): void {
  if (world.query(shots).length >= MOST_SHOTS) return;
  const { across = 0, up = 0, aside = 0, above = 0 } = aim;
  const shot = spawn(world, kind, 0, world.position.y[from] + above, across < 0 ? -1 : 1);
  world.position.x[shot] = middleOf(world, from) + aside - (world.body.spec[shot].width >> 1);
  world.velocity.x[shot] = across;
  world.velocity.y[shot] = up;
  emit(world, "shoot", shot);
}

export function drop(world: World, from: Entity, kind: Prefab, start: Aim = {}): void {
  shoot(world, from, kind, { ...start, up: -world.rule(rules.dropSpeed) });
}
