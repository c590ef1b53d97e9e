import type { EntityView, Game } from "@tick-arcade/core";
import type { Atlas, Gait } from "./atlas.ts";
import { planChase } from "./chase.ts";
import { type Field, NEVER } from "./distances.ts";
import type { Drift } from "./drift.ts";
import { type Goodie, HAZARDS } from "./kinds.ts";

/** Reads a running game against its atlas. Call `look` after each change; the rest answer for that state. */
export class Lookout {
  readonly game: Game;
  readonly atlas: Atlas;
  /** Peach's node in the move graph. */
  node = 0;
  /** Pixels of room between her and the nearest thing that hurts. */
  clearance = 0;
  entityCount = 0;
  private x = 0;
  private y = 0;

  constructor(game: Game, atlas: Atlas) {
    this.game = game;
    this.atlas = atlas;
    this.look();
  }

  /** How she gets about with the powers that she has. */
  get gait(): Gait {
    return this.game.hasPower("jump") ? this.atlas.high : this.atlas.low;
  }

  look(): void {
    this.entityCount = 0;
    this.clearance = Number.POSITIVE_INFINITY;
    this.game.forEachEntity(this.visit);
  }

  /** The fewest ticks to the goal if no enemy were in the way, by a mushroom if need be; or `NEVER`. */
  ticksToGoal(): number {
    const { low, high } = this.atlas;
    const { node } = this;
    if (this.game.hasPower("jump") || high.toGoal[node] === NEVER) return high.toGoal[node];
    return low.toGoal[node] === NEVER ? this.ticksByMushroom() : low.toGoal[node];
  }

  /** The fewest ticks to catch a mushroom and then reach the goal; or `NEVER`. */
  ticksByMushroom(): number {
    return this.chase("goal", "mushroom", () => this.atlas.high.toGoal);
  }

  /** The fewest ticks to catch such a goodie anywhere that the goal may be reached from; or `NEVER`. */
  ticksToCatch(goodie: Goodie): number {
    return this.chase(goodie, goodie, () =>
      this.atlas.high.toGoal.map((ticks) => (ticks === NEVER ? NEVER : 0)),
    );
  }

  private chase(name: string, goodie: Goodie, afterCatch: () => Field): number {
    const { game, atlas, gait } = this;
    const chase = gait.chases.get(name) ?? planChase(atlas, gait, goodie, afterCatch());
    gait.chases.set(name, chase);
    const loose: Drift[] = [];
    game.forEachEntity((entity) => {
      const drift = entity.kind === goodie && atlas.drifts.find(entity);
      if (drift) loose.push(drift);
    });
    return chase(this.node, game.tiles, loose);
  }

  private readonly visit = ({ kind, x, y, width, timer }: Readonly<EntityView>): void => {
    if (this.entityCount++ === 0) {
      this.x = x;
      this.y = y;
      this.node = this.atlas.graph.nodeAt(x, y, timer) ?? 0;
      return;
    }
    const room = Math.max(Math.abs(x - this.x), Math.abs(y - this.y)) - width;
    if (room < this.clearance && HAZARDS.has(kind)) this.clearance = room;
  };
}
