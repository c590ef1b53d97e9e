import { Button, type GameEvent } from "@tick-arcade/core";
import type { Pose, Probe } from "./probe.ts";

/** For each node, the nodes that one tick can lead to. */
export type Moves = readonly (readonly number[])[];

/** A move that opens a goodie block. */
export interface Bonk {
  readonly from: number;
  readonly buttons: number;
  readonly to: number;
}

/** A goodie block that some move opens. Its row counts from the bottom. */
export interface GoodieBlock {
  readonly goodie: string;
  readonly column: number;
  readonly row: number;
  readonly bonks: Bonk[];
}

/** Every pose that Peach could be in, were there no enemies and jump power to take or leave at will. */
export interface MoveGraph {
  /** By node. Node 0 is the start. */
  readonly poses: readonly Pose[];
  /** The moves without jump power. */
  readonly low: Moves;
  /** The moves with it. */
  readonly high: Moves;
  /** The nodes at which she touches a flag or Mario. No move leaves them. */
  readonly goals: ReadonlySet<number>;
  /** The nearest to the start come first. */
  readonly blocks: readonly GoodieBlock[];
  nodeAt(x: number, y: number, rise: number): number | undefined;
}

/** The three ways to steer. Left and Right together are the same as neither. */
export const STEERING = [0, Button.Right, Button.Left] as const;

const keyOf = (x: number, y: number, rise: number) => (rise << 20) | (y << 10) | x;

/** Tries every button from every pose that the start leads to. */
export function exploreMoves(probe: Probe): MoveGraph {
  const { game } = probe;
  const poses: Pose[] = [];
  const nodes = new Map<number, number>();
  const goals = new Set<number>();
  const blocks = new Map<number, GoodieBlock>();
  let jumped = false;

  function nodeOf(pose: Pose): number {
    const key = keyOf(pose.x, pose.y, pose.rise);
    let node = nodes.get(key);
    if (node === undefined) {
      node = poses.push(pose) - 1;
      nodes.set(key, node);
    }
    return node;
  }

  /** A goodie appears on top of its block. */
  function blockUnder({ kind, x, y }: GameEvent): GoodieBlock {
    const { size } = game.tiles;
    const key = keyOf(x, y, 0);
    const block = blocks.get(key) ?? { goodie: kind, column: x / size, row: y / size - 1, bonks: [] };
    blocks.set(key, block);
    return block;
  }

  function follow(from: number, buttons: number, high: boolean): number {
    const to = nodeOf(probe.move(poses[from], buttons, high));
    let opened = false;
    jumped = false;
    for (const event of game.events) {
      if (event.type === "jump") jumped = true;
      else if (event.type === "goal") goals.add(to);
      else if (event.type === "powerup-appears") {
        opened = true;
        if (!high) blockUnder(event).bonks.push({ from, buttons, to });
      }
    }
    if (opened) probe.reset();
    return to;
  }

  const [{ x, y }] = game.entities();
  nodeOf({ x, y, rise: 0 });
  const low: number[][] = [];
  const high: number[][] = [];
  for (let node = 0; node < poses.length; node++) {
    const lows: number[] = [];
    const highs: number[] = [];
    for (const steer of goals.has(node) ? [] : STEERING) {
      const leap = follow(node, steer | Button.Jump, false);
      lows.push(leap);
      // Where Jump does nothing, neither does jump power.
      if (!jumped) highs.push(leap);
      else {
        const walk = follow(node, steer, false);
        lows.push(walk);
        highs.push(walk, follow(node, steer | Button.Jump, true));
      }
    }
    low.push(lows);
    high.push(highs);
  }
  const nodeAt = (atX: number, atY: number, rise: number) => nodes.get(keyOf(atX, atY, rise));
  return { poses, low, high, goals, blocks: [...blocks.values()], nodeAt };
}
