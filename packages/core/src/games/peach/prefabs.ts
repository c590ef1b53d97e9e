import { box } from "../../components/body.ts";
import { type Effect, onHit, onTouch } from "../../components/contact.ts";
import { Jumper, Runner } from "../../components/controls.ts";
import { Gravity } from "../../components/gravity.ts";
import { Player } from "../../components/player.ts";
import { Position } from "../../components/position.ts";
import { type Bump, moves } from "../../components/velocity.ts";
import type { Outcome } from "../../engine/phase.ts";
import { definePrefab } from "../../engine/prefab.ts";
import { TileFlag } from "../../engine/tile-set.ts";
import { announce, emit } from "../../systems/announce.ts";
import { conclude } from "../../systems/level-flow.ts";
import { hurt } from "../../systems/lives.ts";
import { bounceOffWall } from "../../systems/movement.ts";
import { grant } from "../../systems/powers.ts";
import { despawn } from "../../systems/spawn.ts";
import { bonk } from "./bonk.ts";
import { killOther } from "./combat.ts";
import * as own from "./components.ts";
import { halt } from "./patrol.ts";
import { describePeach, startRising, stopRising } from "./rise.ts";
import { rules, tuning } from "./tuning.ts";
import { describeTurret } from "./turret.ts";

const { points } = tuning;
const blockedBy = TileFlag.Solid;

/** There is no acceleration: a pull of twice the speed turns even a full rise into a full fall. */
const fallsAt = (speed: number) => Gravity.with({ pull: 2 * speed, maxFall: speed });
const burst: Bump = (world, shot) => {
  emit(world, "shot-hits-wall", shot);
  despawn(world, shot);
};
const grantStar: Effect = (world) => world.write(own.StarPower, world.rule(rules.starTicks));

const body = [Position.with(), box(tuning.cell, tuning.cell)];
const drifts = (onWall: Bump) => [
  ...body,
  own.Drifter.with(),
  fallsAt(tuning.driftSpeed),
  moves({ blockedBy, onWall }),
];
const goodie = (worth: number, power: Effect) => [
  ...drifts(bounceOffWall),
  onTouch(power, announce("powerup", worth), despawn),
];
const projectile = [...drifts(burst), onHit(own.enemies, killOther, despawn)];
const resident = [...body, own.Resident.with()];
/** Patrol never heads into a wall, so nothing needs to stop it. */
const walker = [...resident, own.Patrol.with(), moves(), onTouch(hurt, halt)];
const goal = (outcome: Outcome) => [
  ...resident,
  onTouch(announce("goal", points.goal), (world) => conclude(world, outcome)),
];

const mushroom = definePrefab("mushroom", goodie(points.mushroom, grant(own.JumpPower)));
const flower = definePrefab("flower", goodie(points.flower, grant(own.FirePower)));
const star = definePrefab("star", goodie(points.star, grantStar));
const fireball = definePrefab("fireball", projectile);
const shell = definePrefab("shell", projectile);
const piranhaFireball = definePrefab("piranha-fireball", [...drifts(burst), onTouch(hurt, despawn)]);
const goomba = definePrefab("goomba", [...walker, own.Enemy.with({ points: points.enemy })]);
const koopa = definePrefab("koopa", [...walker, own.Enemy.with({ points: points.enemy, drops: shell })]);
const piranha = definePrefab(
  "piranha",
  [
    ...resident,
    onTouch(hurt),
    own.Turret.with({ shot: piranhaFireball }),
    own.Enemy.with({ points: points.enemy }),
  ],
  { describe: describeTurret },
);
const flag = definePrefab("flag", goal("cleared"));
const mario = definePrefab("mario", goal("won"));

const onWall = bonk({ "mushroom-block": mushroom, "flower-block": flower, "star-block": star });
const onCeiling: Bump = (world, entity, cell, speed) => {
  onWall(world, entity, cell, speed);
  stopRising(world, entity);
};

export const heroine = definePrefab(
  "peach",
  [
    ...body,
    Player.with({
      shields: [own.StarPower, own.Grace],
      armour: { powers: [own.JumpPower, own.FirePower], grace: own.Grace, ticks: tuning.peach.graceTicks },
    }),
    fallsAt(tuning.peach.speed),
    moves({ blockedBy, onWall, onCeiling }),
    Runner.with({ speed: tuning.peach.speed }),
    Jumper.with({ launch: startRising }),
    own.Rise.with(),
    own.Thrower.with({ shot: fireball }),
  ],
  { describe: describePeach },
);

/** What a level file can place, besides Peach. */
export const placed = { goomba, koopa, piranha, flag, mario };

export const prefabs = [
  heroine,
  ...Object.values(placed),
  mushroom,
  flower,
  star,
  fireball,
  shell,
  piranhaFireball,
];
