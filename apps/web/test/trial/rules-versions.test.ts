import { readFileSync } from "node:fs";
import { decodeReplay, peach, stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { courseOf, courseOfReplay } from "../../src/screens/ways/trial/course.ts";
import { sprint, walk } from "./support.ts";

test("a best run of Peach's rules version 1 is still the best run of its level", () => {
  const stored = JSON.parse(readFileSync(new URL("samples/best-runs-v1.json", import.meta.url), "utf8"));
  const [{ key, replay }] = stored.data;
  const level = peach.parseLevel(decodeReplay(replay).levels[0]);
  expect(courseOf(peach, { level }).key).toBe(key);
});

test("versions that differ only for two players share a course, and others do not", () => {
  const keys = [1, 2].map((rulesVersion) => courseOfReplay(peach, walk(0, { rulesVersion })).key);
  expect(keys).toEqual(Array(2).fill(courseOf(peach, { level: sprint() }).key));
  const [level] = stars.campaign();
  const [older, newer] = [1, 2].map((rulesVersion) => courseOf(stars, { level, rulesVersion }).key);
  expect(older).not.toBe(newer);
});
