import type { Budget } from "../budget.ts";
import { Flood } from "./flood.ts";
import { type Maze, NO_CELL, WAYS } from "./maze.ts";
import { Network, UNLIMITED } from "./network.ts";
import { farthestRun } from "./pace.ts";

/** Looking at so many edges or cells costs about as much as a tick. */
const WORK_A_TICK = 20;

/**
 * A cookie that some order of the doors keeps from the player, or undefined if there is none or the budget ends.
 *
 * He is locked into a set of rooms if every key in it can open a door that leads no further: that is, if its keys,
 * the doors round it and those that he breaks number no more than all the doors. That sum is the size of a cut in
 * a network of rooms, so the least cut between him and each cookie decides it for every order at once.
 */
export function findLockout(maze: Maze, breaksDoors: boolean, budget: Budget): number | undefined {
  const doors = maze.find("door").length;
  const { network, nodeOf, sink } = networkOf(maze, breaksDoors, budget);
  const source = nodeOf(maze.here());
  /** Pushes on from a flow, until no more gets through or it is past the number of doors. */
  const flowTo = (sinks: readonly number[], from: number) => {
    let flow = from;
    while (flow <= doors && budget.spend(network.room.length / WORK_A_TICK) && network.push(source, sinks))
      flow++;
    return flow;
  };
  const keys = flowTo([sink], 0);
  const roomLeft = network.room;
  const seen = new Set([source]);
  for (const cookie of maze.find("cookie")) {
    const room = nodeOf(cookie);
    if (seen.has(room)) continue;
    seen.add(room);
    network.room = [...roomLeft];
    const cut = flowTo([sink, room], keys);
    if (budget.isSpent) break;
    if (cut <= doors) return cookie;
  }
  return undefined;
}

/** A room is a node, and a door is two with a unit edge between. Each key, and each broken door, drains a unit. */
function networkOf(maze: Maze, breaksDoors: boolean, budget: Budget) {
  const network = new Network();
  const sink = network.addNode();
  const flood = new Flood(maze);
  const isDoor = (cell: number) => maze.tileAt(cell) === "door";
  const nodes = new Map<number, number>();
  function nodeOf(cell: number): number {
    const known = nodes.get(cell);
    if (known !== undefined) return known;
    const node = network.addNode();
    nodes.set(cell, node);
    if (isDoor(cell)) return node;
    flood.run(cell, (next) => {
      if (isDoor(next)) return "around";
      nodes.set(next, node);
      return "through";
    });
    return node;
  }

  for (const key of maze.find("key")) network.addEdge(nodeOf(key), sink, 1);
  const broken = new Map<number, number>();
  for (const door of maze.find("door")) {
    const [opened, smashed] = [network.addNode(), network.addNode()];
    network.addEdge(nodeOf(door), opened, 1);
    network.addEdge(smashed, opened, UNLIMITED);
    network.addEdge(smashed, sink, 1);
    broken.set(door, smashed);
    for (let way = 0; way < WAYS.length; way++) {
      const next = maze.beside(door, way);
      if (next === NO_CELL) continue;
      network.addEdge(opened, nodeOf(next), UNLIMITED);
      if (!isDoor(next)) network.addEdge(nodeOf(next), nodeOf(door), UNLIMITED);
    }
  }

  const { superTicks } = maze.pace;
  const range = farthestRun(maze.pace, superTicks, superTicks) / maze.side + 1;
  for (const gift of breaksDoors ? maze.find("super-gift") : []) {
    if (!budget.spend(flood.size / WORK_A_TICK)) break;
    const room = nodeOf(gift);
    flood.run(gift, (cell, steps) => {
      if (steps > range) return "end";
      if (isDoor(cell)) network.addEdge(room, broken.get(cell) as number, UNLIMITED);
      return "through";
    });
  }
  return { network, nodeOf, sink };
}
