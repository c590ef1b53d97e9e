import { type Maze, NO_CELL, WAYS } from "./maze.ts";

/** What a flood does at a cell: go on through it, count it but go no farther, leave it out, or end. */
export type Flow = "through" | "up-to" | "around" | "end";

/** A breadth-first search of a maze that can be run again and again at the cost of the cells it meets. */
export class Flood {
  /** How many cells the last run went through. */
  size = 0;
  readonly #maze: Maze;
  readonly #steps: Int32Array;
  /** The run that last met each cell, so that nothing needs clearing. */
  readonly #metIn: Int32Array;
  readonly #queue: Int32Array;
  #run = 0;

  constructor(maze: Maze) {
    this.#maze = maze;
    this.#steps = new Int32Array(maze.area);
    this.#metIn = new Int32Array(maze.area);
    this.#queue = new Int32Array(maze.area);
  }

  /** Spreads from `source`, and asks `meet` about every other cell, nearest first. */
  run(source: number, meet: (cell: number, steps: number) => Flow): void {
    const run = ++this.#run;
    const queue = this.#queue;
    this.#metIn[source] = run;
    this.#steps[source] = 0;
    queue[0] = source;
    this.size = 1;
    for (let next = 0; next < this.size; next++) {
      const steps = this.#steps[queue[next]] + 1;
      for (let way = 0; way < WAYS.length; way++) {
        const cell = this.#maze.beside(queue[next], way);
        if (cell === NO_CELL || this.#metIn[cell] === run) continue;
        const flow = meet(cell, steps);
        if (flow === "end") return;
        this.#metIn[cell] = run;
        this.#steps[cell] = flow === "around" ? -1 : steps;
        if (flow === "through") queue[this.size++] = cell;
      }
    }
  }

  /** A cell's distance from the source in the last run; infinite if the run did not get there. */
  stepsTo(cell: number): number {
    const isReached = this.#metIn[cell] === this.#run && this.#steps[cell] >= 0;
    return isReached ? this.#steps[cell] : Number.POSITIVE_INFINITY;
  }
}
