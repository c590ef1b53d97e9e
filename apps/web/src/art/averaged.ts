import { type Bitmap, painted } from "./bitmap.ts";

/** The picture at a smaller size, each pixel the mean of those that it covers. Clear ones thin it, and do not darken it. */
export function averaged(bitmap: Bitmap, width: number, height: number): Bitmap {
  const [across, down] = [bitmap.width / width, bitmap.height / height];
  return painted(width, height, (x, y) => {
    const [left, top] = [Math.floor(x * across), Math.floor(y * down)];
    const right = Math.max(left + 1, Math.round((x + 1) * across));
    const bottom = Math.max(top + 1, Math.round((y + 1) * down));
    let [red, green, blue, alpha] = [0, 0, 0, 0];
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const pixel = bitmap.pixels[row * bitmap.width + column];
        const weight = pixel >>> 24;
        red += (pixel & 0xff) * weight;
        green += ((pixel >>> 8) & 0xff) * weight;
        blue += ((pixel >>> 16) & 0xff) * weight;
        alpha += weight;
      }
    }
    const cover = Math.round(alpha / (right - left) / (bottom - top));
    return cover && ((red / alpha) | ((green / alpha) << 8) | ((blue / alpha) << 16) | (cover << 24)) >>> 0;
  });
}
