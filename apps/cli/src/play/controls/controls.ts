import {
  Button,
  createInputLatch,
  type Game,
  type Input,
  type InputLatch,
  type Point,
} from "@tick-arcade/core";
import type { Feel } from "../looks/look.ts";
import type { KeyEvent } from "../terminal/events.ts";
import { bindingsOf } from "./bindings.ts";
import { type Motion, TimedKeys } from "./timed-keys.ts";

const AIM_KEYS = new Map([
  ["j", Button.Left],
  ["l", Button.Right],
  ["i", Button.Up],
  ["k", Button.Down],
]);
const CLICK_KEY = "o";
const STOP_KEYS = ["z", "down", "s"];
const AIM_FEEL = { tapSeconds: 0.1 };
/** In widths of the view: a tap moves the crosshair less than a target is wide. */
const AIM_SPEED = 0.7;

/** Some keys, and the latch that they hold buttons in. */
class Pad {
  readonly latch: InputLatch;
  readonly timed: TimedKeys;
  private readonly bindings: ReadonlyMap<string, number>;

  constructor({ definition }: Game, bindings: ReadonlyMap<string, number>, feel: Feel) {
    this.bindings = bindings;
    this.latch = createInputLatch(definition);
    this.timed = new TimedKeys(this.latch, feel, definition.ticksPerSecond);
  }

  /** Tells whether the key is one of its own. */
  handle({ key, action }: KeyEvent, reportsReleases: boolean): boolean {
    const button = this.bindings.get(key);
    if (!button) return false;
    if (action === "release") this.latch.release(button, key);
    else if (reportsReleases) this.latch.press(button, key);
    else this.timed.press(button);
    return true;
  }

  releaseAll(): void {
    this.timed.stop(~0);
    this.latch.releaseAll();
  }
}

/** Turns keys and clicks into one input a tick. */
export class Controls {
  /** Undefined until its keys are used. */
  crosshair: Point | undefined;
  private readonly game: Game;
  private readonly player: Pad;
  private readonly aim: Pad;

  constructor(game: Game, feel: Feel) {
    this.game = game;
    this.player = new Pad(game, bindingsOf(game.definition), feel);
    this.aim = new Pad(game, game.definition.pointer ? AIM_KEYS : new Map(), AIM_FEEL);
  }

  key(event: KeyEvent, reportsReleases: boolean): void {
    if (this.player.handle(event, reportsReleases) || this.aim.handle(event, reportsReleases)) return;
    if (event.action !== "press") return;
    if (STOP_KEYS.includes(event.key)) this.player.timed.stop();
    else if (event.key === CLICK_KEY && this.crosshair) this.click(this.crosshair);
  }

  click({ x, y }: Point): void {
    if (this.game.definition.pointer) this.player.latch.click(x, y);
  }

  releaseAll(): void {
    this.player.releaseAll();
    this.aim.releaseAll();
  }

  /** The next tick's input. */
  take(): Input {
    this.moveCrosshair(this.aim.latch.take().buttons);
    return this.player.latch.take();
  }

  /** Call after each tick. */
  settle(): void {
    let player: Motion | undefined;
    this.game.forEachEntity(({ state, vx, vy }) => {
      player ??= { state, vx, vy };
    });
    this.player.latch.settle(this.game.events);
    this.player.timed.tick(player);
    this.aim.timed.tick();
  }

  private moveCrosshair(buttons: number): void {
    if (buttons === 0) return;
    const { width, height } = this.game.view;
    const step = (AIM_SPEED * width) / this.game.definition.ticksPerSecond;
    const { x, y } = this.crosshair ?? { x: width / 2, y: height / 2 };
    const along = (from: number, less: number, more: number, size: number) =>
      Math.max(0, Math.min(from + (buttons & more ? step : 0) - (buttons & less ? step : 0), size - 1));
    this.crosshair = {
      x: along(x, Button.Left, Button.Right, width),
      y: along(y, Button.Down, Button.Up, height),
    };
  }
}
