import { defineComponent, type Entity, type Part } from "../engine/component.ts";
import type { Query } from "../engine/query.ts";
import type { World } from "../engine/world.ts";

/** Something that happens to `self` on meeting `other`. */
export type Effect = (world: World, self: Entity, other: Entity) => void;

interface ContactSpec {
  /** Whom it can touch; the player if undefined. */
  readonly targets: Query | undefined;
  readonly effects: readonly Effect[];
}

/** Reacts to overlapping another entity. `touching` is 1 if it did so in its last collision pass. */
export const Contact = defineComponent<ContactSpec, "touching">("contact", ["touching"]);

/** Has these effects, in order, in each tick that it overlaps the player. */
export function onTouch(...effects: Effect[]): Part {
  return Contact.with({ targets: undefined, effects });
}

/** Has these effects on the last spawned of the `targets` that it overlaps. */
export function onHit(targets: Query, ...effects: Effect[]): Part {
  return Contact.with({ targets, effects });
}

interface CollectorSpec {
  /** `TileFlag` bits of the tiles that it takes. */
  readonly mask: number;
  /** How far it must be into a cell, in sub-pixels. */
  readonly depth: number;
  readonly collect: (world: World, entity: Entity, cell: number) => void;
}

/** Reacts to the tiles that it is over. It must be kept on the map. */
export const Collector = defineComponent<CollectorSpec>("collector");
