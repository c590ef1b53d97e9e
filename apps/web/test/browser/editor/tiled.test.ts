import { join } from "node:path";
import { pacmen } from "@tick-arcade/core";
import { writeTmx } from "@tick-arcade/tiled";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../../../../cli/test/support/arcade.ts";
import { startServer } from "../../../../cli/test/support/server.ts";
import { dialog, openArcade, readout, wait } from "../arcade/player.ts";
import { drop, LAPTOP, passBriefing, storedDrafts, walkRightTo } from "./author.ts";

const gridOf = (row: string) => ["#".repeat(row.length), row, "#".repeat(row.length)];
const wholeMap = (row: string) =>
  writeTmx(pacmen, { grid: gridOf(row), seconds: 30, title: "From Tiled", image: "a.png" });
const [TILESET] = /<tileset.*<\/tileset>/s.exec(wholeMap("#a*#"));
const mapOf = (row: string) =>
  wholeMap(row).replace(TILESET, '<tileset firstgid="1" source="sets/maze.tsx"/>');

test("a map opens with its tileset, and alone says what it lacks; the reader is fetched only then", async () => {
  const decorated = mapOf("#a *#").replace("</map>", "<objectgroup><object/></objectgroup></map>");
  const folder = scratch({ "a.tmx": decorated, "sets/maze.tsx": TILESET });
  const page = await openArcade("#/editor", LAPTOP);
  await page.locator(".board").waitFor();
  const scripts = () => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const hasReader = async () => {
    const sources = (await scripts())
      .filter((url) => url.endsWith(".js"))
      .map(async (url) => (await fetch(url)).text());
    return (await Promise.all(sources)).some((source) => source.includes("Tile Layer Format"));
  };
  expect(await hasReader()).toBe(false);
  await drop(page, join(folder, "a.tmx"));
  expect(await dialog(page, "Cannot open it").innerText()).toMatch(
    /layer "Level", cell 0, 0.*"sets\/maze.tsx".*open it together/,
  );
  expect(await hasReader()).toBe(true);
  await page.keyboard.press("Escape");

  await drop(page, join(folder, "a.tmx"), join(folder, "sets/maze.tsx"));
  expect(await dialog(page, "Opened").innerText()).toContain("a.tmx: 1 tile or object has no class");
  expect((await storedDrafts(page))[0].levels).toEqual([
    { name: "From Tiled", grid: gridOf("#a *#"), seconds: 30 },
  ]);
});

test("saving a map restarts play there, and a slip in its tileset is shown", { tags: "full" }, async () => {
  const folder = scratch({ "Board1.txt": "1 2\na*", "Board2.tmx": mapOf("#*a#"), "sets/maze.tsx": TILESET });
  const page = await openArcade((await startServer(["--levels", folder])).url);
  await passBriefing(page);
  writeFiles(folder, { "Board2.tmx": mapOf("#a*#") });
  await expect.poll(() => wait(page, 0.01).then(() => readout(page, "Level"))).toBe("2");
  await walkRightTo(page, "won", 1);
  writeFiles(folder, { "sets/maze.tsx": TILESET.replace('"cookie"', '"cake"') });
  expect(await page.getByRole("list", { name: "Problems" }).innerText()).toMatch(
    /Board2\.tmx.*\s+layer "Level", cell 2, 1: unknown class "cake"/,
  );
});
