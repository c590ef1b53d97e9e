import { readdirSync, readFileSync } from "node:fs";
import { createPlayback, decodeReplay, orchard, verifyReplay } from "@tick-arcade/core";
import { expect, test } from "vitest";

const folder = new URL("samples/", import.meta.url);
const goldens = readdirSync(folder).map((name) => [
  name,
  decodeReplay(readFileSync(new URL(name, folder), "utf8")),
]);

test.each(goldens)("the golden replay %s reaches every hash that it was recorded with", (_, replay) => {
  expect(verifyReplay(orchard, replay)).toEqual({ ok: true, mismatch: undefined, result: replay.result });
});

test.each(orchard.campaign().map(({ title, text }) => [title, text]))(
  "%s is won in one of them, with its three golden pears and no life lost",
  (_, text) => {
    const [, replay] = goldens.find(([name, { levels }]) => name.startsWith("win") && levels[0] === text);
    const playback = createPlayback(orchard, replay);
    playback.seek(playback.length);
    expect(playback.game.status).toMatchObject({ phase: "won", rare: [true, true, true], lives: 9 });
  },
);

test("between them they show every kind, power and event", () => {
  const seen = new Set();
  for (const [, replay] of goldens) {
    const playback = createPlayback(orchard, replay);
    const { game } = playback;
    do {
      for (const { type } of game.events) seen.add(type);
      if (game.tick % 10 > 0) continue;
      for (const name of [...game.entities().map(({ kind }) => kind), ...game.status.powers]) seen.add(name);
    } while (playback.step());
  }
  const powers = orchard.powers.filter(({ hidden }) => !hidden).map(({ name }) => name);
  const all = [...orchard.prefabs.map(({ kind }) => kind), ...powers, ...orchard.events, "die", "game-over"];
  expect(all.filter((name) => !seen.has(name))).toEqual([]);
});

test("a tenth more of any number fails one of them", { tags: "full" }, () => {
  const isNoticed = (name, { default: value, scale }) => {
    const more = scale === undefined ? Math.ceil(value / 10) : Math.max(value / 10, 1 / scale);
    return goldens.some(
      ([, replay]) =>
        !(name in replay.rules) &&
        !verifyReplay(orchard, { ...replay, rules: { ...replay.rules, [name]: value + more } }).ok,
    );
  };
  const numbers = Object.entries(orchard.rules).filter(([, { range }]) => range);
  expect(numbers.filter((rule) => !isNoticed(...rule)).map(([name]) => name)).toEqual([]);
});
