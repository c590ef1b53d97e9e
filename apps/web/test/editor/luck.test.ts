import { prove } from "@tick-arcade/bots";
import { pacmen, runOf } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { winAgain } from "../../src/screens/editor/proving/last-win.ts";
import { mazeText } from "./support.ts";

test("the last win is no proof of a maze whose doors open at random", () => {
  const text = mazeText("a%D*");
  const win = prove(pacmen, pacmen.parseLevel(text));
  expect(
    winAgain(pacmen, runOf(pacmen, { levels: [pacmen.parseLevel(text)], rules: undefined }), win),
  ).toMatchObject({ verdict: "beatable" });
  expect(
    winAgain(
      pacmen,
      runOf(pacmen, { levels: [pacmen.parseLevel(text)], rules: { doorOrder: "random" } }),
      win,
    ),
  ).toBeUndefined();
});
