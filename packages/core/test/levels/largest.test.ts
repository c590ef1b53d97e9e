import { readFileSync } from "node:fs";
import { levelTitle, MAX_LEVEL_FILE_BYTES, orchard, pacmen } from "@tick-arcade/core";
import { expect, test } from "vitest";

const inUtf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

test("a level of the largest size opens in UTF-16, with a title and Windows line ends", () => {
  const rows = [...Array(254).fill(".".repeat(2048)), "@F".padEnd(2048, "."), "#".repeat(2048)];
  const level = orchard.parseLevel(inUtf16(["The long way round", ...rows, ""].join("\r\n")));
  expect(level).toMatchObject({ columns: 2048, rows: 256, title: "The long way round" });
  expect(() => orchard.parseLevel(inUtf16(" ".repeat(MAX_LEVEL_FILE_BYTES / 2)))).toThrow("over the limit");
});

test("each shipped maze has a title of its own, and its file is still only a header and a grid", () => {
  const titles = pacmen.campaign().map(({ text }, index) => {
    const file = readFileSync(
      new URL(`../../../../levels/pacmen/Board${index + 1}.txt`, import.meta.url),
      "utf8",
    );
    expect(file).toBe(text);
    return levelTitle(pacmen, pacmen.parseLevel(file));
  });
  expect(new Set(titles.filter(Boolean)).size).toBe(titles.length);
});
