import { createClock, createGame, type EntityView } from "@tick-arcade/core";
import { animateInSight, watchSize } from "../ui/watch.ts";
import { createDemoPlayer } from "./demo-player.ts";
import { GameDrawer, worldOf } from "./drawing/game-drawer.ts";
import type { Presentation } from "./presentation.ts";
import { CanvasSurface } from "./surfaces/canvas-surface.ts";

/** How many tiles tall the picture is. */
const ROWS = 9;
/** A still picture is taken this far into the game, and a moving one starts there. */
const HEAD_START_SECONDS = 2.5;
const RUN_SECONDS = 40;

/**
 * Plays a game's first level in a canvas, close up and without Pixi. Give the canvas its size in CSS: the picture
 * takes that shape. Under reduced motion it is a still, and out of sight it rests. When it ends, the last picture stays.
 */
export function startPreview(
  canvas: HTMLCanvasElement,
  { definition, look, pictures }: Presentation,
  reducesMotion: () => boolean,
  until: AbortSignal,
): void {
  const painter = new CanvasSurface(canvas);
  const drawer = new GameDrawer({ definition, look, pictures }, painter);
  drawer.guides = false;
  const clock = createClock(definition.ticksPerSecond);
  const game = createGame(definition);
  const beginning = game.snapshot();
  const present = game.snapshot();
  let choose = createDemoPlayer(game);
  let buttons = 0;
  let next: EntityView[] = [];

  function step(): void {
    if (game.phase !== "playing" || game.tick > RUN_SECONDS * definition.ticksPerSecond) {
      game.restore(beginning);
      choose = createDemoPlayer(game);
    }
    game.step({ buttons });
    drawer.react(game.events);
    buttons = choose();
    game.snapshot(present);
    game.step({ buttons });
    next = game.entities();
    game.restore(present);
  }

  function draw(dtMs: number): void {
    const { clientWidth, clientHeight } = canvas;
    if (!clientWidth || !clientHeight) return;
    const world = worldOf(game, look);
    const shape = clientWidth / clientHeight;
    const height = Math.floor(
      Math.min(ROWS * game.tiles.size * look.density, world.height, world.width / shape),
    );
    const frame = {
      width: Math.floor(height * shape),
      height,
      zoom: Math.ceil((clientHeight * devicePixelRatio) / height),
    };
    painter.begin(frame.width * frame.zoom, frame.height * frame.zoom);
    drawer.draw(game, frame, { alpha: clock.alpha, next, dtMs });
  }

  function play(dtMs: number): void {
    for (let due = clock.advance(dtMs); due > 0; due--) step();
    draw(dtMs);
  }

  function redraw(): void {
    painter.forget();
    draw(0);
  }

  while (game.tick < HEAD_START_SECONDS * definition.ticksPerSecond && game.phase === "playing") step();
  drawer.effects.clear();
  // The canvas is drawn at a whole zoom, and looks most even when the browser shrinks it smoothly.
  canvas.style.imageRendering = "auto";
  painter.onVisibility = redraw;
  watchSize(canvas, redraw, until);
  animateInSight(canvas, () => !reducesMotion(), play, until);
}
