import type { Bitmap } from "./bitmap.ts";

/** Copies a picture into a canvas, replacing what was there. */
export function writeBitmap(canvas: HTMLCanvasElement, bitmap: Bitmap, left = 0, top = 0): void {
  const image = new ImageData(new Uint8ClampedArray(bitmap.pixels.buffer), bitmap.width, bitmap.height);
  // The hint keeps the pixels in main memory, where they outlive a reset of the graphics card.
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, left, top);
}

/** A new canvas that shows a picture, one canvas pixel to each of its own. */
export function toCanvas(bitmap: Bitmap): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = bitmap.width;
  canvas.height = bitmap.height;
  writeBitmap(canvas, bitmap);
  return canvas;
}
