// The site's art for the command, which bundles this file and runs it in Node. Nothing here may need a DOM.
import type { GameDefinition, LegendEntry, Replay } from "@tick-arcade/core";
import { encode } from "fast-png";
import { type Bitmap, blank, resized, type Size, stamp } from "./art/bitmap.ts";
import { pictureIn } from "./art/gallery.ts";
import { type FilmPiece, filmReplay, type Span } from "./film/film-replay.ts";
import { type RgbPainter, rgbPainter } from "./film/rgb-painter.ts";
import { presentations } from "./games/index.ts";
import { type Media, presentationFor } from "./stage/outside/present.ts";
import type { Presentation } from "./stage/presentation.ts";

async function presentationOf(definition: GameDefinition, media: Media): Promise<Presentation> {
  const shipped = presentations.find((each) => each.definition.name === definition.stock?.().name);
  return shipped?.definition === definition ? shipped : presentationFor(definition, media, shipped);
}

/** A character of a level as one square: its tile, and over that who starts or hides there. */
function cellOf({ pictures }: Presentation, { tile, kind, holds }: LegendEntry, side: number): Bitmap {
  const cell = blank(side, side);
  for (const name of [tile, kind ?? holds]) {
    if (name === undefined) continue;
    const picture = pictureIn(pictures, name);
    const share = Math.min(
      1,
      (name === holds ? side * 0.75 : side) / Math.max(picture.width, picture.height),
    );
    const fitted = resized(picture, picture.width * share, picture.height * share);
    stamp(cell, fitted, (side - fitted.width) >> 1, (side - fitted.height) >> 1);
  }
  return cell;
}

/** A PNG of a game's legend, as squares of `side` pixels in rows of `across`. */
export async function legendSheet(
  definition: GameDefinition,
  media: Media,
  side: number,
  across: number,
): Promise<Uint8Array> {
  const presentation = await presentationOf(definition, media);
  const legend = definition.format?.legend ?? [];
  const sheet = blank(across * side, Math.ceil(legend.length / across) * side);
  for (const [index, entry] of legend.entries())
    stamp(
      sheet,
      cellOf(presentation, entry, side),
      (index % across) * side,
      Math.floor(index / across) * side,
    );
  return encode({ width: sheet.width, height: sheet.height, data: new Uint8Array(sheet.pixels.buffer) });
}

/** Paints the states of any games with this definition. */
export async function painterOf(definition: GameDefinition, media: Media, size?: Size): Promise<RgbPainter> {
  return rgbPainter(await presentationOf(definition, media), size);
}

/** A GIF of a part of a replay, piece by piece. */
export async function filmOf(
  definition: GameDefinition,
  media: Media,
  replay: Replay,
  span: Span,
): Promise<Iterable<FilmPiece>> {
  return filmReplay(await presentationOf(definition, media), replay, span);
}
