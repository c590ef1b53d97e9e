import type { Game, TileView } from "@tick-arcade/core";
import type { Bitmap, Size } from "../art/bitmap.ts";
import { stillOf } from "../art/scenery/backdrop.ts";
import type { Moving, Theme } from "../art/terrain/theme.ts";
import { type TilePicker, tilePicker } from "../art/terrain/tile-picker.ts";
import { ActorLayer } from "../stage/drawing/actor-layer.ts";
import { Camera, type Frame } from "../stage/drawing/camera.ts";
import { Effects } from "../stage/drawing/effects.ts";
import { type Drawable, scrollerOf, themeOf, worldOf } from "../stage/drawing/game-drawer.ts";
import { momentsOf } from "../stage/drawing/moments.ts";
import { Parallax } from "../stage/drawing/parallax.ts";
import { drawMovingTile } from "../stage/drawing/tile-layer.ts";
import { HEADROOM } from "../stage/drawing/tracker.ts";
import type { Look } from "../stage/look/look.ts";
import { MemorySurface } from "../stage/surfaces/memory-surface.ts";
import { frameIn } from "./framing.ts";
import { TilePictures } from "./tile-pictures.ts";

/** As a share of the view: how far under its middle a player is seen from the side. */
const BELOW_MIDDLE = 0.05;
/** Art pixels. A backdrop is painted no smaller, and then shrunk. */
const SMALLEST_BACKDROP = 224;
/** Below this zoom a player is a few pixels, which would be lost in a backdrop at full strength. */
const FAINT_BACKDROP = { zoom: 0.5, opacity: 0.4 };

/** What the games in one theme share. */
interface Setting {
  readonly pick: TilePicker;
  /** By tile code. */
  readonly moving: readonly (Moving | undefined)[];
  readonly beginWithBackdrop: () => void;
}

/** One game's backdrop and tiles, as they were last drawn. */
interface Ground {
  readonly pixels: Uint32Array;
  readonly tiles: TilePictures;
  readonly setting: Setting;
  readonly revision: number;
  readonly left: number;
  readonly top: number;
  readonly moving: readonly { art: Moving; x: number; y: number }[];
}

/**
 * Draws any number of games with the stage's layers, each picture from a state alone. So there are no particles and
 * nothing flashes, and the camera keeps the player in the middle. What it remembers only saves time.
 */
export class Stills {
  private readonly look: Look;
  private readonly surface: MemorySurface;
  private readonly camera: Camera;
  private readonly actors: ActorLayer;
  private readonly effects = new Effects();
  private readonly settings = new Map<Theme, Setting>();
  private readonly grounds = new WeakMap<TileView, Ground>();

  constructor({ definition, look }: Drawable, size: Size) {
    this.look = look;
    this.surface = new MemorySurface(size);
    this.camera = new Camera(this.surface);
    this.actors = new ActorLayer(look, definition);
  }

  /** The picture lasts until the next is drawn. */
  draw(game: Game): Bitmap {
    const { surface, camera, actors } = this;
    const timeMs = (game.tick * 1000) / game.definition.ticksPerSecond;
    actors.place(game, 0, []);
    this.aim(game);
    for (const { art, x, y } of this.drawGround(game).moving) drawMovingTile(art, x, y, camera, timeMs);
    actors.draw(camera, momentsOf(game, timeMs, true), this.effects);
    return surface.picture;
  }

  private aim(game: Game): void {
    const { camera, look, surface } = this;
    camera.frame = frameIn(surface.picture, game, look);
    camera.world = worldOf(game, look);
    surface.smooths = camera.frame.zoom < 1;
    const { height } = camera.frame;
    const { x, y } = this.actors.players[0] ?? { x: 0, y: camera.world.height };
    const isSideOn = look.seenFrom === "side";
    const hasSky = isSideOn && scrollerOf(game, look);
    camera.sky = hasSky ? Math.max(0, HEADROOM * height - y, height - camera.world.height) : 0;
    camera.aim(x, isSideOn ? y - BELOW_MIDDLE * height : y);
  }

  private begin(earlier?: Uint32Array): void {
    const { width, height, zoom } = this.camera.frame;
    this.surface.begin(width * zoom, height * zoom, earlier);
  }

  /** Begins the frame with the backdrop and the tiles that stand still. */
  private drawGround(game: Game): Ground {
    const { surface, camera } = this;
    const { left, top } = camera;
    const { revision } = game.tiles;
    const setting = this.settingFor(themeOf(game, this.look), game.tiles);
    const last = this.grounds.get(game.tiles);
    const hasSameTiles = last?.setting === setting && last.revision === revision;
    const isSame = hasSameTiles && last.left === left && last.top === top;
    if (isSame) {
      this.begin(last.pixels);
      return last;
    }

    const tiles =
      hasSameTiles || last?.tiles.update(setting.pick)
        ? last.tiles
        : new TilePictures(game.tiles, setting.pick);
    setting.beginWithBackdrop();
    const moving = this.drawTiles(game.tiles, tiles, setting);
    const pixels = last?.pixels ?? new Uint32Array(surface.picture.pixels.length);
    pixels.set(surface.picture.pixels);
    const ground = { pixels, tiles, setting, revision, left, top, moving };
    this.grounds.set(game.tiles, ground);
    return ground;
  }

  /** Gives the tiles in sight that move, which it leaves out. */
  private drawTiles(tiles: TileView, pictures: TilePictures, setting: Setting): Ground["moving"] {
    const { camera } = this;
    const { rows, columns } = tiles;
    const cell = tiles.size * this.look.density;
    const left = Math.max(0, camera.left / cell) | 0;
    const top = Math.max(0, camera.top / cell) | 0;
    const right = Math.min(columns, Math.ceil((camera.left + camera.width) / cell)) | 0;
    const bottom = Math.min(rows, Math.ceil((camera.top + camera.height) / cell)) | 0;
    const moving = [];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const picture = pictures.at(x, rows - 1 - y);
        if (picture) camera.cornered(picture, x * cell, y * cell);
        const art = setting.moving[tiles.codeAt(x, rows - 1 - y)];
        if (art) moving.push({ art, x: (x + 0.5) * cell, y: (y + 0.5) * cell });
      }
    }
    return moving;
  }

  private settingFor(theme: Theme, { names }: TileView): Setting {
    let setting = this.settings.get(theme);
    if (!setting) {
      setting = {
        pick: tilePicker(theme, this.look.seenFrom),
        moving: names.map((name) => theme.tiles[name]?.moving),
        beginWithBackdrop: this.look.seenFrom === "side" ? this.backdropOf(theme) : () => this.begin(),
      };
      this.settings.set(theme, setting);
    }
    return setting;
  }

  /** An author's layers slide by. In a small picture, where they would take most of the time, they stand still. */
  private backdropOf({ scenery }: Theme): () => void {
    const { camera, surface } = this;
    const { width, height } = surface.picture;
    const parallax = "layers" in scenery ? new Parallax(scenery, surface) : undefined;
    const scale = Math.max(1, SMALLEST_BACKDROP / Math.max(width, height));
    let still: Bitmap | undefined;
    let last: { frame: Frame; pixels: Uint32Array } | undefined;
    return () => {
      const { frame } = camera;
      const isSame =
        last?.frame.zoom === frame.zoom &&
        last.frame.width === frame.width &&
        last.frame.height === frame.height;
      this.begin(isSame ? last?.pixels : undefined);
      if (isSame) return;
      if (parallax && frame.zoom >= 1) {
        parallax.advance(0, camera);
        parallax.draw(camera);
        return;
      }
      still ??= stillOf(scenery, { width: Math.round(width * scale), height: Math.round(height * scale) });
      const opacity = frame.zoom < FAINT_BACKDROP.zoom ? FAINT_BACKDROP.opacity : 1;
      surface.draw(
        still,
        0,
        0,
        Math.round(frame.width * frame.zoom),
        Math.round(frame.height * frame.zoom),
        opacity,
      );
      last = { frame, pixels: surface.picture.pixels.slice() };
    };
  }
}
