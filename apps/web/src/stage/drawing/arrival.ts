import { pointer } from "../../art/particles.ts";
import { playerTags } from "../../art/rescue.ts";
import type { Figure } from "./actor-layer.ts";
import type { Camera } from "./camera.ts";

/** The whole level shows for the longest time, or for the shortest if the player sets off; then the camera closes in. */
const OVERVIEW = { shortestMs: 500, longestMs: 1500, closingMs: 500 };
/** How long the pointer hangs over the hero, how far above it in art pixels, and how it bobs. */
const POINTER = { lifeMs: 1500, gap: 6, bob: 2, bobMs: 110 };

/** The first moments of a life, which help the player to find their place. They run on the time in play. */
export class Arrival {
  private startMs: number | undefined;
  private ageMs = 0;
  private holdMs = OVERVIEW.longestMs;

  /** Begins at the next frame. */
  restart(withOverview = true): void {
    this.startMs = undefined;
    this.holdMs = withOverview ? OVERVIEW.longestMs : -OVERVIEW.closingMs;
  }

  /** `tickMs` is the time of the game's state, and `timeMs` that of the frame, between two ticks. */
  advance(tickMs: number, timeMs: number, players: readonly Figure[]): void {
    this.startMs ??= tickMs;
    // A rewind into an earlier life must not meet this one's start on its way forward again.
    if (tickMs < this.startMs) this.startMs = Number.NEGATIVE_INFINITY;
    this.ageMs = timeMs - this.startMs;
    if (this.ageMs < this.holdMs && players.some(({ entity }) => entity.state === "walk"))
      this.holdMs = Math.max(OVERVIEW.shortestMs, this.ageMs);
  }

  /** From 1, for the whole level, to 0. Under reduced motion it is a cut. */
  overview(calm: boolean): number {
    const left = Math.max(0, Math.min(1, 1 - (this.ageMs - this.holdMs) / OVERVIEW.closingMs));
    return calm ? Math.floor(left) : left * left * (3 - 2 * left);
  }

  /** Hangs an arrow over each player. Two start in one place, so theirs have tags, side by side. */
  pointOut(players: readonly Figure[], camera: Camera, calm: boolean): void {
    if (this.ageMs > POINTER.lifeMs) return;
    const bob = calm ? 0 : Math.sin(this.ageMs / POINTER.bobMs) * POINTER.bob;
    for (const [index, { x, y }] of players.entries()) {
      const top = y - pointer.height - POINTER.gap + bob;
      camera.centred(pointer, x, top);
      if (players.length === 1) continue;
      const tag = playerTags[index];
      const pair = camera.inSight(x, top - pointer.height, 2 * tag.width, tag.height);
      camera.centred(tag, pair.x + (index - 0.5) * tag.width, pair.y);
    }
  }
}
