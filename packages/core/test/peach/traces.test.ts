import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Button, createGame, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";

const folder = join(import.meta.dirname, "traces");
const KEYS = { L: Button.Left, R: Button.Right, U: Button.Jump, F: Button.Fire, ".": 0 };
const LETTERS = { star: "S", jump: "J", fire: "F" };
const ENDS = { running: "playing", died: "life-lost", flag: "level-complete", mario: "won" };

const actorsOf = (game) =>
  game
    .entities()
    .filter(({ kind }) => !["peach", "flag", "mario"].includes(kind))
    .sort((a, b) => (a.kind === b.kind ? a.x - b.x || a.y - b.y : a.kind < b.kind ? -1 : 1))
    .map(({ kind, x, y }) => [kind, x, y]);

test.each(readdirSync(folder))("reproduces %s", (file) => {
  const trace = JSON.parse(readFileSync(join(folder, file), "utf8"));
  const level = peach.parseLevel(trace.level.join("\n"));
  const rules = { starTicks: 150, enemyFacing: trace.enemyFacing };
  const game = createGame(peach, { levels: [level, level], rules });
  const actors = {};
  const ticks = [...trace.keys].map((key) => {
    game.step({ buttons: KEYS[key] });
    const { tick, score, powers } = game.status;
    const [{ x, y }] = game.entities();
    if (tick in trace.actors) actors[tick] = actorsOf(game);
    return [x, y, score, powers.map((name) => LETTERS[name]).join("")];
  });
  expect({ ticks, actors, phase: game.phase }).toEqual({
    ticks: trace.ticks,
    actors: trace.actors,
    phase: ENDS[trace.end],
  });
});
