import type { Leaps } from "./mobility.ts";

/** What a player in the air does next. She need not take a step aside, but its time passes anyway. */
export const Step = { Up: 0, Aside: 1, Down: 2 } as const;

/**
 * The player's highest flight, as steps from cell to cell. A place in that list is a phase. A lower flight begins
 * at a later phase, or is cut short by a skip to `top`.
 */
export class Flight {
  readonly steps: number[] = [];
  /** The phases at which a jump begins, the last rise is over, and a fall begins. */
  readonly jump: number;
  readonly top: number;
  readonly fall: number;
  /** After the last phase, a fall goes on from this one. */
  readonly again: number;
  /** The pull, in cells a tick squared, that would make a jump as high and as long. */
  readonly pull: number;
  readonly #height: number;
  /** By the rows that are left to rise. */
  readonly #risePhases: number[] = [];
  /** For each tick of a jump. */
  readonly #ticks: { speed: number; riseLeft: number; phase: number }[] = [];

  constructor({ arc, fallSpeed, springs }: Leaps, speed: number) {
    const { steps } = this;
    const height = Math.max(...arc);
    this.#height = height;
    this.pull = height > 0 ? (8 * height) / (arc.length * arc.length) : fallSpeed;

    const highest = Math.floor(Math.max(0, ...springs.values()));
    let aside = 0;
    for (let left = highest; left > height; left--) {
      steps.push(Step.Up);
      for (aside += speed / Math.sqrt(2 * this.pull * left); aside >= 1; aside--) steps.push(Step.Aside);
    }
    this.jump = steps.length;
    // Her body is over a cell before its middle is.
    aside = 0.5;
    let row = 0;
    for (const [tick, above] of arc.entries()) {
      for (; row < Math.floor(above); row++) steps.push(Step.Up);
      for (aside += speed; aside >= 1; aside--) steps.push(Step.Aside);
      this.#ticks.push({
        speed: above - (arc[tick - 1] ?? 0),
        riseLeft: height - above,
        phase: steps.length,
      });
      for (; row > Math.floor(above); row--) steps.push(Step.Down);
    }
    this.again = steps.length;
    for (let down = Math.max(Math.round(fallSpeed / speed), 1); down > 0; down--) steps.push(Step.Down);
    for (let side = Math.max(Math.round(speed / fallSpeed), 1); side > 0; side--) steps.push(Step.Aside);

    this.top = steps.lastIndexOf(Step.Up) + 1;
    this.fall = this.#ticks[arc.lastIndexOf(height)].phase;
    for (let phase = this.top; phase >= 0; phase--)
      if (phase === 0 || steps[phase - 1] === Step.Up) this.#risePhases.push(phase);
  }

  /** The first phase with so many rows left to rise. */
  rising(rows: number): number {
    return this.#risePhases[Math.min(rows, this.#risePhases.length - 1)];
  }

  /** The phase of a player at a height in the level, with an upward speed. */
  phaseOf(y: number, speed: number): number {
    const ticks = this.#ticks;
    let tick = 0;
    while (tick < ticks.length && ticks[tick].speed > speed) tick++;
    if (tick === ticks.length) return this.again;
    if (speed <= 0) return Math.max(ticks[tick].phase, this.top);
    const boost = speed / ticks[0].speed;
    const riseLeft = tick === 0 && this.#height > 0 ? this.#height * boost * boost : ticks[tick].riseLeft;
    return this.rising(Math.floor(y + riseLeft) - Math.floor(y));
  }
}
