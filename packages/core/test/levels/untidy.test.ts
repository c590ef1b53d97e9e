import { detectGame, MAX_LEVEL_BYTES, pacmen, peach, stars } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { peachText, problemsOf } from "../support/play.ts";

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
const anyText = {
  "CRLF line ends": (text) => text.replaceAll("\n", "\r\n"),
  "CR line ends": (text) => text.replaceAll("\n", "\r"),
  "a byte-order mark": (text) => Buffer.from(`\uFEFF${text}`),
  "a byte-order mark, as a string": (text) => `\uFEFF${text}`,
  "UTF-16, low byte first": utf16,
  "UTF-16, high byte first": (text) => utf16(text).swap16(),
  "an ArrayBuffer": (text) => new TextEncoder().encode(text).buffer,
  "no final newline": (text) => text.slice(0, -1),
  "blank lines around": (text) => `\n \n${text}\n\t\n`,
  "trailing spaces and tabs": (text) => text.replaceAll("\n", " \t \n"),
  "non-breaking spaces": (text) => Buffer.from(text.replaceAll(" ", "\u00A0")),
};
const anyGrid = {
  ...anyText,
  "lower case": (text) => text.toLowerCase(),
  "upper case": (text) => text.toUpperCase(),
  "a title": (text) => Buffer.from(`Première, שלום\n${text}`),
};

describe.each([
  ["peach", peach, peachText(" I ^", "@ G K P F"), anyGrid],
  ["pacmen", pacmen, "3 6 40\n#a D* \n      \n &$%# \n", anyGrid],
  ["stars", stars, stars.campaign()[0].text, anyText],
])("%s", (name, game, clean, forms) => {
  test.each(Object.entries(forms))("reads a file with %s as the clean one", (_, untidy) => {
    expect(game.parseLevel(untidy(clean))).toEqual(game.parseLevel(clean));
    expect(game.parseLevel(untidy(clean)).text).toBe(clean);
    expect(detectGame(untidy(clean))).toEqual({ game: name, playlist: false });
  });

  test("refuses a file over the limit, and states the limit", () => {
    expect(problemsOf(() => game.parseLevel(clean.padEnd(MAX_LEVEL_BYTES + 1)))).toEqual([
      "1:1: the file is over the limit of 1 MB",
    ]);
  });

  test("counts the limit in bytes for a string too", () => {
    expect(() => game.parseLevel(clean + "\u00A0".repeat(MAX_LEVEL_BYTES / 2))).toThrow("limit of 1 MB");
  });

  test("says that a picture is not text", () => {
    expect(() => game.parseLevel(Uint8Array.of(0x89, 0x50, 0, 0, 0xff))).toThrow(/expected text/);
  });
});

test("a playlist in the wrong letter case looks through its folder a few times, not once for each name", () => {
  const files = Array.from({ length: 5000 }, (_, index) => `Maze${index}.txt`);
  let looks = 0;
  const names = new Proxy(["Playlist.txt", ...files], { get: (all, key) => ++looks && all[key] });
  expect(pacmen.listCampaign({ names, read: () => files.join("\n").toUpperCase() })).toEqual(files);
  expect(looks).toBeLessThan(10 * files.length);
});

test("tells playlists from levels, and prose from both", () => {
  expect(detectGame("2\r\na.txt\r\nB.TXT")).toEqual({ game: "pacmen", playlist: true });
  expect(detectGame("a.txt\n")).toEqual({ game: "pacmen", playlist: true });
  expect(detectGame("Notes on my levels.\n")).toBeUndefined();
});

test("tells the game of a broken level, and of a Peach level whose title is a number", () => {
  expect(detectGame(peachText("G F").slice(0, 400)).game).toBe("peach");
  expect(detectGame(`12\n${peachText("@ F")}`).game).toBe("peach");
  expect(detectGame("#####\n#a *#\n#####").game).toBe("pacmen");
});
