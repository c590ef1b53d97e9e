import { ALL_BUTTONS, type Input, wholePixels } from "../engine/input.ts";
import type { InputRun } from "./replay.ts";

/** Every step's input, kept as runs of equal ones. */
export class InputLog {
  length = 0;
  private readonly inputs: (Input & { buttons: number })[] = [];
  /** The first step of each run. */
  private readonly starts: number[] = [];

  constructor(runs: readonly InputRun[] = []) {
    for (const [count, buttons, x, y] of runs) {
      this.append(x === undefined || y === undefined ? { buttons } : { buttons, click: { x, y } }, count);
    }
  }

  append({ buttons: given = 0, click }: Input, count = 1): void {
    const buttons = given & ALL_BUTTONS;
    const last = this.inputs.at(-1);
    if (click || !last || last.click || last.buttons !== buttons) {
      this.inputs.push(click ? { buttons, click: wholePixels(click) } : { buttons });
      this.starts.push(this.length);
    }
    this.length += count;
  }

  /** The input of a step, counted from 0. */
  at(step: number): Input {
    let low = 0;
    let high = this.starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.starts[middle] <= step) low = middle;
      else high = middle - 1;
    }
    return this.inputs[low];
  }

  /** Forgets every step from `length` on. */
  truncate(length: number): void {
    const runs = this.starts.findLastIndex((start) => start < length) + 1;
    this.starts.length = runs;
    this.inputs.length = runs;
    this.length = length;
  }

  toRuns(): InputRun[] {
    return this.inputs.map(({ buttons, click }, index) => {
      const count = (this.starts[index + 1] ?? this.length) - this.starts[index];
      return click ? [count, buttons, click.x, click.y] : [count, buttons];
    });
  }
}
