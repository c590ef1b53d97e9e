import type { EntityView, Game, Point } from "@tick-arcade/core";
import { type Colour, mix } from "../terminal/colour.ts";
import type { Screen } from "../terminal/screen.ts";
import { Camera } from "./camera.ts";
import { Canvas } from "./canvas.ts";
import { Effects, type Label } from "./effects.ts";
import { type Look, spriteOf } from "./look.ts";
import { ui } from "./palette.ts";
import { Sprite } from "./sprite.ts";

const FRAMES_A_SECOND = 6;
/** The sky is drawn in bands, so that most cells need no half block. */
const SKY_BAND_PIXELS = 4;
const crosshair = new Sprite("TT.TT/T...T/...../T...T/TT.TT").exactly(5, 5);

/** Draws a game between the status bar and the screen's bottom row. */
export class Playfield {
  readonly camera: Camera;
  readonly effects: Effects;
  /** By entity id: how far from its place to draw it. */
  offsets: ReadonlyMap<number, Point> | undefined;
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

  draw(screen: Screen, firstRow: number, aim?: Point): void {
    const { game, camera } = this;
    const others = game.entities().map((entity) => {
      const offset = this.offsets?.get(entity.id);
      return offset ? { ...entity, x: entity.x + offset.x, y: entity.y + offset.y } : entity;
    });
    const players = others.splice(0, game.options.players);
    const rows = screen.rows - firstRow - 1;
    camera.aim(game, players, screen.columns, 2 * rows);
    const canvas = new Canvas(camera.width, Math.ceil(camera.height / 2), ui.paper);
    this.column = (screen.columns - canvas.width) >> 1;
    this.row = firstRow + ((rows - canvas.height / 2) >> 1);
    this.drawSky(canvas);
    this.drawTiles(canvas);
    const labels = others.flatMap((entity) => this.drawEntity(canvas, entity, ""));
    labels.push(...players.flatMap((player, seat) => this.drawPlayer(canvas, player, seat)));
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

  /** Each of two players has a number overhead, and one who is down is grey. */
  private drawPlayer(canvas: Canvas, player: EntityView, seat: number): Label[] {
    const { camera, look, game } = this;
    const swaps = (seat > 0 ? look.secondPlayer : "") + (look.recolour?.(game.statusOf(seat)) ?? "");
    if (game.options.players === 1) return this.drawEntity(canvas, player, swaps);
    const { down } = game.status.players[seat];
    this.drawEntity(canvas, player, swaps, down ? ui.faint : undefined);
    const [x, y] = [camera.x(player.x + player.width / 2), camera.y(player.y + player.height) - 2];
    const text = `${seat + 1}${down ? " down" : ""}`;
    return [{ x, y: Math.max(y, 0), text, ink: down ? ui.danger : ui.players[seat], paper: ui.paper }];
  }

  /** Draws an entity standing in its box, and gives what to write on it: its letter, or its seconds left. */
  private drawEntity(canvas: Canvas, entity: EntityView, swaps: string, tint?: Colour): Label[] {
    const { camera, look, game } = this;
    const { ticksPerSecond } = game.definition;
    const { x, y, width, height, vx, vy, timer } = entity;
    const beat = Math.floor((game.tick * FRAMES_A_SECOND) / ticksPerSecond);
    const sprite = spriteOf(look, entity);
    if (!sprite) return [];
    const letter = look.plainKinds?.get(entity.kind);
    const picture =
      letter !== undefined
        ? sprite.exactly(Math.round(width * camera.scale), Math.round(height * camera.scale), 0, swaps)
        : sprite.near(height * camera.scale, vx || vy ? beat : 0, swaps);
    const left = camera.x(x + (width - picture.width / camera.scale) / 2);
    const top = camera.y(y) - picture.height;
    const flashes = timer > 0 && timer < ticksPerSecond && beat % 2 === 0;
    canvas.draw(picture, left, top, entity.facing < 0, tint ?? (flashes ? ui.text : undefined));
    const text = look.countdowns?.includes(entity.kind) ? String(Math.ceil(timer / ticksPerSecond)) : letter;
    if (!text) return [];
    return [
      {
        x: left + (picture.width >> 1),
        y: top + (picture.height >> 1),
        text,
        ink: flashes || letter ? ui.paper : ui.text,
      },
    ];
  }
}
