import { Button, manualOf } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { both, bothUntil, hamsters, sisters } from "./pair.ts";

const { Retry, Right } = Button;
const noticeOf = (game) => manualOf(game).notice(game.status);

test.each([
  [Retry, 0, "P2"],
  [0, Retry, "P1"],
])("Retry says whom it waits for, until the wait is over", (first, second, awaited) => {
  const game = hamsters(["a   *"]);
  expect(noticeOf(game)).toBeUndefined();
  both(game, first, second, 100);
  expect(noticeOf(game)).toBe(`Waiting for ${awaited} to press Retry`);
  both(game, 0, 0, 30);
  expect(noticeOf(game)).toBeUndefined();
});

test("the notice goes when the other joins in", () => {
  const game = hamsters(["a   *"]);
  both(game, Retry, 0);
  bothUntil(game, "retry", 0, Retry);
  expect(noticeOf(game)).toBeUndefined();
});

test("a player is told to help up one who is down", () => {
  const game = sisters(["@     G   I F"]);
  bothUntil(game, "down", 0, Right);
  expect(noticeOf(game)).toBe("P1, touch P2 to help them up");
});
