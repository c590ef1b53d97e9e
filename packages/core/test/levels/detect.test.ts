import { detectGame, folderOf, identifyFile, pacmen, peach } from "@tick-arcade/core";
import { defineGame, defineTiles, gridLevels } from "@tick-arcade/core/engine";
import { describe, expect, test } from "vitest";
import { peachText, problemsOf } from "../support/play.ts";

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

describe("bytes that are not valid text", () => {
  const advice = "this character cannot be read; save the file as UTF-8";

  test("are the one problem of their file, with their place", () => {
    const [before, after] = peachText("@ ? F").split("?");
    expect(problemsOf(() => peach.parseLevel(bytes(`\uFEFF${before}`, [0xe9], after)))).toEqual([
      `31:4: ${advice}`,
    ]);
    expect(problemsOf(() => pacmen.parseLevel(bytes("\r\n🍑 ", [0xff], "\r\n1 2\r\na*")))).toEqual([
      `2:3: ${advice}`,
    ]);
  });

  test("are refused in a playlist too", () => {
    const folder = { names: ["Playlist.txt", "Été.txt"], read: () => Buffer.from("Été.txt", "latin1") };
    expect(() => pacmen.listCampaign(folder)).toThrow(`Playlist.txt:1:1: ${advice}`);
  });
});

describe("a game that says nothing of its files", () => {
  const tiles = defineTiles(16, { air: 0, rock: 1, moss: 1, fern: 0 });
  const own = defineGame({
    ...gridLevels(tiles, { "#": "rock", "~": "moss", '"': "fern" }),
    ...{ name: "caves", ticksPerSecond: 30, buttons: 0, prefabs: [], systems: [], shipped: {} },
  });
  const identify = (text, name) => identifyFile([peach, pacmen, own], text, name);

  test("is known by its characters", () => {
    expect(identify('1\n#  ~~ "#\n########')).toEqual({ sort: "level", game: own });
    expect(identify(peachText("@ F"))).toEqual({ sort: "level", game: peach });
  });

  test("takes no notes, replay or rules for a level, unless the name is a level's", () => {
    const texts = ["Ideas\nMore moss.", '{"format":"tick-arcade-replay"', '{ "rules": {} }'];
    expect(texts.map((text) => identify(text, "a.txt").sort)).toEqual(["other", "replay", "rules"]);
    expect(identify(texts[0], "mine/Level_3.txt")).toEqual({ sort: "level", game: undefined });
  });
});

test("a faulty playlist gives its problems, and the levels that it does name", () => {
  const folder = folderOf({ "list.txt": "4\nb.txt\nlost.txt\nA.TXT", "a.txt": "", "b.txt": "" });
  expect(pacmen.readPlaylist(folder, "list.txt")).toMatchObject({
    names: ["b.txt", "a.txt"],
    problems: [
      { file: "list.txt", line: 1 },
      { file: "list.txt", line: 3 },
    ],
  });
});

describe("a file's game", () => {
  test.each(["", " "])("is told though the head of a long maze ends inside a character", (padding) => {
    const rows = `a*${"\u00A0".repeat(198)}\n`.repeat(200);
    expect(detectGame(bytes(`\uFEFF200 200${padding}\n${rows}`))).toEqual({
      game: "pacmen",
      playlist: false,
    });
  });

  test("is told though the head of a long playlist ends inside a name", () => {
    expect(detectGame("Board1.txt\n".repeat(2000))).toEqual({ game: "pacmen", playlist: true });
  });

  test("does not hang on the marks in its title, or on one stray mark in its grid", () => {
    expect(detectGame(`Lost @ sea\n31 30\n${`#${"*".repeat(28)}#\n`.repeat(31)}`).game).toBe("pacmen");
    expect(detectGame(`90\n${peachText("a @ *")}`).game).toBe("pacmen");
    expect(detectGame(`1\n${peachText("@ $ F")}`).game).toBe("peach");
  });
});
