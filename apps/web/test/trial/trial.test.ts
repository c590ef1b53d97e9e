import { readFileSync } from "node:fs";
import {
  Button,
  createGame,
  createRecorder,
  decodeReplay,
  encodeReplay,
  pacmen,
  peach,
} from "@tick-arcade/core";
import { expect, test } from "vitest";
import { presentations } from "../../src/games/index.ts";
import { listGames } from "../../src/screens/catalog.ts";
import { challengeFile, challengeInFile, writeChallenge } from "../../src/screens/links/challenge.ts";
import { writeCode } from "../../src/screens/links/code.ts";
import { fastestBotTicks } from "../../src/screens/ways/trial/bot-time.ts";
import { readChallenge } from "../../src/screens/ways/trial/challenge.ts";
import { bestRunOf, courseOf, courseOfReplay, raceTime } from "../../src/screens/ways/trial/course.ts";
import { ghostOf } from "../../src/screens/ways/trial/ghost.ts";
import { medalOf } from "../../src/screens/ways/trial/medals.ts";
import { readBackup, restoreBackup, writeBackup } from "../../src/storage/backup.ts";
import { bestRunsOf, keepIfBest } from "../../src/storage/best-runs.ts";
import { corridor, peachLevel } from "../play/drawn-levels.ts";
import { eraseStorage, stored } from "../storage/support.ts";
import { sprint, walk } from "./support.ts";

listGames(presentations);

const sample = (file) => readFileSync(new URL(`samples/${file}`, import.meta.url), "utf8").trim();
const open = async (replay, name = "Ana") => readChallenge(await writeChallenge(name, replay));
const best = (key, ticks, more = {}) => ({ game: "peach", key, title: key, ticks, replay: "", ...more });

test("a course is its level, rules and seed, however it was reached", () => {
  const key = (options) => courseOf(peach, { level: sprint(), ...options }).key;
  expect(courseOfReplay(peach, walk()).key).toBe(key({ title: "Any", rules: { riseTicks: 8 } }));
  const others = [{}, { seed: 2 }, { rules: { riseTicks: 9 } }, { level: peachLevel("@ F") }].map(key);
  expect(new Set(others).size).toBe(4);
});

test("times read as seconds, with minutes from one minute on", () => {
  expect([1, 153, 1200, 1301].map((ticks) => raceTime(ticks, peach))).toEqual([
    "0.05",
    "7.65",
    "1:00.00",
    "1:05.05",
  ]);
});

test("medals go to times within 15%, 50% and 100% of the fastest bot's", () => {
  const names = [90, 115, 116, 150, 151, 200, 201].map((ticks) => medalOf(ticks, 100)?.name);
  expect(names).toEqual(["Gold", "Gold", "Silver", "Silver", "Bronze", "Bronze", undefined]);
  expect(medalOf(1, undefined)).toBeUndefined();
});

test("the bots' time is that of a straight walk, follows the rules, and is none where no one can win", () => {
  const timeOf = (game, options) => fastestBotTicks(game, courseOf(game, options).run);
  expect(timeOf(peach, { level: sprint() })).toBe(walk().result.ticks);
  expect(timeOf(peach, { level: peachLevel("   ###", "@  #F#") })).toBeUndefined();
  const inMaze = (playerSpeed) => timeOf(pacmen, { level: corridor(), rules: { playerSpeed } });
  expect(inMaze(4)).toBeLessThan(inMaze(2));
});

test("a ghost is where its run was at that tick, after a retry too, and waits at the goal", () => {
  const ghost = ghostOf(peach, walk());
  const game = createGame(peach, { levels: [sprint()] });
  const places = [game.entities()[0].x];
  while (game.phase === "playing") {
    game.step({ buttons: Button.Right });
    places.push(game.entities()[0].x);
  }
  for (const tick of [0, 1, 2, 7, 3, 0]) {
    const { game: shown, next } = ghost(tick);
    expect([shown.entities()[0].x, next[0].x]).toEqual(places.slice(tick, tick + 2));
  }
  expect(ghost(999).game.entities()[0].x).toBe(places.at(-1));
});

test("only a faster run replaces a best run, and a backup keeps the faster of each", () => {
  for (const run of [
    best("a", 50, { botTicks: 40 }),
    best("a", 60),
    best("b", 30),
    best("a", 45, { botTicks: 9 }),
  ])
    keepIfBest(run);
  const backup = writeBackup();
  eraseStorage();
  for (const run of [best("a", 70), best("b", 20)]) keepIfBest(run);
  expect(restoreBackup(readBackup(backup))).toEqual({});
  const kept = bestRunsOf("peach").map(({ key, ticks, botTicks }) => [key, ticks, botTicks]);
  expect(kept.sort()).toEqual([
    ["a", 45, 40],
    ["b", 20, undefined],
  ]);
});

test("best runs of version 1 open, and still belong to their course", () => {
  stored.setItem("tick-arcade:best-runs", sample("best-runs-v1.json"));
  expect(bestRunOf(courseOf(peach, { level: sprint() }))).toMatchObject({
    title: "Sprint",
    ticks: walk(4).result.ticks,
  });
});

test("a challenge link of version 1 opens", async () => {
  const { name, ticks, course } = await readChallenge(sample("challenge-v1.txt"));
  expect([name, ticks]).toEqual(["Ana", walk(10).result.ticks]);
  expect(course.key).toBe(courseOf(peach, { level: sprint() }).key);
});

test("a challenge is raced under its run's own rules and seed", async () => {
  const { course } = await open(walk(0, { seed: 9, rules: { riseTicks: 10 } }));
  expect(course.run).toMatchObject({ seed: 9, rules: { riseTicks: 10 } });
});

test("a challenge names its level, and is the same course under any name", async () => {
  const { course } = await readChallenge(await writeChallenge("Ana", walk(), "Blossom Pass"));
  expect([course.title, course.key]).toEqual(["Blossom Pass", courseOf(peach, { level: sprint() }).key]);
});

test("a time that a link claims is never believed", async () => {
  const replay = walk(10);
  await expect(open({ ...replay, result: { ...replay.result, ticks: 3 } })).rejects.toThrow(
    /does not play as/,
  );
  const code = await writeCode(1, { name: "", replay: encodeReplay(replay), ticks: 3 });
  expect((await readChallenge(code)).ticks).toBe(replay.result.ticks);
});

test("a link that is no challenge is refused with the reason", async () => {
  const code = await writeChallenge("", walk());
  await expect(readChallenge(code.slice(0, -20))).rejects.toThrow(/cut off/);
  await expect(readChallenge(`2${code.slice(1)}`)).rejects.toThrow(/newer/);
  await expect(readChallenge(await writeCode(1, { name: "x".repeat(65), replay: "" }))).rejects.toThrow(
    /damaged/,
  );
  await expect(open(walk(0, { levels: [peachLevel("@ G#  F")] }))).rejects.toThrow(/does not finish/);
  await expect(open(walk(0, { levels: [sprint(), sprint()] }))).rejects.toThrow(/one level/);
  await expect(open(walk(0, { players: 2 }))).rejects.toThrow(/one player/);
  const idle = createRecorder(createGame(peach, { levels: [sprint()] }));
  while (idle.steps <= 20 * 60 * peach.ticksPerSecond) idle.step();
  await expect(open(idle.toReplay())).rejects.toThrow(/limit of 20 minutes/);
});

const codeInFile = (text) => challengeInFile(text, decodeReplay(text));

test("a challenge's file is still a replay, and gives the very challenge of its link", async () => {
  const sent = ['Ana "inputs":[$&', walk(10), "Blossom Pass"];
  const text = await challengeFile(...sent).text();
  expect(encodeReplay(decodeReplay(text))).toBe(encodeReplay(walk(10)));
  expect(await codeInFile(text)).toBe(await writeChallenge(...sent));
  const savedAgain = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`;
  expect(await codeInFile(Buffer.from(savedAgain, "utf16le"))).toBe(await writeChallenge(...sent));
  expect(await codeInFile(encodeReplay(walk()))).toBeUndefined();
});

test("version 1 of a challenge's file reads, and a newer or damaged one is refused", async () => {
  const text = readFileSync(new URL("samples/challenge-file-v1.json", import.meta.url), "utf8");
  expect(await readChallenge(await codeInFile(text))).toMatchObject({
    name: "Ana",
    course: { title: "Sprint" },
  });
  const withChallenge = (challenge) => codeInFile(JSON.stringify({ ...JSON.parse(text), challenge }));
  await expect(withChallenge({ version: 2 })).rejects.toThrow("newer");
  await expect(withChallenge({ version: 1, name: 7 })).rejects.toThrow("damaged");
  await expect(withChallenge(null)).rejects.toThrow("damaged");
});
