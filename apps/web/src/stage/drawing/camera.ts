import type { Point } from "@tick-arcade/core";
import type { Bitmap, Size } from "../../art/bitmap.ts";
import type { Painter } from "./painter.ts";

/** The part of the world that a canvas shows at its closest, in art pixels, and the canvas pixels to each. */
export interface Frame extends Size {
  readonly zoom: number;
}

/** Where a view so long begins, to centre on `middle` as nearly as the ends of a world so long allow. */
export function startOfView(middle: number, view: number, world: number): number {
  return view > world ? (world - view) / 2 : Math.max(0, Math.min(world - view, middle - view / 2));
}

/**
 * Looks at a part of the world. The world is measured in art pixels from its top left. Everything lands on
 * whole canvas pixels, so that no seam can open between two tiles.
 */
export class Camera {
  frame: Frame = { width: 0, height: 0, zoom: 1 };
  world: Size = { width: 0, height: 0 };
  /** The part of the world in sight. It is larger than the frame while the camera stands back. */
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  /** Art pixels above the world that it may look at. */
  sky = 0;
  /** Art pixels by which the picture is jolted. A pointer's place ignores them. */
  shakeX = 0;
  shakeY = 0;
  private zoom = 1;
  private readonly painter: Painter;

  constructor(painter: Painter) {
    this.painter = painter;
  }

  /** Whether any of the world is out of sight. */
  get hidesSome(): boolean {
    return this.width < this.world.width - 1 || this.height < this.world.height - 1;
  }

  /** Centres on a place, and shows things at this share of their size in the frame. */
  aim(x: number, y: number, share = 1): void {
    const zoom = this.frame.zoom * share;
    this.zoom = zoom;
    this.width = this.frame.width / share;
    this.height = this.frame.height / share;
    this.left = Math.round(startOfView(x, this.width, this.world.width) * zoom) / zoom;
    this.top =
      Math.round((startOfView(y + this.sky, this.height, this.world.height + this.sky) - this.sky) * zoom) /
      zoom;
  }

  /** Art pixels from a place to the part in sight; negative inside it. */
  distanceTo(x: number, y: number): number {
    const { left, top } = this;
    return Math.max(left - x, x - left - this.width, top - y, y - top - this.height);
  }

  /** Whether a place is in sight, or within `margin` of that. */
  sees(x: number, y: number, margin: number): boolean {
    return this.distanceTo(x, y) < margin;
  }

  /** Draws a picture with its centre at a place. A negative `scaleX` mirrors it. */
  centred(bitmap: Bitmap, x: number, y: number, opacity = 1, scaleX = 1, scaleY = 1): void {
    const { zoom } = this;
    const width = Math.round(bitmap.width * scaleX * zoom);
    const height = Math.round(bitmap.height * scaleY * zoom);
    this.painter.draw(
      bitmap,
      Math.round((x - this.left) * zoom - width / 2) + Math.round(this.shakeX * zoom),
      Math.round((y - this.top) * zoom - height / 2) + Math.round(this.shakeY * zoom),
      width,
      height,
      opacity,
    );
  }

  /** The nearest place at which a thing of this size, centred there, is wholly in sight. */
  inSight(x: number, y: number, width: number, height: number): Point {
    const within = (middle: number, size: number, start: number, length: number) =>
      Math.max(start + size / 2, Math.min(start + length - size / 2, middle));
    return { x: within(x, width, this.left, this.width), y: within(y, height, this.top, this.height) };
  }

  /** Draws a picture with its top left corner at a place, and no gap between it and its neighbours. */
  cornered(bitmap: Bitmap, left: number, top: number): void {
    const { zoom } = this;
    const x = Math.round((left - this.left) * zoom);
    const y = Math.round((top - this.top) * zoom);
    this.painter.draw(
      bitmap,
      x + Math.round(this.shakeX * zoom),
      y + Math.round(this.shakeY * zoom),
      Math.round((left + bitmap.width - this.left) * zoom) - x,
      Math.round((top + bitmap.height - this.top) * zoom) - y,
      1,
    );
  }

  /** Draws a picture with its centre at a place in the frame, wherever the camera looks. */
  pinned(bitmap: Bitmap, x: number, y: number, opacity = 1, scale = 1): void {
    const { zoom } = this.frame;
    const width = Math.round(bitmap.width * scale * zoom);
    const height = Math.round(bitmap.height * scale * zoom);
    const [left, top] = [Math.round(x * zoom - width / 2), Math.round(y * zoom - height / 2)];
    this.painter.draw(bitmap, left, top, width, height, opacity);
  }
}
