import type { Bitmap } from "../../art/bitmap.ts";
import { toCanvas, writeBitmap } from "../../art/canvas.ts";
import { palette } from "../../art/palette.ts";
import type { Surface, SurfaceStats } from "./surface.ts";

const BACKGROUND = `#${palette.k.rgb.toString(16)}`;

/** Paints straight onto a 2D canvas. */
export class CanvasSurface implements Surface {
  onVisibility = (_canBeSeen: boolean) => {};
  readonly canvas: HTMLCanvasElement;
  private readonly context: CanvasRenderingContext2D;
  private readonly sources = new Map<Bitmap, HTMLCanvasElement>();
  /** The context's own, noted here because every call into it has a price. */
  private opacity = 1;
  private isMirrored = false;
  private drawn = 0;

  constructor(canvas = document.createElement("canvas")) {
    const context = canvas.getContext("2d");
    if (!context) throw new Error("This canvas has another kind of context already");
    this.canvas = canvas;
    this.context = context;
    // A graphics card can drop a 2D canvas too, and a game at rest would stay blank.
    canvas.addEventListener("contextlost", () => this.onVisibility(false));
    canvas.addEventListener("contextrestored", () => {
      this.forget();
      this.onVisibility(true);
    });
  }

  begin(width: number, height: number): void {
    const { canvas, context } = this;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.resetTransform();
    context.imageSmoothingEnabled = this.isMirrored = false;
    context.globalAlpha = this.opacity = 1;
    context.fillStyle = BACKGROUND;
    context.fillRect(0, 0, width, height);
    this.drawn = 0;
  }

  draw(bitmap: Bitmap, x: number, y: number, width: number, height: number, opacity: number): void {
    const { context } = this;
    if (opacity !== this.opacity) context.globalAlpha = this.opacity = opacity;
    if (width < 0 !== this.isMirrored) {
      this.isMirrored = width < 0;
      context.scale(-1, 1);
    }
    context.drawImage(this.prepare(bitmap), width < 0 ? -x : x, y, Math.abs(width), height);
    this.drawn++;
  }

  finish(): void {}

  prepare(bitmap: Bitmap): HTMLCanvasElement {
    let source = this.sources.get(bitmap);
    if (!source) {
      source = toCanvas(bitmap);
      this.sources.set(bitmap, source);
    }
    return source;
  }

  refresh(bitmap: Bitmap): void {
    const source = this.sources.get(bitmap);
    if (source) writeBitmap(source, bitmap);
  }

  forget(): void {
    this.sources.clear();
  }

  stats(): SurfaceStats {
    const { size } = this.sources;
    return { renderer: "canvas", sprites: this.drawn, textures: size, texturePages: size };
  }

  destroy(): void {
    this.forget();
  }
}
