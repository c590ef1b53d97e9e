import { Button, type Snapshot } from "@tick-arcade/core";
import FlatQueue from "flatqueue";
import type { Budget } from "../budget.ts";
import { mix } from "./mix.ts";
import { type Move, type Moves, movesFor } from "./moves.ts";
import type { StateReader } from "./state-reader.ts";

/** What a search is for. Each function speaks of the state that was last looked at. */
export interface Aim {
  /** A number for what has been done so far, such as errands run; given the one before the last move, or none. */
  stageAfter?(before: number | undefined): number;
  /** About how many ticks are left. Only differences matter. Infinity gives a state up. */
  estimate(stage: number): number;
  isMet(stage: number): boolean;
}

/** What a route is charged for, besides its ticks. */
export interface Style {
  /** For each change of buttons. */
  readonly change: number;
  /** For each tick right beside harm. */
  readonly danger: number;
  /** For each move that ends on an edge, and each jump that is begun beyond one or cut short. */
  readonly brink: number;
}

/** For a proof. */
export const BRISK: Style = { change: 0.5, danger: 0, brink: 0 };
/** For play that may slip. */
export const WARY: Style = { change: 1.5, danger: 3, brink: 12 };

/** A state that play has come to. */
interface Node {
  readonly before: Node | undefined;
  readonly move: Move;
  readonly stage: number;
  readonly isStanding: boolean;
  readonly cost: number;
  readonly rank: number;
  /** States that are much alike share a spot. */
  readonly spot: { visits: number };
  /** How many visits its spot had had when it was queued. */
  visits: number;
  /** It is saved only once the node is gone on from, which most never are. */
  state: Snapshot | undefined;
}

/** What a tick that is spent counts for, against one that is left. Waiting for a platform is no fault of a route. */
const TIME_WEIGHT = { usual: 0.4, waiting: 0.05 };
/** What a node is put back by, in moves: for each visit to its spot, and before its finer moves are tried. */
const DELAY = { visit: 0.5, finer: 6 };
/** Places and speeds that differ by less than this share of a cell, or of top speed, count as one. */
const GRAIN = 4;
/** Where waiting may help, the same place is another spot after so many moves. */
const MOVES_A_MOMENT = 4;
/** So many entities cost as much as the rest of a tick. */
const ENTITIES_A_TICK = 12;
/** The entities in all saved states together, which bounds the memory whatever the budget. */
const MOST_SAVED = 1_200_000;
const SAVED_BESIDES_ENTITIES = 6;
const STEERING = Button.Left | Button.Right;

/**
 * Looks for buttons, one set a tick, that meet an aim without a death. It plays the real game best first, and leaves
 * it anywhere. A spot counts for less with each visit, so a false hope holds it up only for a while.
 */
export function search(
  player: StateReader,
  aim: Aim,
  budget: Budget,
  style: Style,
  moves: Moves = movesFor(player),
): number[] | undefined {
  const { game, map } = player;
  const moveTicks = moves.usual(player)[0].ticks;
  const queue = new FlatQueue<Node>();
  const spots = new Map<number, { visits: number }>();
  const seen = new Set<number>();
  let saved = 0;

  function enqueue(node: Node): void {
    node.visits = node.spot.visits;
    queue.push(node, node.rank + moveTicks * (DELAY.visit * node.visits + (node.state ? DELAY.finer : 0)));
  }

  function keep(before: Node | undefined, move: Move, stage: number, cost: number): void {
    const { x, y, vx, vy, isStanding } = player;
    const moment = player.isWorthWaiting() ? Math.floor(game.tick / (MOVES_A_MOMENT * moveTicks)) : 0;
    const situation = mix(mix(mix(stage, player.powers), moment), +isStanding);
    let key = mix(mix(situation, player.surroundings), move.buttons & ~STEERING);
    for (const part of [x, y, vx / map.speed, vy / map.speed]) key = mix(key, Math.round(part * GRAIN));
    // What looks the same may differ in a timer, so waiting is always worth a try.
    if (seen.has(key) && !(move.buttons === 0 && vx === 0 && vy === 0 && before?.move.buttons === 0)) return;
    seen.add(key);
    const rank = cost + aim.estimate(stage);
    if (rank === Number.POSITIVE_INFINITY) return;
    const place = mix(mix(mix(situation, Math.floor(x)), Math.floor(y)), Math.sign(vy));
    const spot = spots.get(place) ?? { visits: 0 };
    spots.set(place, spot);
    enqueue({ before, move, stage, isStanding, cost, rank, spot, visits: 0, state: undefined });
  }

  /** Gives the move as far as it was played: it ends with play, and as she lands. */
  function play(move: Move): Move {
    let ticks = 0;
    let wasFalling = false;
    let hasLanded = false;
    while (ticks < move.ticks) {
      player.press(move.buttons);
      ticks++;
      hasLanded ||= wasFalling && player.vy === 0;
      if (player.hasDied || game.phase !== "playing" || (hasLanded && ticks % moves.stride === 0)) break;
      wasFalling = player.vy < -map.speed / 2;
    }
    budget.spend(ticks * (1 + player.entities / ENTITIES_A_TICK));
    return ticks === move.ticks ? move : { buttons: move.buttons, ticks };
  }

  function costOf(from: Node, { buttons, ticks }: Move): number {
    // Beside a boss, to last counts as a gain, so a cheap wait would never end.
    const isWaiting = buttons === 0 && player.isStanding && !player.isNearBoss && player.isWorthWaiting();
    const eachTick =
      (player.isBiding ? 0 : isWaiting ? TIME_WEIGHT.waiting : TIME_WEIGHT.usual) +
      style.danger * player.danger;
    const isLateJump = !from.isStanding && buttons & ~from.move.buttons & Button.Jump && map.flight;
    const isCutShort = from.move.buttons & ~buttons & Button.Jump && map.flight && player.vy > 0;
    const brink = style.brink && style.brink * (isLateJump ? 2 : isCutShort ? 0.5 : player.brink());
    return from.cost + ticks * eachTick + brink + (buttons === from.move.buttons ? 0 : style.change);
  }

  /** Brings the game to a node's state, and saves that. */
  function arrive(node: Node): Snapshot {
    if (node.before) {
      game.restore(node.before.state as Snapshot);
      for (let tick = 0; tick < node.move.ticks; tick++) player.press(node.move.buttons);
      player.look();
    }
    saved += player.entities + SAVED_BESIDES_ENTITIES;
    return game.snapshot();
  }

  player.lookAfresh();
  keep(undefined, { buttons: 0, ticks: 0 }, aim.stageAfter?.(undefined) ?? 0, 0);
  for (let node = queue.pop(); node && !budget.isSpent && saved < MOST_SAVED; node = queue.pop()) {
    if (node.visits < node.spot.visits) {
      enqueue(node);
      continue;
    }
    node.spot.visits++;
    const isFirstVisit = !node.state;
    node.state ??= arrive(node);
    if (isFirstVisit) enqueue(node);
    for (const tried of isFirstVisit ? moves.usual(player) : moves.finer) {
      game.restore(node.state);
      const move = play(tried);
      if (player.hasDied) continue;
      player.look();
      const stage = aim.stageAfter?.(node.stage) ?? 0;
      if (aim.isMet(stage)) return buttonsTo(node, move);
      if (game.phase === "playing") keep(node, move, stage, costOf(node, move));
    }
  }
  return undefined;
}

function buttonsTo(last: Node, move: Move): number[] {
  const moves = [move];
  for (let node: Node | undefined = last; node; node = node.before) moves.push(node.move);
  return moves.reverse().flatMap(({ buttons, ticks }) => Array<number>(ticks).fill(buttons));
}
