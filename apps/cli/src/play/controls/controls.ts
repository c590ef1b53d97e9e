import {
  Button,
  createInputLatch,
  type Game,
  type Input,
  type InputLatch,
  type InputSource,
  type Point,
} from "@tick-arcade/core";
import type { Feel, Look } from "../graphics/look.ts";
import { type KeyEvent, partsOf } from "../terminal/events.ts";
import { bindingsOf, stopKeysOf } from "./bindings.ts";
import { TimedKeys } from "./timed-keys.ts";

const AIM_KEYS = new Map([
  ["j", Button.Left],
  ["l", Button.Right],
  ["i", Button.Up],
  ["k", Button.Down],
]);
const CLICK_KEY = "o";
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

  handle(event: KeyEvent, reportsReleases: boolean): void {
    const [key, ...modifiers] = partsOf(event);
    const button = this.bindings.get(key);
    if (!button) return;
    if (event.action === "release") this.latch.release(button, key);
    else if (reportsReleases) this.latch.press(button, key);
    else {
      // Such a terminal tells of Alt and Ctrl only along with another key.
      const along = modifiers.flatMap((modifier) => this.bindings.get(modifier) ?? []);
      for (const pressed of [button, ...along]) this.timed.press(pressed);
    }
  }

  releaseAll(): void {
    this.timed.stop(~0);
    this.latch.releaseAll();
  }
}

/** Turns keys and clicks into one input a tick for each player. */
export class Controls implements InputSource {
  /** Undefined until its keys are used. */
  crosshair: Point | undefined;
  private readonly game: Game;
  private readonly keysOf: Game;
  private readonly firstSeat: number;
  private readonly players: Pad[];
  private readonly aim: Pad;

  /** Where not every player is at this keyboard, it has the keys of the game `keysOf`, and steers from `firstSeat` on. */
  constructor(game: Game, look: Look, { keysOf = game, firstSeat = 0 } = {}) {
    const feel = feelOf(keysOf, look);
    this.game = game;
    this.keysOf = keysOf;
    this.firstSeat = firstSeat;
    this.players = Array.from(
      { length: keysOf.options.players },
      (_, seat) => new Pad(game, bindingsOf(keysOf, seat), feel),
    );
    this.aim = new Pad(game, game.definition.pointer ? AIM_KEYS : new Map(), AIM_FEEL);
  }

  key(event: KeyEvent, reportsReleases: boolean): void {
    for (const pad of [...this.players, this.aim]) pad.handle(event, reportsReleases);
    if (event.action !== "press") return;
    if (event.key === CLICK_KEY && this.crosshair) this.click(this.crosshair);
    for (const [seat, { timed }] of this.players.entries()) {
      if (stopKeysOf(this.keysOf, seat).includes(event.key)) timed.stop();
    }
  }

  click({ x, y }: Point): void {
    if (this.game.definition.pointer) this.players[0].latch.click(x, y);
  }

  releaseAll(): void {
    for (const pad of [...this.players, this.aim]) pad.releaseAll();
  }

  peek(): Input | Input[] {
    return oneOrAll(this.players.map(({ latch }) => latch.peek()));
  }

  take(): Input | Input[] {
    this.moveCrosshair(this.aim.latch.take().buttons);
    return oneOrAll(this.players.map(({ latch }) => latch.take()));
  }

  settle(): void {
    const { game, players } = this;
    game.forEachEntity((entity) => {
      const pad = players[entity.player - this.firstSeat];
      pad?.latch.settle(game.events.filter(({ id }) => game.options.players === 1 || id === entity.id));
      pad?.timed.tick(entity);
    });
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

/** A terminal repeats only the last key pressed, so two players cannot hold keys: each keeps going instead. */
export function feelOf(game: Game, look: Look): Feel {
  const feel = look.feel(game.options.rules);
  return game.options.players === 1 ? feel : { ...feel, tapSeconds: Number.POSITIVE_INFINITY };
}

function oneOrAll(inputs: Input[]): Input | Input[] {
  return inputs.length === 1 ? inputs[0] : inputs;
}
