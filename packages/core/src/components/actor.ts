import { builtInComponent, type Entity } from "../engine/component.ts";
import type { World } from "../engine/world.ts";

/** What follows when an actor is stopped, at `speed`. */
export type Impact = (world: World, entity: Entity, speed: number) => void;

/** How an actor meets the ground, walls and solids. */
export interface ActorSpec {
  /** It slides past a corner that it clips by no more than this many sub-pixels. */
  readonly cornerSlip?: number;
  readonly onWall?: Impact | undefined;
  readonly onCeiling?: Impact | undefined;
  readonly onLand?: Impact | undefined;
}

/** What an actor's `ground` is, unless it is the handle of the solid that it rides. */
export const Ground = { None: 0, Tiles: -1 } as const;

/**
 * A body that never enters a solid tile or a `Solid`, at any speed. `fromY` is its height before its last move. While
 * `dropping` it falls through one-way tiles, and while `adrift` it is out of the physics altogether.
 */
export const Actor = builtInComponent<ActorSpec, "ground" | "fromY" | "dropping" | "adrift">(
  "actor",
  ["ground", "fromY", "dropping", "adrift"],
  { others: ["cornerSlip", "onWall", "onCeiling", "onLand"] },
);

/** Blocks, carries, pushes and crushes actors. It moves by its `Velocity`, and nothing stops it. */
export const Solid = builtInComponent("solid");

interface MomentumSpec {
  /** Top speed. The rest are changes of speed in a tick. */
  readonly speed: number;
  readonly acceleration: number;
  /** With no direction held. */
  readonly friction: number;
  /** With the other direction held. */
  readonly braking: number;
  /** The share of all three that is left in the air. */
  readonly airPercent: number;
}

/** Speeds up and slows down with Left and Right. */
export const Momentum = builtInComponent<MomentumSpec>("momentum", [], {
  whole: ["speed", "acceleration", "friction", "braking", "airPercent"],
});

interface LeaperSpec {
  /** Of a jump and of a bounce off an enemy, with Jump held. */
  readonly height: number;
  readonly bounceHeight: number;
  /** Ticks after leaving an edge, and ticks before landing, in which a press still makes a jump. */
  readonly coyoteTicks: number;
  readonly bufferTicks: number;
  /** Its gravity on the way up once Jump is let go, near the top while Jump is held, and on the way down. */
  readonly releasePercent: number;
  readonly hangPercent: number;
  readonly fallPercent: number;
  /** The top of a jump is where it is slower than this. */
  readonly hangSpeed: number;
}

/**
 * Jumps higher the longer Jump is held, and drops through ledges with Down. `coyote` and `buffer` are ticks left, and
 * `jumping` is 1 in a flight that Jump controls.
 */
export const Leaper = builtInComponent<LeaperSpec, "coyote" | "buffer" | "jumping">(
  "leaper",
  ["coyote", "buffer", "jumping"],
  // biome-ignore format: a table of names
  { whole: ["height", "bounceHeight", "coyoteTicks", "bufferTicks", "releasePercent", "hangPercent", "fallPercent", "hangSpeed"] },
);
