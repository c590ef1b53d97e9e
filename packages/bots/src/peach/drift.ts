import type { Point } from "@tick-arcade/core";
import type { GoodieBlock, MoveGraph } from "./move-graph.ts";
import type { Pose, Probe } from "./probe.ts";

/** A goodie at the end of a tick. Nothing but solids steers it, so its whole future follows from this. */
export interface Drift extends Point {
  /** Itself a tick later. Every path ends in a loop. */
  next: Drift;
}

/** The paths that a level's goodies take if nobody collects them. Paths that meet share their rest. */
export interface Drifts {
  /** A block's goodie at the end of the tick that lets it out. */
  outOf(block: GoodieBlock): Drift;
  /** The place of a live goodie on a path that `outOf` has given. */
  find(goodie: Point & { readonly facing: number }): Drift | undefined;
}

/** Off the map, where Peach meets nothing. */
const AWAY: Pose = { x: -64, y: -64, rise: 0 };

const keyOf = ({ x, y, facing }: Point & { facing: number }) => (y << 11) | (x << 1) | (facing > 0 ? 1 : 0);

/** Learns each path, when first asked for, by opening the block in the probe and watching. */
export function traceDrifts(probe: Probe, { poses }: MoveGraph): Drifts {
  const known = new Map<number, Drift>();
  const { game } = probe;

  function follow(id: number): Drift {
    const path: Drift[] = [];
    for (;;) {
      const view = game.entities().find((entity) => entity.id === id);
      if (!view) throw new Error("a goodie vanished although nobody collected it");
      const met = known.get(keyOf(view));
      const drift = met ?? ({ x: view.x, y: view.y } as Drift);
      const last = path.at(-1);
      if (last) last.next = drift;
      path.push(drift);
      if (met) return path[0];
      known.set(keyOf(view), drift);
      probe.move(AWAY, 0, false);
    }
  }

  return {
    outOf({ column, row, bonks: [{ from, buttons }] }) {
      probe.move(poses[from], buttons, false);
      // One move can open two blocks, with the head and with the side. Ids follow the order of events.
      const appeared = game.events.filter(({ type }) => type === "powerup-appears");
      const { size } = game.tiles;
      const place = appeared.findIndex(({ x, y }) => x === column * size && y === (row + 1) * size);
      const first = follow(game.entities().slice(-appeared.length)[place].id);
      probe.reset();
      return first;
    },
    find: (goodie) => known.get(keyOf(goodie)),
  };
}

/** A path's drifts in order, each once. */
export function pathFrom(first: Drift): Drift[] {
  const path = new Set<Drift>();
  for (let drift = first; !path.has(drift); drift = drift.next) path.add(drift);
  return [...path];
}
