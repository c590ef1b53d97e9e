import { prove } from "@tick-arcade/bots";
import { pacmen } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { winAgain } from "../../src/screens/editor/proving/last-win.ts";
import { mazeText } from "./support.ts";

test("the last win is no proof of a maze whose doors open at random", () => {
  const text = mazeText("a%D*");
  const win = prove(pacmen, pacmen.parseLevel(text));
  expect(winAgain(pacmen, text, undefined, win)).toMatchObject({ verdict: "beatable" });
  expect(winAgain(pacmen, text, { doorOrder: "random" }, win)).toBeUndefined();
});
