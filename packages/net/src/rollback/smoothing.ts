import type { Game, Point } from "@tick-arcade/core";

const HALF_LIFE_MS = 40;
/** A jump of more than this share of the level's shorter side is a new start or a tunnel, and is shown as it is. */
const FARTHEST_SHARE = 1 / 5;
/** In pixels. */
const UNSEEN = 0.25;

/** Turns the jump that a correction makes into a quick slide. */
export class Smoothing {
  /** By entity id: how far from its true place to draw it, in pixels. */
  readonly offsets = new Map<number, Point>();

  /** Runs a correction, and keeps everything where it was on screen. */
  across(game: Game, correct: () => void): void {
    const { offsets } = this;
    const drawn = new Map<number, Point & { kind: string }>();
    game.forEachEntity(({ id, kind, x, y }) => {
      const offset = offsets.get(id);
      drawn.set(id, { kind, x: x + (offset?.x ?? 0), y: y + (offset?.y ?? 0) });
    });
    correct();
    offsets.clear();
    const farthest = FARTHEST_SHARE * Math.min(game.view.width, game.view.height);
    game.forEachEntity(({ id, kind, x, y }) => {
      const was = drawn.get(id);
      if (was?.kind !== kind) return;
      const distance = Math.hypot(was.x - x, was.y - y);
      if (distance > UNSEEN && distance < farthest) offsets.set(id, { x: was.x - x, y: was.y - y });
    });
  }

  fade(elapsedMs: number): void {
    const left = 0.5 ** (elapsedMs / HALF_LIFE_MS);
    for (const [id, { x, y }] of this.offsets) {
      if (Math.hypot(x, y) * left < UNSEEN) this.offsets.delete(id);
      else this.offsets.set(id, { x: x * left, y: y * left });
    }
  }
}
