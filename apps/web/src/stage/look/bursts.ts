import type { Shades } from "../../art/palette.ts";
import { brokenHeart, chip, heart, puff, sparkle } from "../../art/particles.ts";
import type { Burst, Reaction } from "./look.ts";

// In each of these, `keys` are two colours: a shade and a light.

/** A ring of twinkles. */
export function sparks(keys: Shades, count: number, speed: number): Burst {
  return { frames: sparkle(keys), count, speed, lifeMs: 480 };
}

/** Smoke that spreads and rises. */
export function smoke(keys: Shades, count: number, speed: number): Burst {
  return { frames: puff(keys), count, speed, lifeMs: 420, gravity: -50 };
}

/** Bits that fly out and fall. */
export function crumbs(keys: Shades, count: number, speed: number): Burst {
  return { frames: chip(keys), count, speed, lifeMs: 520, gravity: 4 * speed };
}

/** A trail of twinkles. */
export function glitter(keys: Shades, scatter: number): Burst {
  return { frames: sparkle(keys).slice(1), count: 1, speed: 6, lifeMs: 380, scatter };
}

/** Kicked up by feet. */
export const dust: Burst = { ...smoke("De", 3, 26), lifeMs: 280, atFeet: true };

const confetti = ["oy", "iI", "Tq"].map((keys) => ({ ...crumbs(keys, 12, 130), lifeMs: 1100, gravity: 170 }));
const triumph: Reaction = { bursts: [sparks("Ow", 12, 70), ...confetti], squash: -0.25 };

/** A player goes down, and is got up again. */
export const rescueReactions: Readonly<Record<string, Reaction>> = {
  down: { bursts: [sparks("Rw", 10, 80)], shake: 4, squash: 0.45 },
  up: { bursts: [sparks("Gw", 12, 70)], squash: -0.35, sign: heart },
};

/** How the events that every game has look. */
export const commonReactions: Readonly<Record<string, Reaction>> = {
  die: { bursts: [sparks("Rw", 10, 80)], shake: 5, squash: 0.45, sign: brokenHeart },
  "finished-level": triumph,
  won: triumph,
};
