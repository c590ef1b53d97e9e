import type { Size } from "../art/bitmap.ts";
import { writeBitmap } from "../art/canvas.ts";
import { type Backdrop, stillOf } from "../art/scenery/backdrop.ts";
import type { Fit } from "./fit.ts";

/** Art pixels. The surround is stretched far more than the view, and so reads as out of focus. */
const SURROUND: Size = { width: 480, height: 300 };

/** The stage's place in the page: a box that fills its host, with the level's scenery around the canvas. */
export class Mount {
  /** The box's size in device pixels, and the pixel ratio. A change makes a new object. */
  room = { width: 0, height: 0, ratio: 1 };
  private readonly box = document.createElement("div");
  private readonly surround = Object.assign(document.createElement("canvas"), SURROUND);
  private readonly sizes: ResizeObserver;
  private scenery: Backdrop | undefined;

  constructor(onResize: () => void) {
    this.box.className = "stage";
    this.box.style.cssText = "position:absolute;inset:0;overflow:hidden;background:#0d0b21";
    this.surround.style.cssText =
      "position:absolute;width:100%;height:100%;object-fit:cover;opacity:0.34;image-rendering:pixelated";
    // The surround is the box's own background: to the page, the stage has one canvas.
    this.box.attachShadow({ mode: "closed" }).append(this.surround, document.createElement("slot"));
    this.sizes = new ResizeObserver(() => {
      this.measure();
      onResize();
    });
    this.sizes.observe(this.box);
  }

  attach(host: HTMLElement, canvas: HTMLCanvasElement): void {
    if (getComputedStyle(host).position === "static") host.style.position = "relative";
    this.box.append(canvas);
    host.prepend(this.box);
    this.measure();
  }

  detach(): void {
    this.box.remove();
  }

  destroy(): void {
    this.sizes.disconnect();
  }

  /** Moving the window to another display changes the pixel ratio without a resize. */
  checkRatio(): void {
    if (this.room.ratio !== devicePixelRatio) this.measure();
  }

  /** Centres the canvas, with its edges on device pixels. */
  place(canvas: HTMLCanvasElement, { width, height, scale, zoom }: Fit): void {
    const { room } = this;
    const across = Math.round(width * scale);
    const down = Math.round(height * scale);
    const css = (devicePixels: number) => `${devicePixels / room.ratio}px`;
    Object.assign(canvas.style, {
      position: "absolute",
      left: css(Math.floor((room.width - across) / 2)),
      top: css(Math.floor((room.height - down) / 2)),
      width: css(across),
      height: css(down),
      imageRendering: scale === zoom ? "pixelated" : "auto",
      boxShadow: "0 0 0 2px #1a1028, 0 0 32px 8px #0d0b21",
    });
  }

  surroundWith(scenery: Backdrop): void {
    if (scenery === this.scenery) return;
    this.scenery = scenery;
    writeBitmap(this.surround, stillOf({ ...scenery, orb: undefined }, SURROUND));
  }

  private measure(): void {
    const ratio = devicePixelRatio;
    this.room = {
      width: Math.floor(this.box.clientWidth * ratio),
      height: Math.floor(this.box.clientHeight * ratio),
      ratio,
    };
  }
}
