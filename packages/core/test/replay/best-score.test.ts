import { Button, createGame, createRecorder, resumeRecorder, stars } from "@tick-arcade/core";
import { expect, test } from "vitest";

test("a recorder's best score is that of the steps it holds, after a rewind and when resumed", () => {
  const recorder = createRecorder(createGame(stars, { seed: 1 }));
  const { game } = recorder;
  const scores = [0];
  while (game.phase === "playing" && recorder.steps < 20_000) {
    recorder.step({ buttons: recorder.steps % 240 < 120 ? Button.Left : Button.Right });
    scores.push(game.score);
  }
  expect(Math.max(...scores)).toBeGreaterThan(game.score);
  const resumed = resumeRecorder(stars, recorder.toReplay());
  while (recorder.steps > 0) {
    const best = Math.max(...scores.slice(0, recorder.steps + 1));
    expect([recorder.bestScore, resumed.bestScore]).toEqual([best, best]);
    for (const each of [recorder, resumed]) each.rewind(137);
  }
  expect(recorder.bestScore).toBe(0);
});
