import type { Painter } from "../drawing/painter.ts";

/** A canvas and the means to paint it. A frame is `begin`, a run of `draw` calls, and `finish`. */
export interface Surface extends Painter {
  readonly canvas: HTMLCanvasElement;
  /** Called when its picture is lost with its context, and when the context is back. */
  onVisibility?: (canBeSeen: boolean) => void;
  /** Starts a frame of this many canvas pixels. */
  begin(width: number, height: number): void;
  finish(): void;
  stats(): SurfaceStats;
  destroy(): void;
}

/** What a surface holds on to. None of it grows with the number of games played. */
export interface SurfaceStats {
  readonly renderer: "webgl" | "canvas";
  readonly sprites: number;
  readonly textures: number;
  /** The canvases that the textures are cut from. */
  readonly texturePages: number;
}
