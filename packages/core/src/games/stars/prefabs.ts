import { box } from "../../components/body.ts";
import { onTouch } from "../../components/contact.ts";
import { Jumper, Runner } from "../../components/controls.ts";
import { Gravity } from "../../components/gravity.ts";
import { Lifetime } from "../../components/lifetime.ts";
import { Player } from "../../components/player.ts";
import { Position } from "../../components/position.ts";
import { moves } from "../../components/velocity.ts";
import { definePrefab } from "../../engine/prefab.ts";
import { TileFlag } from "../../engine/tile-set.ts";
import { announce } from "../../systems/announce.ts";
import { describeRunner } from "../../systems/controls.ts";
import { describeLifetime } from "../../systems/lifetime.ts";
import { bounceOffWall, bounceVertically } from "../../systems/movement.ts";
import { grant } from "../../systems/powers.ts";
import { despawn } from "../../systems/spawn.ts";
import { Angel, Bomb, Candy, Car, Passing, Visit, Zigzag } from "./components.ts";
import { bless, explode, runOver, sting } from "./effects.ts";
import { tuning } from "./tuning.ts";

const body = ({ width, height }: { width: number; height: number }) => [
  Position.with(),
  box(width, height, tuning.contactInset),
];
const timed = { describe: describeLifetime };

export const girl = definePrefab(
  "girl",
  [
    ...body(tuning.girl),
    Player.with({ shields: [Angel] }),
    Gravity.with({ pull: tuning.girl.pull, maxFall: tuning.girl.leap }),
    moves({ blockedBy: TileFlag.Wall }),
    Runner.with({ speed: tuning.girl.speed }),
    Jumper.with({
      launch: (world, entity) => {
        world.velocity.y[entity] = tuning.girl.leap;
      },
    }),
  ],
  { describe: describeRunner },
);

export const goodStars = Object.entries(tuning.star.colours).map(([variant, size]) => ({
  width: size.width,
  prefab: definePrefab(
    "star",
    [...body(size), moves(), Passing.with(), onTouch(announce("star", tuning.star.points), despawn)],
    { variant },
  ),
}));

export const evilStar = definePrefab("evil-star", [
  ...body(tuning.evilStar),
  moves({ blockedBy: TileFlag.Sides, onWall: bounceOffWall }),
  Zigzag.with(),
  Passing.with(),
  onTouch(sting, despawn),
]);

export const bomb = definePrefab(
  "bomb",
  [
    ...body(tuning.bomb),
    moves({
      blockedBy: TileFlag.Wall,
      onWall: bounceOffWall,
      onCeiling: bounceVertically,
      onFloor: bounceVertically,
    }),
    Bomb.with(),
    Lifetime.with({ ticks: tuning.bomb.fuse, onExpire: explode }),
  ],
  timed,
);

export const carWarning = definePrefab(
  "car-warning",
  [...body(tuning.car), Lifetime.with({ ticks: tuning.car.warning })],
  timed,
);

export const car = definePrefab("car", [
  ...body(tuning.car),
  moves(),
  Car.with(),
  Passing.with(),
  onTouch(runOver),
]);

export const moon = definePrefab("moon", [
  ...body(tuning.moon),
  moves(),
  Visit.with(),
  onTouch(bless, despawn),
]);

export const candy = definePrefab(
  "candy",
  [
    ...body(tuning.candy),
    Candy.with(),
    Lifetime.with({ ticks: tuning.candy.stays }),
    onTouch(grant(Angel, tuning.candy.angelTicks), announce("candy"), despawn),
  ],
  timed,
);

export const prefabs = [
  girl,
  ...goodStars.map(({ prefab }) => prefab),
  evilStar,
  bomb,
  carWarning,
  car,
  moon,
  candy,
];
