import { decodeReplay, pacmen, resumeRecorder } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { recentRuns, runToContinue } from "../../src/storage/runs.ts";
import { enterScore, highScores } from "../../src/storage/scores.ts";
import { result, run, stored, storeSample } from "./support.ts";

test("version 3 of a saved run continues, and says who has each seat", () => {
  storeSample("runs:pacmen", "runs-v3.json");
  const { replay, seats } = runToContinue("pacmen");
  expect(resumeRecorder(pacmen, decodeReplay(replay)).game.options.players).toBe(2);
  expect(seats).toEqual({
    partner: "gamepad",
    pads: { first: [{ index: 0, model: "One" }], second: { index: 1, model: "Two" } },
  });
});

test("a run of version 2 keeps the bot as partner if it had it", () => {
  const data = [run("a", { marks: ["rewind"] }), run("b", { marks: ["partner"] })];
  stored["tick-arcade:runs:peach"] = JSON.stringify({ version: 2, data });
  expect(recentRuns("peach")).toEqual([{ ...data[1], seats: { partner: "bot" } }, data[0]]);
});

test("a name goes on both rows of its run, and on no other", () => {
  enterScore(result("b", 1));
  enterScore(result("a", 50, { name: "" }));
  enterScore(result("a", 60, { name: "", marks: ["rewind"] }));
  enterScore(result("a", 55, { name: "Ada", marks: ["rewind"] }));
  expect(highScores("peach").map(({ name }) => name)).toEqual(["Ada", "Ada", "b"]);
});
