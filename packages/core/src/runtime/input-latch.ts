import { Leaper } from "../components/actor.ts";
import type { GameEvent } from "../engine/events.ts";
import { Button, type Input, type Point, wholePixels } from "../engine/input.ts";
import { type Prefab, partOf } from "../engine/prefab.ts";

/** Gathers what devices do between ticks into one input a tick. */
export interface InputLatch {
  /** Holds `Button` bits until the same `source`, such as a key's name, releases them. */
  press(buttons: number, source?: string): void;
  release(buttons: number, source?: string): void;
  /** Lets go of everything, taps and clicks that are still waiting included. */
  releaseAll(): void;
  /** Queues a click, in view pixels. Each tick takes one. */
  click(x: number, y: number): void;
  /** What `take` would give now. */
  peek(): Required<Pick<Input, "buttons">> & Input;
  /** The next tick's input: what is held, and whatever was tapped since the last. */
  take(): Required<Pick<Input, "buttons">> & Input;
  /** Call with each tick's events, so that a jump that has happened is not held any longer. */
  settle(events: readonly Readonly<GameEvent>[]): void;
}

/** How long a press of Jump waits for the ground. */
const JUMP_BUFFER_SECONDS = 0.15;

/** Makes an input latch for a game. It never loses a tap, and keeps an early Jump until landing. */
export function createInputLatch(game: {
  readonly ticksPerSecond: number;
  readonly prefabs?: readonly Prefab[];
}): InputLatch {
  const { ticksPerSecond, prefabs = [] } = game;
  // A leaper keeps an early press itself, and must see each release.
  const bufferTicks = prefabs.some((prefab) => partOf(prefab, Leaper))
    ? 0
    : Math.ceil(JUMP_BUFFER_SECONDS * ticksPerSecond);
  const sources = new Map<string, number>();
  const clicks: Point[] = [];
  let tapped = 0;
  let jumpTicks = 0;

  const peek = () => {
    let buttons = tapped | (jumpTicks > 0 ? Button.Jump : 0);
    for (const held of sources.values()) buttons |= held;
    return clicks.length > 0 ? { buttons, click: clicks[0] } : { buttons };
  };
  return {
    press(buttons, source = "") {
      const held = sources.get(source) ?? 0;
      const fresh = buttons & ~held;
      sources.set(source, held | buttons);
      tapped |= fresh;
      if (fresh & Button.Jump) jumpTicks = bufferTicks;
    },
    release(buttons, source = "") {
      const held = (sources.get(source) ?? 0) & ~buttons;
      if (held) sources.set(source, held);
      else sources.delete(source);
    },
    releaseAll() {
      sources.clear();
      clicks.length = 0;
      tapped = 0;
      jumpTicks = 0;
    },
    click(x, y) {
      clicks.push(wholePixels({ x, y }));
    },
    peek,
    take() {
      const input = peek();
      clicks.shift();
      tapped = 0;
      if (jumpTicks > 0) jumpTicks--;
      return input;
    },
    settle(events) {
      if (events.some(({ type }) => type === "jump")) jumpTicks = 0;
    },
  };
}
