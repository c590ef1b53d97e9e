import { type Bitmap, blank, mirrored, stamp, turned } from "../bitmap.ts";
import { frames, ramp } from "../grid.ts";
import { Side, TILE_PIXELS } from "./sides.ts";

// A drainpipe's length and its riveted end. Digits 1 to 5 are the metal, darkest first.
const PIPEWORK = `
  k23455433332211k .kkkkkkkkkkkkkk.
  k23455433332211k k45555554444332k
  k23455433332211k k3w44w433w32w21k
  k23454433332211k k31441433132121k
  k23455433332211k k11111111111111k
  k23454433332211k k12233222221111k
  k23444433332211k ................
  k11222211111111k ................
  k34555544443322k ................
  k12233222221111k ................
  k23444433332211k ................
  k23454433332211k ................
  k23455433332211k ................
  k23455433332211k ................
  k23455433332211k ................
  k23455433332211k ................`;

/** A piece of pipe that runs toward the pipes beside it, upright if it can, and is capped where it ends. */
export function pipeTile(metal: string, joined: number): Bitmap {
  const [length, end] = frames(PIPEWORK, ramp(metal));
  const isLevel = joined !== 0 && (joined & (Side.Up | Side.Down)) === 0;
  const tile = blank(TILE_PIXELS, TILE_PIXELS);
  stamp(tile, length, 0, 0);
  if (!(joined & (isLevel ? Side.Right : Side.Up))) stamp(tile, end, 0, 0);
  if (!(joined & (isLevel ? Side.Left : Side.Down))) stamp(tile, mirrored(turned(end, 2)), 0, 0);
  return isLevel ? turned(tile) : tile;
}
