import type { EntityView, Game } from "@tick-arcade/core";

/** What a player sees of a game at a glance. One is refilled for each look, so looking allocates nothing. */
export class Sight {
  /** The player's corner, in view pixels. */
  x = 0;
  y = 0;
  /** Ticks left of his attack. */
  attackTicks = 0;
  /** Pixels to the nearest demon that is alive or about to be, along the axis where it is farther. */
  clearance = 0;
  demons = 0;
  smartDemons = 0;

  look(game: Game): this {
    this.clearance = Number.POSITIVE_INFINITY;
    this.demons = 0;
    this.smartDemons = 0;
    game.forEachEntity(this.#see);
    return this;
  }

  readonly #see = ({ kind, x, y, timer, variant }: Readonly<EntityView>): void => {
    if (kind === "pacman") {
      this.x = x;
      this.y = y;
      this.attackTicks = timer;
      return;
    }
    this.demons++;
    if (variant === "smart") this.smartDemons++;
    if (timer > 1) return;
    this.clearance = Math.min(this.clearance, Math.max(Math.abs(x - this.x), Math.abs(y - this.y)));
  };
}
