import { defineComponent } from "../engine/component.ts";
import type { Power } from "../engine/counter.ts";
import { defineQuery } from "../engine/query.ts";

/** What stands between the player and a lost life. */
export interface PlayerSpec {
  /** While any of these is held, hurt is ignored. */
  readonly shields?: readonly Power[];
  /** Powers that are all lost in place of a life, for `ticks` of the `grace` power. */
  readonly armour?: { readonly powers: readonly Power[]; readonly grace: Power; readonly ticks: number };
}

/** Marks the entity that the buttons control. A level has exactly one. */
export const Player = defineComponent<PlayerSpec>("player");

/** The query for the player, for systems that take one. */
export const players = defineQuery(Player);
