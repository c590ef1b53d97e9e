import { detectGame, pacmen, peach } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { peachText, problemsOf } from "../support/play.ts";

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

describe("a byte that is not UTF-8", () => {
  test("is read as Latin-1, and leaves the mark and the other characters as they are", () => {
    expect(pacmen.parseLevel(bytes("\uFEFF1 4\na\u00A0", [0xa0], "*")).grid).toEqual(["a  *"]);
  });

  test("is the one problem of its file", () => {
    const [before, after] = peachText("@ ? F").split("?");
    expect(problemsOf(() => peach.parseLevel(bytes(`\uFEFF${before}`, [0xe9], after)))).toEqual([
      expect.stringMatching(/^31:4: unknown character "é"/),
    ]);
  });

  test.each(["é", "ก", "€", "한", "🍑", "\u{40000}", "\u{10FFFF}"])("does not spoil %s beside it", (char) => {
    expect(pacmen.format.read(bytes(char, [0xff], "\n1 2\na*")).title).toBe(`${char}ÿ`);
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
