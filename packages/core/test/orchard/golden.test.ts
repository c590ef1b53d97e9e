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
    const [, replay] = goldens.find(([, { levels }]) => levels[0] === text);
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
