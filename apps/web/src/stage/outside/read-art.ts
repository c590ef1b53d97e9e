import * as v from "valibot";
import { type Bitmap, outlined, painted, pixelAt } from "../../art/bitmap.ts";
import { frames as framesIn } from "../../art/grid.ts";
import { type Colour, colour } from "../../art/palette.ts";
import { at, checked, colourName, fields, listOf, maybe, number, tableIn, whole } from "./checks.ts";
import { type Files, isAddress, pictureAt } from "./media.ts";

const Text = v.pipe(v.string(), v.trim(), v.nonEmpty("there are no pixels"));
const FRAME_MS = 200;

/** Reads a table from letters to colours. */
export function readColours(value: unknown): Record<string, Colour> {
  const read = ([letter, name]: [string, unknown]) => [letter, at(letter, () => colour(colourName(name)))];
  return Object.fromEntries(Object.entries(tableIn(value ?? {})).map(read));
}

/** An entry of art as an object, where it is only pixels or an address. */
export function inFull(art: unknown): Readonly<Record<string, unknown>> {
  if (isAddress(art)) return { image: art };
  return typeof art === "string" || Array.isArray(art) ? { pixels: art } : tableIn(art);
}

function cut(sheet: Bitmap, count: number): Bitmap[] {
  const width = sheet.width / count;
  if (!Number.isInteger(width))
    throw new Error(`${sheet.width} pixels do not part into ${count} equal frames`);
  return Array.from({ length: count }, (_, frame) =>
    painted(width, sheet.height, (x, y) => pixelAt(sheet, frame * width + x, y)),
  );
}

/**
 * Reads a picture or an animation, and with it the settings that `more` has readers for. `isOutlined` says whether a frame
 * of text gets a line of ink, where its author has not.
 */
export function readArt<More extends Parameters<typeof fields>[0]>(
  art: unknown,
  files: Files,
  more: More,
  isOutlined: (frame: Bitmap) => boolean = () => false,
) {
  const given = inFull(art);
  const { pixels, colours, image, frames, frameMs, outline, ...settings } = given;
  const own = {
    pixels: v.unknown(),
    image: v.unknown(),
    colours: readColours,
    frames: v.optional(whole(1, 2048), 1),
    frameMs: v.optional(number(1, 3_600_000)),
    outline: v.optional(v.boolean()),
  };
  // All names are known here, so that the nearest to a slip can be any of them.
  fields(Object.fromEntries(Object.keys({ ...own, ...more }).map((name) => [name, v.unknown()])), given);
  const read = fields(own, { colours, frames, frameMs, outline });
  if ((pixels === undefined) === (image === undefined)) throw new Error("give either pixels or an image");
  if (image === undefined ? frames !== undefined : colours !== undefined)
    throw new Error("frames is for an image, and colours is for pixels");

  const drawn = new Map<unknown, Bitmap[]>();
  function fromText(text: unknown): Bitmap[] {
    const sheet = drawn.get(text) ?? framesIn(checked(Text, text), [], read.colours).map(lined);
    drawn.set(text, sheet);
    return sheet;
  }
  const lined = (frame: Bitmap) =>
    (read.outline ?? (image === undefined && isOutlined(frame))) ? outlined(frame) : frame;
  const all =
    image !== undefined
      ? cut(pictureAt(image, files), read.frames).map(lined)
      : Array.isArray(pixels)
        ? at("pixels", () => listOf(fromText)(pixels).flat())
        : fromText(pixels);
  return {
    ...fields(more, settings),
    frames: all,
    frameMs: read.frameMs ?? FRAME_MS,
    isTimed: frameMs !== undefined,
  };
}

/** A reader of the frames of some art that may be left out. */
export const framesOf = (files: Files, isOutlined = false) =>
  maybe((art) => readArt(art, files, {}, () => isOutlined).frames);
