import type { EntityView, Game, Status } from "@tick-arcade/core";
import type { Bitmap } from "../../art/bitmap.ts";
import type { Theme } from "../../art/terrain/theme.ts";
import type { Music } from "../../audio/music/music.ts";

/** What a picture may depend on besides its entity. */
export interface Moment {
  /** With the game's own fields. For a player, the powers and gauges are that player's. */
  readonly status: Status & Readonly<Record<string, unknown>>;
  /** The rules in force. A look takes every number of the game from them. */
  readonly rules: Game["options"]["rules"];
  /** Whether that player holds a power, also one that the status does not list. */
  holds(power: string): boolean;
  /** Time in play. It stops in a pause and runs back in a rewind, and so does every animation. */
  readonly timeMs: number;
  readonly ticksPerSecond: number;
  /** The player asked for reduced motion: nothing may flash. */
  readonly calm: boolean;
}

/** Chooses something by an entity's state. */
export type ByState<T> = (entity: EntityView, moment: Moment) => T;

/** One sprite of an actor. Its art faces right, and is mirrored when the entity faces left. */
export interface Part {
  /** Undefined hides the part. */
  readonly picture: ByState<Bitmap | undefined>;
  /** Art pixels forward and up from the actor's anchor. */
  readonly offset?: readonly [forward: number, up: number];
  /** In place of the actor's. */
  readonly anchor?: Actor["anchor"] | undefined;
  readonly opacity?: ByState<number>;
  /** Never mirrored: writing, and what has no front. */
  readonly upright?: boolean;
}

/** How the entities of one kind are drawn. */
export interface Actor {
  /** Its parts stand on the bottom of its box, or are centred in it. */
  readonly anchor: "feet" | "centre";
  /** Back to front. */
  readonly parts: readonly Part[];
  /** Particles that it leaves behind. */
  readonly trail?: ByState<Burst | undefined>;
  /** Its picture in menus, help and the editor, unless the game's `pictures` have another. */
  readonly still?: Bitmap;
  /** What tumbles off the screen when it is killed. */
  readonly remains?: Bitmap | undefined;
}

/** Particles thrown from one place. Distances are in art pixels. */
export interface Burst {
  /** Played once in each particle's life. */
  readonly frames: readonly Bitmap[];
  readonly count: number;
  readonly lifeMs: number;
  /** Outward, a second. */
  readonly speed: number;
  /** Downward, a second squared. */
  readonly gravity?: number;
  /** How far from the place they may start. */
  readonly scatter?: number;
  /** They start at the bottom of the box, not at its centre. */
  readonly atFeet?: boolean;
  /** They appear this long after the event. */
  readonly delayMs?: number;
  /** From the place to where they start. */
  readonly offset?: readonly [right: number, up: number];
}

/** What an event looks like. Its points float up, with or without one. */
export interface Reaction {
  readonly bursts?: readonly Burst[];
  /** Art pixels. */
  readonly shake?: number;
  /** How much the hero is flattened, as a share of its height; below 0 it is stretched. */
  readonly squash?: number;
  /** Play stands still for this long, so that a hit is felt. */
  readonly pauseMs?: number;
  /** Its points do not float up, where they would hide the hero. */
  readonly hidesPoints?: boolean;
  /** Floats up when the event is worth no points. */
  readonly sign?: Bitmap | undefined;
  /** The `remains` of the event's kind tumble away. */
  readonly kills?: boolean;
}

/** How a scroller's camera frames the play, in cells. */
export interface CameraSettings {
  /** The least that any window shows, and the most that one does for a single player. */
  readonly columns: number;
  readonly rows: number;
  readonly mostColumns: number;
  readonly mostRows: number;
  /** The least that a running player sees in front. */
  readonly ahead: number;
  /** How far a player can go back before the camera turns. */
  readonly slack: number;
  /** It is for levels with a longer side than this. */
  readonly beyond: number;
}

/** All that the stage knows of a game. */
export interface Look {
  /** Art pixels to a pixel of the game's view. */
  readonly density: number;
  /** Seen from above, tiles cover the view; from the side, there is a backdrop. */
  readonly seenFrom: "above" | "side";
  /** The camera follows the hero where the whole level would have smaller cells than this. Never, without it. */
  readonly scrollsBelowCssPixels?: number | undefined;
  /** The tile that must be cleared from a level. A scrolling view points to the last ones. */
  readonly goalTile?: string;
  /** How many cells beyond the edge of a scrolling view a threat is pointed out. */
  readonly warningCells?: number;
  /** An arrow hangs over the hero when a life starts, for a game in which it is small or could be anywhere. */
  readonly pointsOutHero?: boolean;
  /** View pixels. A longer move in one tick is a jump to a new place, and is not smoothed. */
  readonly longestStep: number;
  /** A scroller's camera, in place of the one that shows as much of a level as it can. */
  readonly camera?: CameraSettings | undefined;
  /** By level number, and round again. A theme's music takes the place of the game's tune. */
  readonly themes: readonly (Theme & { readonly music?: Music | undefined })[];
  /** By kind, listed back to front. */
  readonly actors: Readonly<Record<string, Actor>>;
  /** The trails that actors leave, so that their pictures are ready before the first frame. */
  readonly trails?: readonly Burst[];
  /** By event type, or `type:kind`. */
  readonly reactions: Readonly<Record<string, Reaction>>;
}
