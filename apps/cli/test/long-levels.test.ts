import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pacmen } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { json, ROOT, scratch } from "./support/arcade.ts";
import { CORRIDOR, STROLL } from "./support/levels.ts";

const MINUTE = 60 * pacmen.ticksPerSecond;

/** An untimed maze of one winding corridor, with a cookie at its far end alone. */
function winding(side) {
  const rows = Array.from({ length: side }, (_, row) => {
    const cells = Array(side).fill("#");
    if (row % 2 === 1) cells.fill(" ", 1, side - 1);
    else if (row > 0 && row < side - 1) cells[row % 4 === 2 ? side - 2 : 1] = " ";
    return cells;
  });
  rows[1][1] = "a";
  rows[side - 2][side % 4 === 1 ? 1 : side - 2] = "*";
  return `${side} ${side} 0\n${rows.map((cells) => cells.join("")).join("\n")}\n`;
}

async function triesOf(options, maze) {
  const folder = scratch({ "a.txt": maze });
  await json(`measure pacmen --levels a.txt --tries 1 --out a.json ${options}`, folder);
  return JSON.parse(readFileSync(join(folder, "a.json"), "utf8")).levels[0].tries;
}

test("a try of a long maze goes on past three minutes, and wins", async () => {
  const [[outcome, ticks]] = await triesOf("--bot human", winding(37));
  expect(outcome).toBe("won");
  expect(ticks).toBeGreaterThan(3 * MINUTE);
});

test("a try that gets nowhere is stopped after three minutes, and --max-ticks is exact", async () => {
  expect(await triesOf("--bot idle", CORRIDOR)).toEqual([["stopped", 3 * MINUTE, 0, 2, 2]]);
  expect((await triesOf("--bot expert --max-ticks 100", winding(9)))[0].slice(0, 2)).toEqual([
    "stopped",
    100,
  ]);
});

test("a game of sim goes on past an hour while it gets further", { tags: "full" }, async () => {
  const folder = scratch({ "a.txt": winding(201) });
  const { games } = await json("sim pacmen --levels a.txt --bot expert --games 1", folder);
  expect(games[0].phase).toBe("won");
  expect(games[0].ticks).toBeGreaterThan(60 * MINUTE);
});

test("a death by a tile is reported with the tile's name", async () => {
  const folder = scratch({ "cave.txt": "#@  o#\n#^^^^#\n######\n" });
  const firefly = join(ROOT, "docs/examples/firefly.js");
  const { summary } = await json(
    ["sim", firefly, ..."--levels cave.txt --bot idle --games 1".split(" ")],
    folder,
  );
  expect(summary.deaths.causes.map(({ cause }) => cause)).toEqual(["thorns"]);
});

test("a system that hurts and names no cause is reported with the tile where it did", async () => {
  const mod = `import { peach } from "@tick-arcade/core";
import { hurt } from "@tick-arcade/core/engine";
export default { ...peach, systems: [(world) => world.tick === 4 && hurt(world), ...peach.systems] };`;
  const folder = scratch({ "a.txt": STROLL, "mod.mjs": mod });
  const { summary } = await json("sim mod.mjs --levels a.txt --bot idle --games 1 --max-ticks 9", folder);
  expect(summary.deaths.causes.map(({ cause }) => cause)).toEqual(["something on block"]);
});
