import { createGame, type Game } from "@tick-arcade/core";
import type { Size } from "../art/bitmap.ts";
import type { Drawable } from "../stage/drawing/game-drawer.ts";
import { fullSizeOf, holding } from "./framing.ts";
import { Stills } from "./stills.ts";

/** Pictures of one size, of any games with one definition. */
export interface RgbPainter extends Size {
  /** Writes three bytes a pixel, top row first. They follow from the game's state alone. */
  draw(game: Game, into: Uint8Array, offset?: number): void;
}

/** The least and the most pixels along a side. */
const SIDES = [32, 2048];

/** A size that holds each of the game's own levels. Its sides are even, as video needs. */
function campaignSize({ definition, look }: Drawable): Size {
  const { width, height } = definition
    .campaign()
    .map((level) => fullSizeOf(createGame(definition, { levels: [level] }), look))
    .reduce(holding, { width: SIDES[0], height: SIDES[0] });
  return { width: width + (width % 2), height: height + (height % 2) };
}

/** Without a size, a pixel of the art is a pixel of the picture. */
export function rgbPainter(drawable: Drawable, { width, height } = campaignSize(drawable)): RgbPainter {
  const [least, most] = SIDES;
  if (![width, height].every((side) => Number.isInteger(side) && side >= least && side <= most))
    throw new RangeError(`a picture has ${least} to ${most} whole pixels a side, not ${width} x ${height}`);
  const stills = new Stills(drawable, { width, height });
  return {
    width,
    height,
    draw(game, into, offset = 0) {
      const { pixels } = stills.draw(game);
      const bytes = new DataView(into.buffer, into.byteOffset + offset, 3 * pixels.length);
      // Each pixel's fourth byte is written over by the next, but for the last one's.
      const last = pixels.length - 1;
      for (let at = 0; at < last; at++) bytes.setUint32(3 * at, pixels[at], true);
      bytes.setUint16(3 * last, pixels[last], true);
      bytes.setUint8(3 * last + 2, pixels[last] >>> 16);
    },
  };
}
