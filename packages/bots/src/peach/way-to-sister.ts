import { type Field, NEVER, spreadFrom } from "./distances.ts";
import type { Mobility } from "./level-map.ts";
import { nodeAfter } from "./move-graph.ts";
import type { StateReader } from "./state-reader.ts";

/** The way to a sister. */
export interface Approach {
  /** Ticks to her, or else to the nearest place that can be reached. */
  readonly field: Field;
  readonly canMeet: boolean;
}

/** Finds the way from one sister to the other: to her very place, or to any that `touches` her. */
export type WayToSister = (reader: StateReader, sister: StateReader, touches: boolean) => Approach;

/** A `WayToSister` that keeps its last answer while that holds. */
export function createWayToSister(): WayToSister {
  let last: (Approach & { mobility: Mobility; target: number; touches: boolean }) | undefined;
  return (reader, sister, touches) => {
    const { mobility, node } = reader;
    // In the middle of a jump, where she would land says little of where she is going.
    const target = touches ? landingOf(sister) : sister.node;
    if (
      last?.mobility !== mobility ||
      last.target !== target ||
      last.touches !== touches ||
      last.field[node] === NEVER
    ) {
      last = { ...approach(reader, target, touches), mobility, target, touches };
    }
    return last;
  };
}

function approach({ levelMap, mobility, node }: StateReader, target: number, touches: boolean): Approach {
  const { poses, goals } = levelMap.graph;
  const field = spreadFrom(mobility.back, touches ? levelMap.nodesTouching(poses[target]) : [target]);
  if (field[node] !== NEVER) return { field, canMeet: true };
  const reach = spreadFrom(mobility.moves, [node]);
  const gap = (at: number) =>
    Math.abs(poses[at].x - poses[target].x) + Math.abs(poses[at].y - poses[target].y);
  let nearest: number | undefined;
  for (let at = 0; at < reach.length; at++) {
    if (reach[at] === NEVER || idleFrom(mobility, at) !== at || goals.has(at)) continue;
    if (nearest === undefined || gap(at) < gap(nearest)) nearest = at;
  }
  return { field: spreadFrom(mobility.back, [nearest ?? node]), canMeet: false };
}

/** Where a sister comes to stand if she lets go of the buttons. */
function landingOf({ mobility, node, levelMap }: StateReader): number {
  let at = node;
  // In a mod she may never come to rest.
  for (let left = levelMap.graph.poses.length; left > 0 && idleFrom(mobility, at) !== at; left--)
    at = idleFrom(mobility, at);
  return at;
}

const idleFrom = ({ moves }: Mobility, node: number) => nodeAfter(moves, node, 0);
