import { Button, type Input } from "@tick-arcade/core";
import type { Budget } from "../budget.ts";
import { type Maze, WAYS } from "./maze.ts";

/** Stands for a way, in a move that stays put. */
export const STAY = -1;
const NOWHERE = { dx: 0, dy: 0, button: 0 };
/** How long such a move lasts. */
export const STAY_TICKS = 15;
/** A step that takes longer than so many cells would is going nowhere. */
const MOST_STEP_CELLS = 3.6;
/** Breaking a door stops him for a tick. Standing for longer means that he is blocked. */
const MOST_STALLED_TICKS = 2;
/** In cells: a demon this near is attacked, and one this near is too close for comfort. */
const ATTACK_RANGE = 2;
const COMFORT_RANGE = 1.75;
/** So many demons, or so many cells searched by smart ones, cost as much as the rest of a tick. */
const DEMONS_A_TICK = 8;
const CELLS_A_TICK = 100;

/** A step to the next cell or a short wait, and what came of it. */
export interface Move {
  readonly way: number;
  readonly dashes: boolean;
  /** The cell that it was bound for. */
  readonly to: number;
  /** Whether it ended early, at a touch of what lay there. */
  readonly isCutShort: boolean;
  /** The buttons of each of its ticks. */
  readonly buttons: readonly number[];
  /** Ticks spent near a demon, each weighed from 0 to 1 by how near. */
  readonly scare: number;
}

/** The input for each set of buttons, so that long plans share them. */
const inputs: Input[] = [];

/** Each tick's input for some moves, or for as many of them as make up `enough` ticks. */
export function inputsOf(moves: readonly Move[], enough = Number.POSITIVE_INFINITY): Input[] {
  const ticks: Input[] = [];
  for (let at = 0; at < moves.length && ticks.length < enough; at++) {
    for (const buttons of moves[at].buttons) {
      inputs[buttons] ??= { buttons };
      ticks.push(inputs[buttons]);
    }
  }
  return ticks;
}

/** Moves the player a cell at a time, by stepping the real game. He attacks by reflex. */
export class Walker {
  readonly #maze: Maze;
  readonly #budget: Budget;
  readonly #breaksDoors: boolean;

  constructor(maze: Maze, budget: Budget, breaksDoors: boolean) {
    this.#maze = maze;
    this.#budget = budget;
    this.#breaksDoors = breaksDoors;
  }

  /**
   * Walks one way to the middle of the next cell, or stays, but stops as soon as `isDone`. Gives nothing if
   * he is blocked, dies, runs out of time, or closes to within `margin` cells of a demon without attacking.
   */
  move(way: number, dashes: boolean, margin: number, isDone?: () => boolean): Move | undefined {
    const maze = this.#maze;
    const { game, seat, reader, side, area, pace } = maze;
    const here = maze.here();
    const stays = way === STAY;
    const { dx, dy, button } = stays ? NOWHERE : WAYS[way];
    const held = button | (dashes ? Button.Dash : 0);
    const goal = (Math.round((reader.x * dx + reader.y * dy) / side) + 1) * side;
    const mostTicks = Math.max(MOST_STEP_CELLS * pace.slowestCellTicks, STAY_TICKS);
    const buttons: number[] = [];
    let pressed = 0;
    let scare = 0;
    let stalled = 0;
    let hasArrived = false;
    let isOver = false;
    let hasFailed = false;
    while (!isOver && !hasFailed) {
      const { x, y, clearance } = reader;
      pressed = clearance < ATTACK_RANGE * side && this.#canAttack(pressed) ? held | Button.Fire : held;
      seat.press(pressed);
      buttons.push(pressed);
      reader.look();
      const room = reader.clearance / side;
      if (room < COMFORT_RANGE && reader.attackTicks === 0) {
        scare += 1 - room / COMFORT_RANGE;
        hasFailed = room < margin && reader.clearance < clearance;
      }
      const stride = Math.abs(reader.x - x) + Math.abs(reader.y - y);
      if (stride === 0 && !stays) stalled++;
      hasArrived = stays ? buttons.length === STAY_TICKS : reader.x * dx + reader.y * dy >= goal - stride / 2;
      isOver = hasArrived || game.phase !== "playing" || isDone?.() === true;
      hasFailed ||= stalled > MOST_STALLED_TICKS || buttons.length > mostTicks || this.#isFoul();
    }
    const hunting = reader.smartDemons > 0 ? area / CELLS_A_TICK : 0;
    this.#budget.spend(buttons.length * (1 + reader.demons / DEMONS_A_TICK) + hunting);
    if (hasFailed) return undefined;
    return {
      way,
      dashes,
      to: stays ? here : maze.beside(here, way),
      isCutShort: !hasArrived,
      buttons,
      scare,
    };
  }

  #canAttack(heldBefore: number): boolean {
    const { reader } = this.#maze;
    return reader.superTicks !== 0 && reader.attackTicks <= 1 && !(heldBefore & Button.Fire);
  }

  #isFoul(): boolean {
    const { game, seat } = this.#maze;
    if (seat.hasFallen || game.phase === "time-up") return true;
    if (this.#breaksDoors || game.events.length === 0) return false;
    const count = (type: string) => game.events.filter((event) => event.type === type).length;
    return count("door") > count("key");
  }
}
