import { folderOf, peach } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { peachText, problemsOf } from "../support/play.ts";

const clean = peachText("  ^ I", "@  G K P F");
const parse = (text) => problemsOf(() => peach.parseLevel(text));
const withLine = (number, change) =>
  clean
    .split("\n")
    .map((line, index) => (index === number - 1 ? change(line) : line))
    .join("\n");

describe("a level", () => {
  test.each([
    "Level 1",
    "# Level 1 #",
    "1",
    "MAP",
    "######## a long title ##########",
    "*** *** *** *** *** ***",
  ])("skips the title %j", (title) => {
    expect(peach.parseLevel(`\n${title}\n\n${clean}`)).toEqual(peach.parseLevel(clean));
    expect(peach.format.read(`${title}\n${clean}`).title).toBe(title);
  });

  test("gets every problem at once, each at its place in the file", () => {
    const text = `Title\n${withLine(5, (line) => `#x\t${line.slice(3, 31)}I`).replace("  G", " @G")}`;
    expect(parse(text)).toEqual([
      expect.stringMatching(/^6:2: unknown character "x".*expected one of: space # I/),
      expect.stringMatching(/^6:3: a tab inside the grid/),
      expect.stringMatching(/^6:32: the outer ring has "I"/),
      expect.stringMatching(/^32:4: more than one Peach.*line 32, column 2/),
    ]);
  });

  test.each([
    [
      "a short row",
      withLine(3, (line) => line.slice(0, 30) + line.slice(31)),
      "3:32: the row has 31 characters; expected 32",
    ],
    ["a long row", withLine(3, (line) => `${line}#`), "3:33: the row has 33 characters; expected 32"],
    ["a missing row", clean.replace(`#${" ".repeat(30)}#\n`, ""), "32:1: the grid has 31 rows; expected 32"],
    ["an extra row", `${"#".repeat(32)}\n${clean}`, "33:1: the grid has 33 rows; expected 32"],
    [
      "extra rows that push Peach past the last",
      withLine(3, (line) => Array(4).fill(line).join("\n")),
      "33:1: the grid has 35 rows; expected 32",
    ],
    ["no Peach", clean.replace("@", " "), '1:1: no Peach; expected exactly one "@"'],
    ["no goal", clean.replace("F", " "), '1:1: no goal; expected a flag "F" or Mario "M"'],
    ["a flag and Mario", clean.replace("G", "M"), "31:5: the level has both Mario and a flag"],
    ["two Marios", clean.replace(/[FP]/g, "M"), "31:11: more than one Mario"],
    ["nothing in it", " \n\n", "1:1: the file is empty"],
    ["an escape code", clean.replace("G", "\u001b"), '31:5: unknown character "\\u{1b}"'],
    ["an emoji", clean.replace("G", "🍑"), '31:5: unknown character "🍑"'],
  ])("with %s gets one problem that says so", (_, text, start) => {
    expect(parse(text).map((problem) => problem.slice(0, start.length))).toEqual([start]);
  });

  test("names its file when it is told it", () => {
    expect(() => peach.parseLevel("", "mine.txt")).toThrow(/^mine\.txt:1:1: /);
  });
});

describe("a folder", () => {
  const last = clean.replace("F", "M");
  const read = (files) => problemsOf(() => peach.readCampaign(folderOf(files)));

  test("plays its numbered files in order, and leaves the others alone", () => {
    const levels = peach.readCampaign(
      folderOf({ "LEVEL02.TXT": last, "notes.txt": "?", "level01.txt": clean }),
    );
    expect(levels.map(({ text }) => text)).toEqual([clean, last]);
  });

  test("reads back what writeCampaign wrote", () => {
    const texts = [...Array(11).fill(clean), last];
    expect(peach.readCampaign(folderOf(peach.writeCampaign(texts))).map(({ text }) => text)).toEqual(texts);
  });

  test("with a gap in its numbers is refused", () => {
    expect(read({ "level01.txt": clean, "level03.txt": last })).toEqual([
      "level03.txt:1:1: there is a gap in the level numbers; expected level02.txt next",
    ]);
  });

  test("must have Mario in its last level and nowhere else", () => {
    expect(read({ "level01.txt": `Title\n${last}`, "level02.txt": clean })).toEqual([
      expect.stringMatching(/^level01.txt:32:11: Mario is in a level before the last/),
      expect.stringMatching(/^level02.txt:31:11: the last level has a flag/),
    ]);
  });

  test("reports the problems of all its files at once", () => {
    const problems = read({ "level01.txt": clean.replace("@", " "), "level02.txt": last.replace("G", "?") });
    expect(problems.map((problem) => problem.split(" ")[0])).toEqual([
      "level01.txt:1:1:",
      "level02.txt:31:5:",
    ]);
  });
});
