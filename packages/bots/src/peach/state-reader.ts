import type { Game } from "@tick-arcade/core";
import type { Entity } from "@tick-arcade/core/engine";
import { type Counter, counterNamed, everything, kindsTagged } from "../games.ts";
import type { Seat } from "../seat.ts";
import { planChase } from "./chase.ts";
import { type Field, NEVER } from "./distances.ts";
import type { Drift } from "./drift.ts";
import { GOODIES, type Goodie, POWER_OF } from "./goodies.ts";
import type { LevelMap, Mobility } from "./level-map.ts";
import { riseOf } from "./probe.ts";

/** In cells: a hazard that is farther off is of no concern yet. */
const NEAR_CELLS = 5;

/** Reads a running game against its level map. Call `look` after each change; the rest answer for that state. */
export class StateReader {
  readonly seat: Seat;
  readonly game: Game;
  readonly levelMap: LevelMap;
  /** Peach's node in the move graph. */
  node = 0;
  /** A bit for each goodie whose power she has. */
  powers = 0;
  /** Pixels of room between her and the nearest thing that hurts. */
  clearance = 0;
  /** The things that hurt and are near, up to `nearCount`. */
  readonly near: Entity[] = [];
  nearCount = 0;
  entityCount = 0;
  private readonly hazards: ReadonlySet<string>;
  private readonly powerRows: Counter[];
  private readonly rise: Int32Array;

  constructor(seat: Seat, levelMap: LevelMap) {
    const { definition } = seat.game;
    this.seat = seat;
    this.game = seat.game;
    this.levelMap = levelMap;
    this.hazards = kindsTagged(definition, "enemy", "hazard");
    this.powerRows = GOODIES.map((goodie) => counterNamed(definition, POWER_OF[goodie]));
    this.rise = seat.world.get(riseOf(definition)).ticks;
    this.look();
  }

  /** How she gets about with the powers that she has. */
  get mobility(): Mobility {
    return this.has("mushroom") ? this.levelMap.high : this.levelMap.low;
  }

  /** Whether she has the power that a goodie gives. */
  has(goodie: Goodie): boolean {
    return (this.powers & (1 << GOODIES.indexOf(goodie))) !== 0;
  }

  look(): void {
    const { seat, powerRows } = this;
    this.node = this.nodeOf(seat.entity);
    this.powers = 0;
    for (let bit = 0; bit < powerRows.length; bit++)
      if (seat.read(powerRows[bit]) !== 0) this.powers |= 1 << bit;
    this.lookForHazards();
  }

  private lookForHazards(): void {
    const { world, entity: peach } = this.seat;
    const { x, y } = world.position;
    const { size } = this.game.tiles;
    const across = x[peach];
    const up = y[peach];
    const far = NEAR_CELLS * size;
    const entities = world.query(everything);
    let nearest = far;
    let nearCount = 0;
    for (let place = 1; place < entities.length; place++) {
      const entity = entities[place];
      const above = Math.abs(y[entity] - up);
      if (above >= far) continue;
      const apart = Math.max(Math.abs(x[entity] - across), above);
      if (apart >= far || !this.hazards.has(world.kindOf(entity))) continue;
      this.near[nearCount++] = entity;
      nearest = Math.min(nearest, apart);
    }
    this.entityCount = entities.length;
    this.nearCount = nearCount;
    this.clearance = nearest - size;
  }

  /** A sister's node. A mod may take her where the graph does not go; she then counts as at the start. */
  nodeOf(sister: Entity): number {
    const { x, y } = this.seat.world.position;
    return this.levelMap.graph.nodeAt(x[sister], y[sister], this.rise[sister]) ?? 0;
  }

  /** The fewest ticks to the goal if no enemy were in the way, by a mushroom if need be; or `NEVER`. */
  ticksToGoal(node = this.node): number {
    const { low, high } = this.levelMap;
    if (this.has("mushroom")) return high.toGoal[node];
    const needsMushroom = low.toGoal[node] === NEVER && high.toGoal[node] !== NEVER;
    return needsMushroom ? this.ticksByMushroom(node) : low.toGoal[node];
  }

  /** The fewest ticks to catch a mushroom and then reach the goal; or `NEVER`. */
  ticksByMushroom(node = this.node): number {
    return this.chase("goal", "mushroom", node);
  }

  /** The fewest ticks to catch such a goodie anywhere that the goal may be reached from; or `NEVER`. */
  ticksToCatch(goodie: Goodie, node = this.node): number {
    return this.chase(goodie, goodie, node);
  }

  private chase(name: Goodie | "goal", goodie: Goodie, node: number): number {
    const { levelMap, mobility } = this;
    let chase = mobility.chases.get(name);
    if (!chase) {
      const { toGoal } = levelMap.high;
      const afterCatch: Field =
        name === "goal" ? toGoal : toGoal.map((ticks) => (ticks === NEVER ? NEVER : 0));
      chase = planChase({ ...levelMap, ...mobility }, goodie, afterCatch);
      mobility.chases.set(name, chase);
    }
    const { world } = this.seat;
    const { x, y } = world.position;
    const loose: Drift[] = [];
    for (const entity of world.query(everything)) {
      const drift =
        world.kindOf(entity) === goodie &&
        levelMap.drifts.find(x[entity], y[entity], world.body.facing[entity]);
      if (drift) loose.push(drift);
    }
    return chase(node, this.game.tiles, loose);
  }
}
