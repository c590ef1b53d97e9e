// What the films use of gifenc, which has no types of its own.
declare module "gifenc" {
  /** Red, green and blue, from 0 to 255. */
  export type Rgb = readonly number[];

  interface FrameOptions {
    palette: readonly Rgb[];
    /** Milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
    readonly stream: { reset(): void };
  };
  export function quantize(rgba: Uint8Array, most: number): Rgb[];
  export function nearestColorIndex(palette: readonly Rgb[], colour: Rgb): number;
}
