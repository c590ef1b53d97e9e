// @module-tag full
import { pacmen } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { button, openArcade } from "../arcade/player.ts";
import { expectAccessible } from "../harness.ts";
import { LAPTOP, openEditor, pixelsLike, storedDrafts, storedGrid } from "./author.ts";
import { verdictIs } from "./board.ts";

const GOLD = [0xff, 0xd4, 0x5c];

async function typeInto(page, label, keys) {
  const box = page.getByLabel(label, { exact: true });
  await box.selectText();
  await box.pressSequentially(keys);
  await box.press("Enter");
}

function openMaze(rules) {
  const levels = [{ name: "", grid: ["#######", "#a*D D#", "#######"], seconds: 0 }];
  const data = [{ id: "mine", revision: "1", savedAtMs: 1, game: pacmen.name, name: "Mine", levels, rules }];
  const text = JSON.stringify(JSON.stringify({ version: 2, data }));
  const initScripts = [`if (location.host) localStorage["tick-arcade:drafts"] ??= ${text}`];
  return openArcade("#/editor", { ...LAPTOP, initScripts });
}

test("a refused number changes nothing, in any box", async () => {
  const page = await openEditor("Pacmen");
  await typeInto(page, "Seconds", "60");
  await typeInto(page, "Columns", "20");
  const before = (await storedDrafts(page))[0].levels;
  await typeInto(page, "Columns", "300");
  await page.getByText("Columns not applied").waitFor();
  expect((await storedGrid(page))[0]).toHaveLength(20);
  await typeInto(page, "Rows", "300");
  await typeInto(page, "Seconds", "1234567");
  await button(page, "Rules").click();
  await typeInto(page, "Lives", "16");
  await typeInto(page, "Lives", "100");
  await page.getByText("Whole, 1 to 99").waitFor();
  const [draft] = await storedDrafts(page);
  expect([draft.levels, draft.rules]).toEqual([before, { lives: 16 }]);
});

test("a rule that the game no longer has is removed alone, and a random order numbers no door", async () => {
  const page = await openMaze({ lives: 7, wings: 2 });
  await verdictIs(page, "invalid");
  await button(page, "Rules").click();
  await page.getByText("wings: 2").waitFor();
  await expectAccessible(page);
  await button(page, "Remove wings").click();
  await verdictIs(page, "beatable");
  expect((await storedDrafts(page))[0].rules).toEqual({ lives: 7 });

  const withNumbers = await pixelsLike(page, GOLD);
  await page.getByLabel("Door order", { exact: true }).selectOption("random");
  await verdictIs(page, "beatable");
  expect(await pixelsLike(page, GOLD)).toBeLessThan(withNumbers);
});
