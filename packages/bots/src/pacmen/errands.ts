import { Flood } from "./flood.ts";
import { type Habits, noiseAt, type TargetKind } from "./habits.ts";
import { type Maze, NO_CELL, WAYS } from "./maze.ts";
import { farthestRun } from "./pace.ts";
import type { ReachableCells } from "./reachable-cells.ts";

/** How many errands are offered at a time. */
const CHOICES = 3;
/** Second choices are looked for this many cells beyond the first. */
const SECOND_CHOICE_CELLS = 12;
/** How many cells out of his way he may go to get round a demon. */
const DETOUR_CELLS = 10;
/** A cookie counts as this much farther for each cookie beside it, so that stragglers go first. */
const CROWD_CELLS = 0.3;
/** A cookie in a dead end counts as this much nearer, since coming back for it is dear. */
const DEAD_END_CELLS = 1.5;

/** What the doors still demand. */
export interface DoorNeeds {
  /** What keys alone open. */
  readonly byKeys: ReachableCells;
  /** Whether some cookie lies beyond that, so that super gifts are not to be wasted. */
  readonly needsSuper: boolean;
  /** Whether some cookie lies behind a door. */
  readonly needsDoors: boolean;
}

/** Chooses what to fetch next, and shows the way there as if no demon were about. */
export class Errands {
  /** After `guideTo`, each cell's steps from the errand. */
  readonly guide: Flood;
  readonly #maze: Maze;
  readonly #around: Flood;
  readonly #breaksDoors: boolean;
  #sparesSuper = false;

  constructor(maze: Maze, breaksDoors: boolean) {
    this.#maze = maze;
    this.#breaksDoors = breaksDoors;
    this.#around = new Flood(maze);
    this.guide = new Flood(maze);
  }

  /** How many cells the last `choose` and `guideTo` looked at. */
  get work(): number {
    return this.#around.size + this.guide.size;
  }

  /** The cells most worth going to from `here`, best first. */
  choose(here: number, doorNeeds: DoorNeeds, habits: Habits): number[] {
    const maze = this.#maze;
    const detours = this.#detoursNow(doorNeeds, habits);
    const strongest = Math.max(DEAD_END_CELLS, ...Object.values(detours));
    const superTicks = this.#breaksDoors ? maze.reader.superTicks : 0;
    const superCells = superTicks > 0 ? farthestRun(maze.pace, superTicks, superTicks) / maze.side + 1 : 0;
    const found: { cell: number; cost: number }[] = [];
    let least = Number.POSITIVE_INFINITY;
    this.#sparesSuper = doorNeeds.needsSuper;
    this.#around.run(here, (cell, steps) => {
      if (steps - strongest > least + (found.length < CHOICES ? SECOND_CHOICE_CELLS : 0)) return "end";
      const tile = maze.tileAt(cell);
      if (tile === "floor") return "through";
      if (tile === "door" && steps > superCells) return "around";
      const kind = tile === "door" && !doorNeeds.byKeys.has(cell) ? "barred-door" : tile;
      const detour = tile === "cookie" ? this.#cookieDetour(cell) : detours[kind as TargetKind];
      if (detour !== undefined) {
        const cost = steps - detour + habits.noise * noiseAt(cell, habits);
        if (cost < least + SECOND_CHOICE_CELLS || found.length < CHOICES) found.push({ cell, cost });
        least = Math.min(least, cost);
      }
      return this.#isSpared(tile) ? "up-to" : "through";
    });
    found.sort((a, b) => a.cost - b.cost);
    return found.slice(0, CHOICES).map(({ cell }) => cell);
  }

  /** Fills `guide` for one of the cells that `choose` last gave. */
  guideTo(target: number, here: number): void {
    const farthest = this.#around.stepsTo(target) + DETOUR_CELLS;
    this.guide.run(target, (cell, steps) => {
      if (steps > farthest) return "end";
      const tile = this.#maze.tileAt(cell);
      const isShut = tile === "door" && !Number.isFinite(this.#around.stepsTo(cell));
      return cell !== here && (isShut || this.#isSpared(tile)) ? "around" : "through";
    });
  }

  /** How many of a cell's neighbours hold a cookie. */
  cookiesBeside(cell: number): number {
    let cookies = 0;
    for (let way = 0; way < WAYS.length; way++) {
      const next = this.#maze.beside(cell, way);
      if (next !== NO_CELL && this.#maze.tileAt(next) === "cookie") cookies++;
    }
    return cookies;
  }

  #isSpared(tile: string | undefined): boolean {
    return this.#sparesSuper && tile === "super-gift";
  }

  #cookieDetour(cell: number): number {
    return (this.#maze.isDeadEnd(cell) ? DEAD_END_CELLS : 0) - this.cookiesBeside(cell) * CROWD_CELLS;
  }

  /** How far out of his way he goes for each thing that is of any use just now. */
  #detoursNow(
    { needsDoors, needsSuper }: DoorNeeds,
    { detours }: Habits,
  ): Partial<Record<TargetKind, number>> {
    const { game, seat, reader, pace } = this.#maze;
    const { demons, smartDemons, superTicks } = reader.look();
    // A gift that is left lying about makes a demon smart.
    const mayBeStolen = demons > smartDemons;
    const useful: Partial<Record<TargetKind, number>> = {};
    if (mayBeStolen) useful["kill-gift"] = detours["kill-gift"];
    else if (demons > 0) useful["kill-gift"] = Math.min(detours["kill-gift"], 0);
    if (reader.ticksLeft !== null) useful["time-gift"] = detours["time-gift"];
    if (mayBeStolen || game.lives < seat.world.mostLives) useful["life-gift"] = detours["life-gift"];
    if (needsDoors) useful.key = detours.key;
    if (needsDoors && superTicks > 0) useful.door = detours.door;
    if (needsSuper && superTicks > 0) useful["barred-door"] = detours["barred-door"];
    // One taken early in super mode adds little, and may be missed later.
    useful["super-gift"] = detours["super-gift"] - (superTicks / pace.superTicks) * SECOND_CHOICE_CELLS;
    return useful;
  }
}
