import type { EntityView, Game, Point } from "@tick-arcade/core";
import type { Look } from "../looks/look.ts";

/** Larger tiles are used only while this many, or the whole level, still show each way. */
const TILES_IN_SIGHT = 16;
/** How far the player may stray from the middle before the picture scrolls, as a share of its size. */
const SLACK = 0.08;

/** Which part of a game's view the canvas shows, and how large. */
export class Camera {
  /** Shrinks the whole level to fit, in place of following the player. */
  overview = false;
  /** Canvas pixels to a view pixel. */
  scale = 1;
  /** The part of the level in sight, in canvas pixels: its size, and its corner within the scaled level. */
  width = 0;
  height = 0;
  private left = 0;
  private bottom = 0;
  private readonly look: Look;

  constructor(look: Look) {
    this.look = look;
  }

  /** Fits the game into at most so many canvas pixels, with the player in sight. */
  aim({ view, tiles }: Game, player: Readonly<EntityView>, mostWidth: number, mostHeight: number): void {
    const { tilePixels, hiddenBelow = 0 } = this.look;
    const fit = Math.min(mostWidth / view.width, mostHeight / (view.height - hiddenBelow));
    if (!tilePixels) this.scale = fit;
    else {
      const room = Math.min(
        mostWidth / Math.min(tiles.columns, TILES_IN_SIGHT),
        mostHeight / Math.min(tiles.rows, TILES_IN_SIGHT),
      );
      const close = tilePixels.findLast((pixels) => pixels <= room) ?? tilePixels[0];
      const whole = Math.floor(fit * tiles.size) || fit * tiles.size;
      this.scale = (this.overview ? Math.min(whole, close) : close) / tiles.size;
    }
    const { scale } = this;
    const floor = Math.round(hiddenBelow * scale);
    const [levelWidth, levelHeight] = [Math.round(view.width * scale), Math.round(view.height * scale)];
    this.width = Math.min(levelWidth, mostWidth);
    this.height = Math.min(levelHeight - floor, mostHeight);
    this.left = follow(this.left, (player.x + player.width / 2) * scale, this.width, 0, levelWidth);
    this.bottom = follow(
      this.bottom,
      (player.y + player.height / 2) * scale,
      this.height,
      floor,
      levelHeight,
    );
  }

  /** The canvas's x for the view's. */
  x(viewX: number): number {
    return Math.round(viewX * this.scale) - this.left;
  }

  /** The canvas's y, which goes down, for the view's. */
  y(viewY: number): number {
    return this.height - Math.round(viewY * this.scale) + this.bottom;
  }

  /** The point of the view at a point of the canvas. */
  toView(x: number, y: number): Point {
    return { x: (x + this.left) / this.scale, y: (this.height - y + this.bottom) / this.scale };
  }
}

/** Moves a window's start as little as keeps `target` near its middle, and the window between the ends. */
function follow(start: number, target: number, size: number, low: number, high: number): number {
  const centred = Math.round(target - size / 2);
  const slack = Math.round(size * SLACK);
  const near = Math.max(centred - slack, Math.min(start, centred + slack));
  return Math.max(low, Math.min(near, high - size));
}
