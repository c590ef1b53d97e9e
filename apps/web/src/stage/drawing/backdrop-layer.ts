import type { Bitmap, Size } from "../../art/bitmap.ts";
import { noise } from "../../art/noise.ts";
import { sparkle } from "../../art/particles.ts";
import { paintPlace } from "../../art/scenery/backdrop.ts";
import type { Plane } from "../../art/scenery/layers.ts";
import type { Scenery } from "../../art/scenery/places.ts";
import type { Camera } from "./camera.ts";

/** How far the nearest plane slides for each pixel that the hero moves. */
const PARALLAX = 0.07;
/** And for each pixel that the camera moves. */
const SCROLL = 0.4;
/** The time in which the planes make up about two thirds of their lag behind the hero. */
const LAG_MS = 220;
/** Art pixels. A hidden or squeezed player has a frame in which some planes would have no height at all. */
const SHORTEST_SIDE = 32;
const MOTES = 10;
const MOTE_OPACITY = 0.55;
/** Art pixels a second, upward. */
const MOTE_RISE = 5;
const MOTE_SWAY = 9;

/** One of the arcade's places behind the play, and the motes of light that drift among them. */
export class BackdropLayer {
  private readonly scenery: Scenery;
  private readonly mote: Bitmap;
  private painting: { size: Size; planes: readonly Plane[] } | undefined;
  private seconds = 0;
  private followedX: number | undefined;

  constructor(scenery: Scenery) {
    this.scenery = scenery;
    this.mote = sparkle(scenery.land + scenery.glow)[2];
  }

  /** Lets time pass, with the hero at `heroX`. Under reduced motion it is not called, and all stands still. */
  advance(dtMs: number, _camera: Camera, heroX: number): void {
    this.seconds += dtMs / 1000;
    this.followedX ??= heroX;
    this.followedX += (heroX - this.followedX) * (1 - Math.exp(-dtMs / LAG_MS));
  }

  draw(camera: Camera): void {
    // Scenery is far away, and fills whatever frame it is seen through. But a lake has its place in the world.
    const seen = this.scenery.lake ? camera.world : camera.frame;
    const put = this.scenery.lake ? "centred" : "pinned";
    const scrolled = this.scenery.lake ? 0 : Math.max(0, camera.left);
    const { zoom } = camera.frame;
    const [width, height] = [Math.max(seen.width, SHORTEST_SIDE), Math.max(seen.height, SHORTEST_SIDE)];
    if (this.painting?.size.width !== width || this.painting.size.height !== height) {
      const size = { width, height };
      this.painting = { size, planes: paintPlace(this.scenery, size) };
    }
    for (const { bitmap, top, nearness, drift } of this.painting.planes) {
      const passed = (this.followedX ?? 0) * PARALLAX + scrolled * SCROLL;
      const slide = Math.round(((passed * nearness + this.seconds * drift) % width) * zoom) / zoom;
      const x = bitmap.width / 2 - slide;
      camera[put](bitmap, x, top + bitmap.height / 2);
      if (slide > 0) camera[put](bitmap, x + width, top + bitmap.height / 2);
    }
    for (let mote = 0; mote < MOTES; mote++) {
      const phase = this.seconds * (0.5 + noise(mote, 0)) + mote;
      const x = noise(mote, 1) * width + Math.sin(phase) * MOTE_SWAY;
      const y = height - ((noise(mote, 2) * height + this.seconds * MOTE_RISE) % height);
      camera[put](this.mote, x, y, MOTE_OPACITY * Math.sin(phase * 0.7) ** 2);
    }
  }
}
