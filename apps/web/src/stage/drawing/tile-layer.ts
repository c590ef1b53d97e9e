import type { TileView } from "@tick-arcade/core";
import { type Bitmap, blank, stamp } from "../../art/bitmap.ts";
import type { Moving, Theme } from "../../art/terrain/theme.ts";
import { type TilePicker, tilePicker } from "../../art/terrain/tile-picker.ts";
import type { Look } from "../look/look.ts";
import type { Camera } from "./camera.ts";
import type { Painter } from "./painter.ts";

/** Tiles along a chunk's side. */
const CHUNK = 8;
const MOST_CHUNKS_ACROSS = 1 << 15;
const HOVER_PIXELS = 1.2;
const HOVER_MS = 190;

/** A square of tiles baked into one picture. `column` and `row` are its first tile's, from the top left. */
interface Chunk {
  readonly bitmap: Bitmap;
  readonly painted: (Bitmap | undefined)[];
  moving: { art: Moving; x: number; y: number }[];
  readonly column: number;
  readonly row: number;
  tiles?: TileView;
  revision: number;
  isEmpty: boolean;
}

/** Draws a tile's animation, centred on a place in the world. */
export function drawMovingTile(art: Moving, x: number, y: number, camera: Camera, timeMs: number): void {
  const lift = art.hovers ? Math.sin(timeMs / HOVER_MS + x + y) * HOVER_PIXELS : 0;
  camera.centred(art.frames[Math.floor(timeMs / art.frameMs) % art.frames.length], x, y + lift);
}

/**
 * The tiles in sight, as a few baked chunks. A chunk that scrolls out on one side is painted again for the
 * other, and only where it differs, so the cost follows the size of the screen and not that of the maze.
 */
export class TileLayer {
  private readonly chunks = new Map<number, Chunk>();
  private readonly spare: Chunk[] = [];
  private readonly visible: Chunk[] = [];
  private readonly look: Look;
  private readonly theme: Theme;
  private readonly pictureOf: TilePicker;
  private readonly painter: Painter;

  constructor(look: Look, theme: Theme, painter: Painter) {
    this.look = look;
    this.theme = theme;
    this.pictureOf = tilePicker(theme, look.seenFrom);
    this.painter = painter;
  }

  draw(tiles: TileView, camera: Camera, timeMs: number): void {
    const cell = tiles.size * this.look.density;
    const span = CHUNK * cell;
    const right = Math.min(camera.left + camera.width, camera.world.width);
    const bottom = Math.min(camera.top + camera.height, camera.world.height);
    const [left, top] = [camera.left, camera.top].map((start) => Math.floor(Math.max(0, start) / span));
    this.visible.length = 0;
    for (const [place, chunk] of this.chunks) {
      const [x, y] = [chunk.column / CHUNK, chunk.row / CHUNK];
      if (x >= left && x * span < right && y >= top && y * span < bottom) continue;
      this.chunks.delete(place);
      this.spare.push(chunk);
    }
    for (let y = top; y * span < bottom; y++) {
      for (let x = left; x * span < right; x++) {
        const chunk = this.chunkAt(x, y, span);
        if (chunk.tiles !== tiles || chunk.revision !== tiles.revision) {
          chunk.tiles = tiles;
          chunk.revision = tiles.revision;
          this.bake(chunk, tiles, cell);
        }
        if (!chunk.isEmpty) camera.cornered(chunk.bitmap, x * span, y * span);
        this.visible.push(chunk);
      }
    }
    for (const chunk of this.visible) {
      for (const { art, x, y } of chunk.moving)
        if (camera.sees(x, y, cell)) drawMovingTile(art, x, y, camera, timeMs);
    }
  }

  private chunkAt(x: number, y: number, span: number): Chunk {
    const place = y * MOST_CHUNKS_ACROSS + x;
    let chunk = this.chunks.get(place);
    if (!chunk) {
      const { bitmap, painted } = this.spare.pop() ?? { bitmap: blank(span, span), painted: [] };
      chunk = {
        bitmap,
        painted,
        moving: [],
        column: x * CHUNK,
        row: y * CHUNK,
        revision: 0,
        isEmpty: true,
      };
      this.chunks.set(place, chunk);
    }
    return chunk;
  }

  private bake(chunk: Chunk, tiles: TileView, cell: number): void {
    let hasChanged = false;
    chunk.moving = [];
    chunk.isEmpty = true;
    for (let index = 0; index < CHUNK * CHUNK; index++) {
      const x = index % CHUNK;
      const y = Math.floor(index / CHUNK);
      const column = chunk.column + x;
      const row = tiles.rows - 1 - (chunk.row + y);
      const name = tiles.nameAt(column, row);
      const picture = name === undefined ? undefined : this.pictureOf(tiles, name, column, row);
      const art = name === undefined ? undefined : this.theme.tiles[name]?.moving;
      if (art) chunk.moving.push({ art, x: (column + 0.5) * cell, y: (chunk.row + y + 0.5) * cell });
      if (picture) chunk.isEmpty = false;
      if (picture === chunk.painted[index]) continue;
      for (let line = y * cell; line < (y + 1) * cell; line++) {
        const start = line * chunk.bitmap.width + x * cell;
        chunk.bitmap.pixels.fill(0, start, start + cell);
      }
      if (picture) stamp(chunk.bitmap, picture, x * cell, y * cell);
      chunk.painted[index] = picture;
      hasChanged = true;
    }
    if (hasChanged) this.painter.refresh(chunk.bitmap);
  }
}
