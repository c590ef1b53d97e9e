import * as v from "valibot";
import { type Bitmap, painted, pixelAt } from "../../art/bitmap.ts";
import { sprites } from "../../art/grid.ts";
import { fromRgb } from "../../art/palette.ts";
import { lazyModule } from "../../ui/lazy-module.ts";

/** The frames of a looping animation. */
export interface Animation {
  readonly frames: readonly Bitmap[];
  readonly frameMs: number;
}

const frameMs = v.optional(v.pipe(v.number(), v.minValue(1)), 200);
const Hex = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i, 'a colour is written like "#ff00aa"'));
const Pixels = v.strictObject({
  pixels: v.pipe(v.string(), v.trim(), v.nonEmpty("there are no pixels")),
  colours: v.optional(v.record(v.string(), Hex), {}),
  frameMs,
});
const Image = v.strictObject({
  image: v.union([v.string(), v.instance(URL)]),
  frames: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 1),
  frameMs,
});

function fromText({ pixels, colours, frameMs }: v.InferOutput<typeof Pixels>): Animation {
  const own = Object.entries(colours).map(([key, hex]) => [key, fromRgb(Number.parseInt(hex.slice(1), 16))]);
  return { frames: sprites(pixels, [], Object.fromEntries(own)), frameMs };
}

const loadPngReader = lazyModule(() => import("../../art/png.ts"));

async function fromImage({ image, frames, frameMs }: v.InferOutput<typeof Image>): Promise<Animation> {
  const [response, { readPng }] = await Promise.all([fetch(image), loadPngReader()]);
  if (!response.ok) throw new Error(`${image} could not be fetched (status ${response.status})`);
  const sheet = readPng(new Uint8Array(await response.arrayBuffer()));
  const width = sheet.width / frames;
  if (!Number.isInteger(width))
    throw new Error(`${sheet.width} pixels do not part into ${frames} equal frames`);
  const cut = (_: unknown, frame: number) =>
    painted(width, sheet.height, (x, y) => pixelAt(sheet, frame * width + x, y));
  return { frames: Array.from({ length: frames }, cut), frameMs };
}

/** Reads one entry of an author's `art`. */
export async function readArt(art: unknown): Promise<Animation> {
  const isAddress = art instanceof URL || (typeof art === "string" && /\.png(\?\S*)?$/i.test(art));
  const whole = isAddress ? { image: art } : typeof art === "string" ? { pixels: art } : art;
  return "image" in Object(whole) ? fromImage(v.parse(Image, whole)) : fromText(v.parse(Pixels, whole));
}
