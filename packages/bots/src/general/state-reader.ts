import type { Game } from "@tick-arcade/core";
import {
  type Entity,
  Health,
  hasComponent,
  isRecovering,
  TileFlag,
  type World,
} from "@tick-arcade/core/engine";
import { everything, kindsTagged } from "../games.ts";
import type { Seat } from "../seat.ts";
import type { LevelMap } from "./level-map.ts";
import { mix } from "./mix.ts";
import type { Box } from "./terrain.ts";

/** How many cells away a thing still bears on the next moves. */
const NEAR = { thing: 5, platform: 32, opening: 10, boss: 20 };
/** How many cells from harm leave room for a slip. */
const MARGIN = { enemy: 1.25, tile: 0.5, edges: [0.1, 0.4, 0.7] };

/** Plays a seat's ticks, and tells what a search asks of the state that they lead to. It is the player's box. */
export class StateReader implements Box {
  readonly seat: Seat;
  readonly game: Game;
  readonly world: World;
  readonly map: LevelMap;
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  /** How far she went in the last tick. */
  vx = 0;
  vy = 0;
  isStanding = false;
  /** Whether the last tick cost her a life, or put her down. */
  hasDied = false;
  /** Stand for where the things near her are, and for her powers. */
  surroundings = 0;
  powers = 0;
  /** From 0 to 1: how near she is to something that hurts. */
  danger = 0;
  /** Whether a goal with hit points is near. */
  isNearBoss = false;
  /** Whether a boss is near that takes no hit just now, so that all she can do is last. */
  isBiding = false;
  entities = 0;
  readonly platforms: Entity[] = [];
  /** Whether something is near that moves, and that she may have to land on. */
  #isTimingNear = false;
  readonly #platformKinds: ReadonlySet<string>;
  readonly #harmfulKinds: ReadonlySet<string>;
  readonly #goalKinds: ReadonlySet<string>;

  constructor(seat: Seat, map: LevelMap) {
    this.seat = seat;
    this.game = seat.game;
    this.world = seat.world;
    this.map = map;
    this.#platformKinds = kindsTagged(seat.game.definition, "platform");
    this.#harmfulKinds = kindsTagged(seat.game.definition, "enemy", "hazard");
    this.#goalKinds = kindsTagged(seat.game.definition, "goal");
    this.look();
  }

  /** Plays a tick. Only her speed and `hasDied` follow it until the next `look`. */
  press(buttons: number): void {
    const { position, lives, tiles } = this.world;
    const { entity } = this.seat;
    const x = position.x[entity];
    const y = position.y[entity];
    this.seat.press(buttons);
    this.vx = (position.x[entity] - x) / tiles.cellSize;
    this.vy = (position.y[entity] - y) / tiles.cellSize;
    this.hasDied = this.world.lives < lives || this.seat.hasFallen;
  }

  /** Reads a state that she has not come to by `press`. */
  lookAfresh(): void {
    const { velocity, tiles } = this.world;
    this.vx = (velocity.x[this.seat.entity] ?? 0) / tiles.cellSize;
    this.vy = (velocity.y[this.seat.entity] ?? 0) / tiles.cellSize;
    this.hasDied = false;
    this.look();
  }

  /** Reads her place alone. */
  locate(): void {
    const { position, tiles } = this.world;
    this.x = position.x[this.seat.entity] / tiles.cellSize;
    this.y = position.y[this.seat.entity] / tiles.cellSize;
  }

  look(): void {
    const { world, seat } = this;
    const { position, body, tiles } = world;
    const { cellSize } = tiles;
    const { entity } = seat;
    const { width, height } = body.spec[entity];
    const [x, y] = [position.x[entity], position.y[entity]];
    this.locate();
    this.width = width / cellSize;
    this.height = height / cellSize;
    this.isStanding =
      this.vy <= 0 && y % cellSize === 0 && tiles.find(x, y - 1, width, 1, TileFlag.Floor) >= 0;
    const room = MARGIN.tile * cellSize;
    this.danger = tiles.find(x - room, y, width + 2 * room, height, TileFlag.Hurts) >= 0 ? 0.5 : 0;
    this.powers = 0;
    for (const power of world.blueprint.powers) this.powers = mix(this.powers, +(seat.read(power) !== 0));

    this.surroundings = 0;
    this.platforms.length = 0;
    this.#isTimingNear = false;
    this.isNearBoss = false;
    this.isBiding = false;
    const all = world.query(everything);
    this.entities = all.length;
    for (let place = world.playerCount; place < all.length; place++) this.#see(all[place]);
  }

  #see(other: Entity): void {
    const { position, body, tiles } = this.world;
    const gap = this.gapTo(other);
    if (gap > NEAR.platform) return;
    const kind = this.world.kindOf(other);
    const cell = (tiles.indexAt(position.y[other]) << 12) + tiles.indexAt(position.x[other]);
    this.#isTimingNear ||= this.map.movingSprings.has(kind) && gap < NEAR.opening;
    if (gap < NEAR.boss && this.#goalKinds.has(kind) && hasComponent(this.world, other, Health)) {
      this.isNearBoss = true;
      this.isBiding ||= isRecovering(this.world, other);
      this.#isTimingNear ||= this.isBiding;
    }
    if (this.#platformKinds.has(kind)) {
      this.platforms.push(other);
      this.isStanding ||= gap <= 0 && position.y[other] + body.spec[other].height === this.y * tiles.cellSize;
    } else if (gap < NEAR.thing) {
      this.surroundings = mix(this.surroundings, cell);
      if (this.#harmfulKinds.has(kind)) this.danger = Math.max(this.danger, 1 - gap / MARGIN.enemy);
    }
  }

  /** The cells between her box and an entity's, across or up, whichever is more. It is negative where they overlap. */
  gapTo(other: Entity): number {
    const { position, body, tiles } = this.world;
    const { width, height } = body.spec[other];
    const right = position.x[other] / tiles.cellSize - this.x;
    const above = position.y[other] / tiles.cellSize - this.y;
    const across = Math.max(right - this.width, -right - width / tiles.cellSize);
    return Math.max(across, above - this.height, -above - height / tiles.cellSize);
  }

  boxOf(entity: Entity): Box {
    const { position, body, tiles } = this.world;
    const { width, height } = body.spec[entity];
    const size = tiles.cellSize;
    return {
      x: position.x[entity] / size,
      y: position.y[entity] / size,
      width: width / size,
      height: height / size,
    };
  }

  /** Whether waiting may open a way: a platform, a moving spring or a boss is near, or ground that has gone and may come back. */
  isWorthWaiting(): boolean {
    const { tiles } = this.world;
    const isHole = (cell: number) =>
      !(tiles.flagsOf(cell) & TileFlag.Floor) && Math.abs((cell % tiles.columns) - this.x) < NEAR.opening;
    return (
      this.platforms.length > 0 || this.#isTimingNear || (this.isStanding && this.map.loose.some(isHole))
    );
  }

  /** From 0 to 1: how near to an edge she stands. */
  brink(): number {
    if (!this.isStanding || !this.map.flight) return 0;
    const { tiles } = this.world;
    const isOverFloor = (x: number) =>
      (tiles.flagsAt(x * tiles.cellSize, this.y * tiles.cellSize - 1) & (TileFlag.Floor | TileFlag.Sides)) !==
        0 ||
      this.platforms.some((platform) =>
        overlap(this.boxOf(platform), { x, y: this.y - 0.5, width: 0, height: 0.5 }),
      );
    const middle = this.x + this.width / 2;
    const edges = MARGIN.edges.filter((away) => !isOverFloor(middle - away) || !isOverFloor(middle + away));
    return edges.length / MARGIN.edges.length;
  }

  /** Whether the flight in hand might end on a platform, if that keeps its course. */
  canLandOnPlatform(): boolean {
    const { speed, flight } = this.map;
    const { velocity, tiles } = this.world;
    const pull = flight?.pull ?? 0;
    return this.platforms.some((platform) => {
      const { x, y, width, height } = this.boxOf(platform);
      const closing = this.vy - velocity.y[platform] / tiles.cellSize;
      const ticks = (closing + Math.sqrt(closing * closing + 2 * pull * (this.y - y - height))) / pull;
      const right = x + (ticks * velocity.x[platform]) / tiles.cellSize - this.x;
      return ticks >= 0 && Math.max(right - this.width, -right - width) <= speed * ticks;
    });
  }
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
