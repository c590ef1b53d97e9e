import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { replaceFiles } from "../src/generate/replace-files.ts";
import { scratch } from "./support/arcade.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, writeFileSync: vi.fn(fs.writeFileSync) };
});

const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name.replaceAll("\\", "/"), readFileSync(join(folder, name), "utf8")]),
  );

describe.each([
  ["files alone", { "out/notes.md": "mine", "out/replays/best.json": "mine" }],
  ["another folder", { "out/art/hero.png": "mine" }],
])("a folder that also holds %s", (_, others) => {
  const before = { "out/a.txt": "old", "out/b.txt": "old", "out/replays/a.json": "old", ...others };
  const names = ["a.txt", "b.txt", "replays/a.json"];
  const texts = new Map(names.map((name) => [name, `new ${name}`]));

  test("gets every new file, and keeps the rest", async () => {
    const folder = scratch(before);
    await replaceFiles(join(folder, "out"), texts);
    const written = Object.fromEntries([...texts].map(([name, text]) => [`out/${name}`, text]));
    expect(contentsOf(folder)).toEqual({ ...others, ...written });
  });

  test("stays as it was when the disk fills", async () => {
    const folder = scratch(before);
    const write = writeFileSync.getMockImplementation();
    const fill = (path, text) => {
      if (text === "new b.txt") throw new Error("no space left");
      write(path, text);
    };
    await writeFileSync.withImplementation(fill, async () => {
      await expect(replaceFiles(join(folder, "out"), texts)).rejects.toThrow("no space left");
    });
    expect(contentsOf(folder)).toEqual(before);
  });
});
