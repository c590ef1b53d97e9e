import { fromBase64 } from "@exodus/bytes/base64.js";
import { Inflate } from "pako";
import type { Chunk, Layer } from "./shapes.ts";

const BYTES_A_TILE = 4;
const ADVICE = "choose CSV, zlib or gzip as the Tile Layer Format in Map > Map Properties";

/** Stops as soon as there is more than `size` bytes, so that a small file cannot fill the memory. */
function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  const inflater = new Inflate();
  let length = 0;
  inflater.onData = (part) => {
    if (length + part.length > size) throw new Error("it unpacks to more tiles than there are cells");
    bytes.set(part, length);
    length += part.length;
  };
  inflater.push(packed, true);
  if (inflater.err || !inflater.ended) throw new Error(inflater.msg || "it is cut off");
  return bytes.subarray(0, length);
}

function numbersIn({ encoding, compression }: Layer, text: string, cells: number): number[] {
  if (encoding === "csv")
    return text.split(",", cells + 1).map((word) => (word.trim() ? Number(word) : Number.NaN));
  const packed = fromBase64(text.replace(/\s/g, ""));
  const bytes = compression ? inflate(packed, cells * BYTES_A_TILE) : packed;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: bytes.length / BYTES_A_TILE }, (_, at) =>
    view.getUint32(at * BYTES_A_TILE, true),
  );
}

const isTileNumber = (value: unknown) => typeof value === "number" && value === value >>> 0;

/** The tile number of each cell of a chunk, in reading order; or why they cannot be read. */
export function unpackTiles(layer: Layer, { width, height, data }: Chunk): readonly number[] | string {
  const { encoding, compression } = layer;
  if (!["", "zlib", "gzip"].includes(compression))
    return `the compression ${JSON.stringify(compression)} is not supported; ${ADVICE}`;
  if (typeof data === "string" && !["csv", "base64"].includes(encoding))
    return `the encoding ${JSON.stringify(encoding)} is not supported; ${ADVICE}`;
  const cells = width * height;
  try {
    const numbers = typeof data === "string" ? numbersIn(layer, data, cells) : data;
    if (numbers.length !== cells)
      throw new Error(
        `there are ${numbers.length < cells ? "fewer" : "more"} tiles than its ${width} x ${height} cells`,
      );
    const wrong = numbers.findIndex((value) => !isTileNumber(value));
    if (wrong >= 0)
      throw new Error(
        `its tile ${(wrong % width) + 1} of row ${Math.floor(wrong / width) + 1} is no tile's number`,
      );
    return numbers as readonly number[];
  } catch (error) {
    return `the tile data is damaged: ${(error as Error).message}`;
  }
}
