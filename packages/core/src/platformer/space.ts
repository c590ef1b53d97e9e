import { Solid } from "../components/actor.ts";
import type { BodySpec } from "../engine/basics.ts";
import type { Entity } from "../engine/component.ts";
import { defineQuery } from "../engine/query.ts";
import { NO_CELL, type TileMap } from "../engine/tile-map.ts";
import { TileFlag } from "../engine/tile-set.ts";
import type { World } from "../engine/world.ts";

export const NOBODY = 0;
export const solids = defineQuery(Solid);

/** The sides of the map are walls at any height; above and below it is open. */
const WALL = TileFlag.Solid | TileFlag.Sides;
/** How many ever larger steps aside are tried, to get past a corner. */
const SLIP_STEPS = 4;

/**
 * Tells how far a body can go among the tiles and the solids. It looks at every cell on the way, so no speed
 * takes a body through anything. It holds no state.
 */
export class Space {
  /** The solid that cut the last `roomUp` short, if it was no tile. */
  blocker: Entity = NOBODY;
  /** A solid that stops nothing, since it is the one that pushes. */
  pusher: Entity = NOBODY;
  private readonly tiles: TileMap;
  private readonly x: Int32Array;
  private readonly y: Int32Array;
  private readonly bodies: readonly BodySpec[];
  private readonly solids: readonly Entity[];

  constructor(world: World) {
    this.tiles = world.tiles;
    this.x = world.position.x;
    this.y = world.position.y;
    this.bodies = world.body.spec;
    this.solids = world.query(solids);
  }

  /** As much of a move to the right, or to the left if negative, as is free. */
  roomAcross(entity: Entity, distance: number): number {
    const { tiles } = this;
    const { width, height } = this.bodies[entity];
    const way = distance > 0 ? 1 : -1;
    const lead = distance > 0 ? this.x[entity] + width - 1 : this.x[entity];
    let room = distance;
    for (let column = tiles.indexAt(lead); column !== tiles.indexAt(lead + room); column += way) {
      const edge = way > 0 ? (column + 1) * tiles.cellSize - 1 : column * tiles.cellSize;
      if (tiles.find(edge + way, this.y[entity], 1, height, WALL) === NO_CELL) continue;
      room = edge - lead;
      break;
    }
    return this.solids.length === 0 ? room : this.roomAmongSolids(entity, room, 0);
  }

  /** The same for a move up, or down. A one-way tile stops only feet that come down into its cell from above. */
  roomUp(entity: Entity, distance: number, dropping: boolean): number {
    const { tiles } = this;
    const { width, height } = this.bodies[entity];
    const way = distance > 0 ? 1 : -1;
    const lead = distance > 0 ? this.y[entity] + height - 1 : this.y[entity];
    const stops = distance > 0 || dropping ? TileFlag.Solid : TileFlag.Floor;
    let room = distance;
    for (let row = tiles.indexAt(lead); row !== tiles.indexAt(lead + room); row += way) {
      const edge = way > 0 ? (row + 1) * tiles.cellSize - 1 : row * tiles.cellSize;
      if (tiles.find(this.x[entity], edge + way, width, 1, stops) === NO_CELL) continue;
      room = edge - lead;
      break;
    }
    this.blocker = NOBODY;
    return this.solids.length === 0 ? room : this.roomAmongSolids(entity, 0, room);
  }

  /** Steps left or right by up to `most`, if that frees a move up or down. Tells whether it did. */
  slipAside(entity: Entity, distance: number, most: number): boolean {
    for (let step = 1; step <= SLIP_STEPS; step++) {
      const aside = ((most * step) / SLIP_STEPS) | 0;
      if (this.freesRise(entity, aside, distance) || this.freesRise(entity, 0 - aside, distance)) return true;
    }
    return false;
  }

  /** Steps up by up to `most`, if that frees a move across. Tells whether it did. */
  slipOver(entity: Entity, distance: number, most: number): boolean {
    for (let step = 1; step <= SLIP_STEPS; step++) {
      const up = ((most * step) / SLIP_STEPS) | 0;
      if (this.roomUp(entity, up, false) !== up) return false;
      this.y[entity] += up;
      if (this.roomAcross(entity, distance) === distance) return true;
      this.y[entity] -= up;
    }
    return false;
  }

  private freesRise(entity: Entity, aside: number, distance: number): boolean {
    if (this.roomAcross(entity, aside) !== aside) return false;
    this.x[entity] += aside;
    if (this.roomUp(entity, distance, false) === distance) return true;
    this.x[entity] -= aside;
    return false;
  }

  /** One of `across` and `up` is 0. */
  private roomAmongSolids(entity: Entity, across: number, up: number): number {
    const { x, y, bodies, solids } = this;
    const { width, height } = bodies[entity];
    let room = across + up;
    for (let place = 0; place < solids.length; place++) {
      const solid = solids[place];
      // The gap to the solid on each side. It is negative unless the solid lies wholly on that side.
      const toRight = x[solid] - x[entity] - width;
      const toLeft = x[entity] - x[solid] - bodies[solid].width;
      if (Math.max(toRight, toLeft) >= Math.abs(across) || solid === this.pusher) continue;
      const above = y[solid] - y[entity] - height;
      const below = y[entity] - y[solid] - bodies[solid].height;
      if (Math.max(above, below) >= Math.abs(up)) continue;
      const gap = across > 0 ? toRight : across < 0 ? toLeft : up > 0 ? above : below;
      if (gap < 0 || gap >= Math.abs(room)) continue;
      room = room > 0 ? gap : 0 - gap;
      this.blocker = solid;
    }
    return room;
  }
}
