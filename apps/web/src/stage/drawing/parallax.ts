import type { Size } from "../../art/bitmap.ts";
import { noise } from "../../art/noise.ts";
import { type Layers, type Plane, paintLayers } from "../../art/scenery/layers.ts";
import type { Camera } from "./camera.ts";
import type { Painter } from "./painter.ts";

/** However high the camera climbs, a plane sinks no further than this share of the view, times its nearness. */
const DEEPEST_SINKING = 0.7;
/** Art pixels: how far a flake sways, and how far out of sight it goes before it comes round again. */
const SWAY = 7;
const OVERHANG = 12;
const TUMBLES_A_SECOND = 4;

const wrapped = (value: number, length: number) => ((value % length) + length) % length;

/** An author's layers behind the play, each sliding by at its own share of the camera's speed. */
export class Parallax {
  private readonly backdrop: Layers;
  private readonly painter: Painter;
  private painting: { size: Size; planes: readonly Plane[] } | undefined;
  private seconds = 0;
  private passed = 0;
  private climbed = 0;

  constructor(backdrop: Layers, painter: Painter) {
    this.backdrop = backdrop;
    this.painter = painter;
  }

  /** Lets time pass. Under reduced motion it is not called, and all stands still. */
  advance(dtMs: number, { left, top, width, height, world }: Camera): void {
    this.seconds += dtMs / 1000;
    this.passed = left + width / 2;
    this.climbed = Math.max(0, world.height - top - height);
  }

  draw(camera: Camera): void {
    const { width, height, zoom } = camera.frame;
    if (this.painting?.size.width !== width || this.painting.size.height !== height) {
      if (this.painting) this.painter.forget();
      this.painting = { size: camera.frame, planes: paintLayers(this.backdrop, camera.frame) };
    }
    const deepest = DEEPEST_SINKING * height;
    const sinking = deepest * (1 - Math.exp(-this.climbed / deepest / 2));
    for (const [index, { bitmap, top, nearness, drift }] of this.painting.planes.entries()) {
      const slide = wrapped(this.passed * nearness + this.seconds * drift, bitmap.width);
      const y = Math.round((top + (index === 0 ? 0 : sinking * nearness)) * zoom);
      for (let x = -Math.round(slide * zoom); x < width * zoom; x += bitmap.width * zoom)
        this.painter.draw(bitmap, x, y, bitmap.width * zoom, bitmap.height * zoom, 1);
    }
    this.drawWeather(camera);
  }

  private drawWeather(camera: Camera): void {
    const [width, height] = [camera.frame.width + 2 * OVERHANG, camera.frame.height + 2 * OVERHANG];
    for (const [layer, { shapes, count, scroll, drift, fall }] of this.backdrop.weather.entries()) {
      for (let flake = 0; flake < count; flake++) {
        const seed = flake + layer * count;
        const seconds = this.seconds * (0.7 + 0.6 * noise(seed, 0));
        const sway = Math.sin(seconds * 1.3 + seed) * SWAY;
        const x = noise(seed, 1) * width + sway - seconds * drift - this.passed * scroll;
        const y = noise(seed, 2) * height + seconds * fall + this.climbed * scroll;
        const shape = shapes[Math.floor(seconds * TUMBLES_A_SECOND + seed) % shapes.length];
        camera.pinned(shape, wrapped(x, width) - OVERHANG, wrapped(y, height) - OVERHANG);
      }
    }
  }
}
