import { readdirSync, readFileSync } from "node:fs";
import { decodeReplay, orchard, verifyReplay } from "@tick-arcade/core";
import { expect, test } from "vitest";

const folder = new URL("samples/", import.meta.url);
const goldens = readdirSync(folder).map((name) => [
  name,
  decodeReplay(readFileSync(new URL(name, folder), "utf8")),
]);

test.each(goldens)("the golden replay %s reaches every hash that it was recorded with", (_, replay) => {
  expect(verifyReplay(orchard, replay)).toEqual({ ok: true, mismatch: undefined, result: replay.result });
});

test("each shipped level is won in one of them", () => {
  const won = goldens.flatMap(([, { result, levels }]) => (result.phase === "won" ? levels : []));
  expect(orchard.campaign().filter(({ text }) => !won.includes(text))).toEqual([]);
});
