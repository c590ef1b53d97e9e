import { createGame, peach } from "@tick-arcade/core";
import { extendGame } from "@tick-arcade/core/engine";
import { expect, test } from "vitest";
import { planChase } from "../../dist/peach/chase.js";
import { NEVER, spreadFrom, targetsFrom } from "../../dist/peach/distances.js";
import { levelMapOf } from "../../dist/peach/level-map.js";
import { drawLevel, drawRoom } from "../support/peach-levels.mjs";

/** It changes nothing, but the bots cannot know that, and so play every move of it. */
const modded = extendGame(peach, { name: "idle", systems: [{ name: "idle", before: "lives", run() {} }] });

function graphOf(definition, level, rules) {
  const { nodeAt, ...graph } = levelMapOf(createGame(definition, { levels: [level], rules })).graph;
  return JSON.stringify({ ...graph, goals: [...graph.goals] });
}

test("moves that are shared between levels are those that playing each one gives, as the rules change", () => {
  const levels = [drawRoom("   ^  #  ", "         ", "@ I #   F"), drawRoom(" ## * ", "     F", "#  @ #")];
  for (const rules of [{}, { riseTicks: 5 }, { runSpeed: 2, fallSpeed: 6 }, {}]) {
    for (const level of levels) expect(graphOf(peach, level, rules)).toBe(graphOf(modded, level, rules));
  }
});

test("a loose goodie is chased exactly, even from where its block's bump does not lead", () => {
  const ledge = ["@        ", ...Array(7).fill("##       ")];
  const level = drawLevel(...ledge, "##   *   ", "##       ", "##      F");
  const game = createGame(peach, { levels: [level] });
  const levelMap = levelMapOf(game);
  const { graph, low } = levelMap;
  const [block] = graph.blocks;
  const afterBump = spreadFrom(
    low.moves,
    block.bonks.map(({ to }) => to),
  );
  expect(afterBump[0]).toBe(NEVER);

  const chase = planChase({ ...levelMap, ...low }, "star", new Uint16Array(graph.poses.length));
  const opened = { nameAt: () => "block" };
  const drift = levelMap.drifts.outOf(block);
  const touching = new Set(levelMap.nodesTouching(drift));
  const afterMove = (node) => (touching.has(node) ? 0 : chase(node, opened, [drift.next]));
  const nodes = [...graph.poses.keys()];
  expect(nodes.map((node) => chase(node, opened, [drift]))).toEqual(
    nodes.map((node) => Math.min(1 + Math.min(...targetsFrom(low.moves, node).map(afterMove)), NEVER)),
  );
  expect(chase(0, opened, [drift])).toBeLessThan(100);
});
