import { builtInComponent } from "../engine/component.ts";
import type { Power } from "../engine/counter.ts";
import { type Prefab, partOf } from "../engine/prefab.ts";
import { defineQuery } from "../engine/query.ts";

/** What stands between the player and a lost life. */
export interface PlayerSpec {
  /** While any of these is held, hurt is ignored. */
  readonly shields?: readonly Power[];
  /** Powers that are all lost in place of a life, for `ticks` of the `grace` power. */
  readonly armour?: { readonly powers: readonly Power[]; readonly grace: Power; readonly ticks: number };
  /** Lets the player go down in place of a life, while another is up. */
  readonly rescue?: Rescue;
}

/** How a player who is down gets up again. */
export interface Rescue {
  /** Ticks until a partner's touch does it. */
  readonly delay: number;
  /** Ticks until it happens unaided. */
  readonly wait: number;
  /** The power that follows, for `graceTicks`. */
  readonly grace: Power;
  readonly graceTicks: number;
  /** Powers that a partner who holds them passes on with that touch. */
  readonly shares?: readonly Power[];
}

/** Marks an entity that buttons control; a level has one for each player. `downAt` is a tick, or 0 if up. */
export const Player = builtInComponent<PlayerSpec, "downAt">("player", ["downAt"], {
  others: ["shields", "armour", "rescue"],
});

/** Whether a kind is the one that buttons control. */
export function isPlayer(prefab: Prefab): boolean {
  return partOf(prefab, Player) !== undefined;
}

/** The query for the players, for systems that take one. */
export const players = defineQuery(Player);
