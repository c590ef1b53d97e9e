import { join } from "node:path";
import { pacmen } from "@tick-arcade/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { Discovery } from "../src/check/discover.ts";
import { judge } from "../src/check/judge.ts";
import { arcade, scratch } from "./support/arcade.ts";
import { CORRIDOR } from "./support/levels.ts";

test("a level is parsed once on its way to the prover", async () => {
  const definition = { ...pacmen, parseLevel: vi.fn(pacmen.parseLevel) };
  const { subjects } = new Discovery([join(scratch({ "a.txt": CORRIDOR }), "a.txt")], definition, {});
  const prove = vi.fn(async () => ({ verdict: "beatable", ticks: 1 }));
  await judge(subjects[0], { prove, replayPath: () => undefined });
  expect(prove).toHaveBeenCalledWith(subjects[0], definition, CORRIDOR);
  expect(definition.parseLevel).toHaveBeenCalledOnce();
});

test("a map is parsed once, alone, in a folder or in a playlist", async () => {
  const folder = scratch({ "a.txt": CORRIDOR, "listed/Playlist.txt": "1\nBoard1.txt\n" });
  for (const out of ["plain", "listed"]) await arcade(`convert a.txt --out ${out}/Board1.tmj`, folder);
  const parse = vi.spyOn(JSON, "parse");
  onTestFinished(() => parse.mockRestore());
  for (const given of [undefined, pacmen]) {
    for (const path of ["plain/Board1.tmj", "plain", "listed"]) {
      parse.mockClear();
      expect(new Discovery([join(folder, path)], given, {}).subjects).toMatchObject([{ text: CORRIDOR }]);
      expect(
        parse.mock.calls.filter(([text]) => text.includes("orthogonal")),
        path,
      ).toHaveLength(1);
    }
  }
});
