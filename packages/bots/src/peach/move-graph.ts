import { Button, type Game } from "@tick-arcade/core";
import { type Choices, type Move, STEERING } from "./choices.ts";
import type { Moves } from "./distances.ts";
import type { Pose } from "./probe.ts";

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

/**
 * Every pose that Peach could be in, were there no enemies and jump power to take or leave at will. A node has
 * a move for each of `STEERING`, and then, if she can jump there, one for each with Jump.
 */
export interface MoveGraph {
  /** By node. Node 0 is the start. */
  readonly poses: readonly Pose[];
  /** The moves without jump power. */
  readonly low: Moves;
  /** The moves with it. */
  readonly high: Moves;
  /** The nodes at which she touches a goal. Their moves lead back to them. */
  readonly goals: ReadonlySet<number>;
  /** The nearest to the start come first. */
  readonly blocks: readonly GoodieBlock[];
  nodeAt(x: number, y: number, rise: number): number | undefined;
}

/** Where a tick with these buttons leads from a node. They must not hold both Left and Right. */
export function nodeAfter({ starts, targets }: Moves, node: number, buttons: number): number {
  const way = buttons & Button.Right ? 1 : buttons & Button.Left ? 2 : 0;
  return targets[(buttons & Button.Jump ? starts[node + 1] - STEERING.length : starts[node]) + way];
}

/** Slow speeds and long jumps can make millions of poses. Past this many, the level goes without a graph. */
const MOST_POSES = 600_000;

const keyOf = (x: number, y: number, rise: number) => (rise << 20) ^ (y << 10) ^ x;

/** Follows every choice from every pose that the start of a fresh game leads to. */
export function exploreMoves(game: Game, choicesAt: (pose: Pose) => Choices): MoveGraph | undefined {
  const [{ x, y }] = game.entities();
  const found = new Findings(game.tiles.size);
  // A view holds floats, which would make every pose hold them.
  found.nodeOf(x | 0, y | 0, 0);
  while (found.hasMore()) {
    if (found.poses.length > MOST_POSES) return undefined;
    found.visitNext(choicesAt);
  }
  const { poses, nodes, goals, blocks, starts, low, high } = found;
  const shared = new Int32Array(starts);
  return {
    poses,
    low: { starts: shared, targets: new Int32Array(low) },
    high: { starts: shared, targets: new Int32Array(high) },
    goals,
    blocks: [...blocks.values()],
    nodeAt: (atX, atY, rise) => nodes.get(keyOf(atX, atY, rise)),
  };
}

/** A graph in the making. Its nodes get their moves in order. */
class Findings {
  readonly poses: Pose[] = [];
  readonly nodes = new Map<number, number>();
  readonly goals = new Set<number>();
  readonly blocks = new Map<number, GoodieBlock>();
  readonly starts = [0];
  readonly low: number[] = [];
  readonly high: number[] = [];
  private readonly cellSize: number;

  constructor(cellSize: number) {
    this.cellSize = cellSize;
  }

  nodeOf(x: number, y: number, rise: number): number {
    const key = keyOf(x, y, rise);
    let node = this.nodes.get(key);
    if (node === undefined) {
      node = this.poses.push({ x, y, rise }) - 1;
      this.nodes.set(key, node);
    }
    return node;
  }

  hasMore(): boolean {
    return this.starts.length <= this.poses.length;
  }

  visitNext(choicesAt: (pose: Pose) => Choices): void {
    const node = this.starts.length - 1;
    if (this.goals.has(node)) for (const moves of [this.low, this.high]) moves.push(node, node, node);
    else this.branch(node, choicesAt(this.poses[node]));
    this.starts.push(this.low.length);
  }

  private branch(from: number, { low, high }: Choices): void {
    for (let way = 0; way < low.length; way++) {
      const to = this.follow(from, low[way]);
      this.low.push(to);
      this.high.push(high[way] === low[way] ? to : this.follow(from, high[way]));
      if (low[way].goodies) this.noteBonk(from, low[way], to);
    }
  }

  private follow(from: number, { dx, dy, rise, meetsGoal }: Move): number {
    const { x, y } = this.poses[from];
    const to = this.nodeOf(x + dx, y + dy, rise);
    if (meetsGoal) this.goals.add(to);
    return to;
  }

  private noteBonk(from: number, { buttons, goodies = [] }: Move, to: number): void {
    const { blocks, cellSize } = this;
    for (const { kind, x, y } of goodies) {
      const key = keyOf(x, y, 0);
      const block = blocks.get(key) ?? {
        goodie: kind,
        column: x / cellSize,
        row: y / cellSize - 1,
        bonks: [],
      };
      block.bonks.push({ from, buttons, to });
      blocks.set(key, block);
    }
  }
}
