import type { EntityView, Game, Point } from "@tick-arcade/core";
import { type Look, spriteOf } from "../looks/look.ts";
import { mix } from "../terminal/colour.ts";
import type { Screen } from "../terminal/screen.ts";
import { Camera } from "./camera.ts";
import { Canvas } from "./canvas.ts";
import { Effects, type Label } from "./effects.ts";
import { ui } from "./palette.ts";
import { Sprite } from "./sprite.ts";

const FRAMES_A_SECOND = 6;
/** The sky is drawn in bands, so that most cells need no half block. */
const SKY_BAND_PIXELS = 4;
/** The status bar above, and the keys below. */
const BAR_ROWS = 2;
const crosshair = new Sprite("TT.TT/T...T/...../T...T/TT.TT").exactly(5, 5);

/** Draws a game between the screen's top and bottom rows. */
export class Playfield {
  readonly camera: Camera;
  readonly effects: Effects;
  private readonly game: Game;
  private readonly look: Look;
  /** The cell of the canvas's top-left corner. */
  private column = 0;
  private row = 0;

  constructor(game: Game, look: Look) {
    this.game = game;
    this.look = look;
    this.camera = new Camera(look);
    this.effects = new Effects(look);
  }

  /** The point of the game's view that a cell showed when it was last drawn. */
  pointAt(column: number, row: number): Point {
    return this.camera.toView(column - this.column + 0.5, 2 * (row - this.row) + 1);
  }

  draw(screen: Screen, aim?: Point): void {
    const { game, camera } = this;
    const [player, ...others] = game.entities();
    camera.aim(game, player, screen.columns, 2 * (screen.rows - BAR_ROWS));
    const canvas = new Canvas(camera.width, Math.ceil(camera.height / 2), ui.paper);
    this.column = (screen.columns - canvas.width) >> 1;
    this.row = (screen.rows - canvas.height / 2) >> 1;
    this.drawSky(canvas);
    this.drawTiles(canvas);
    const labels = others.flatMap((entity) => this.drawEntity(canvas, entity, ""));
    labels.push(...this.drawEntity(canvas, player, this.look.dress?.(game.status) ?? ""));
    labels.push(...this.effects.draw(game, canvas, camera));
    if (aim) canvas.draw(crosshair, camera.x(aim.x) - 2, camera.y(aim.y) - 2);
    canvas.show(screen, this.column, this.row);
    for (const { x, y, text, ink, paper } of labels) {
      const left = Math.max(0, Math.min(x - (text.length >> 1), canvas.width - text.length));
      const inSight = x >= 0 && x < canvas.width && y >= 0 && y < canvas.height;
      if (inSight) screen.text(this.column + left, this.row + (y >> 1), text, ink, paper);
    }
  }

  private drawSky(canvas: Canvas): void {
    const [top, bottom] = this.look.sky;
    for (let y = 0; y < this.camera.height; y++) {
      const colour = mix(top, bottom, (y - (y % SKY_BAND_PIXELS)) / this.camera.height);
      for (let x = 0; x < canvas.width; x++) canvas.plot(x, y, colour);
    }
  }

  private drawTiles(canvas: Canvas): void {
    const { camera, look } = this;
    const { tiles } = this.game;
    const corner = camera.toView(0, camera.height);
    for (let row = Math.floor(corner.y / tiles.size); camera.y(row * tiles.size) > 0; row++) {
      const [top, bottom] = [camera.y((row + 1) * tiles.size), camera.y(row * tiles.size)];
      for (
        let column = Math.floor(corner.x / tiles.size);
        camera.x(column * tiles.size) < canvas.width;
        column++
      ) {
        const [left, right] = [camera.x(column * tiles.size), camera.x((column + 1) * tiles.size)];
        const name = tiles.nameAt(column, row) ?? "";
        const plain: Sprite | undefined = look.tiles[name];
        if (!plain || left === right || top === bottom) continue;
        const isTop = row + 1 < tiles.rows && look.tiles[tiles.nameAt(column, row + 1) ?? ""] !== plain;
        const sprite = (isTop && look.tops?.get(plain)) || plain;
        canvas.draw(sprite.exactly(right - left, bottom - top), left, top);
      }
    }
  }

  /** Draws an entity standing in its box, and gives the seconds left on it if the look counts them. */
  private drawEntity(canvas: Canvas, entity: EntityView, swaps: string): Label[] {
    const { camera, look, game } = this;
    const { ticksPerSecond } = game.definition;
    const { x, y, width, height, vx, vy, timer } = entity;
    const beat = Math.floor((game.tick * FRAMES_A_SECOND) / ticksPerSecond);
    const sprite = spriteOf(look, entity);
    if (!sprite) return [];
    const picture = look.stretches
      ? sprite.exactly(Math.round(width * camera.scale), Math.round(height * camera.scale))
      : sprite.near(height * camera.scale, vx || vy ? beat : 0, swaps);
    const left = camera.x(x + (width - picture.width / camera.scale) / 2);
    const top = camera.y(y) - picture.height;
    const flashes = timer > 0 && timer < ticksPerSecond && beat % 2 === 0;
    canvas.draw(picture, left, top, entity.facing < 0, flashes ? ui.text : undefined);
    if (!look.countdowns?.includes(entity.kind)) return [];
    const text = String(Math.ceil(timer / ticksPerSecond));
    return [
      {
        x: left + (picture.width >> 1),
        y: top + (picture.height >> 1),
        text,
        ink: flashes ? ui.paper : ui.text,
      },
    ];
  }
}
