import { builtInComponent, type Entity, type Part } from "../engine/component.ts";
import type { Query } from "../engine/query.ts";
import type { World } from "../engine/world.ts";

/** Something that happens to `self` on meeting `other`. */
export type Effect = (world: World, self: Entity, other: Entity) => void;

/** Has these effects, in order, in each tick that it overlaps the player, or else its `Aim`. */
export const Contact = builtInComponent<readonly Effect[]>("contact");

/** Makes its contacts with the entities of a query, and not with the player. */
export const Aim = builtInComponent<Query>("aim");

/** Has these effects, in order, in each tick that it overlaps the player. */
export function onTouch(...effects: Effect[]): Part {
  return Contact.with(effects);
}

/** Has these effects on the last spawned of the `targets` that it overlaps. */
export function onHit(targets: Query, ...effects: Effect[]): Part[] {
  return [Contact.with(effects), Aim.with(targets)];
}

interface CollectorSpec {
  /** `TileFlag` bits of the tiles that it takes. */
  readonly mask: number;
  /** How far it must be into a cell, in sub-pixels. */
  readonly depth: number;
  readonly collect: (world: World, entity: Entity, cell: number) => void;
}

/** Reacts to the tiles that it is over. It must be kept on the map. */
export const Collector = builtInComponent<CollectorSpec>("collector", [], {
  whole: ["mask", "depth"],
  others: ["collect"],
});
