// @module-tag full
import { generateLevel } from "@tick-arcade/bots";
import { pacmen } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { button } from "../arcade/player.ts";
import { expectAccessible } from "../harness.ts";
import { openEditor, storedDrafts } from "./author.ts";
import { verdictIs } from "./board.ts";

test("a generated level joins the draft, and is the one that its seed and the draft's rules give", async () => {
  const page = await openEditor("Pacmen");
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      window.lastSeed = Number(/"seed":(\d+)/.exec(JSON.stringify(message))?.[1] ?? window.lastSeed);
      postMessage.call(this, message);
    };
  });
  await button(page, "Rules").click();
  await page.getByLabel("Player speed", { exact: true }).fill("3.5");
  await button(page, "Levels").click();
  await button(page, "Add a level").click();
  await button(page, "Generated").click();
  await button(page, "Difficulty 1").click();
  await page.getByText("proved beatable").waitFor();
  const seed = await page.evaluate(() => window.lastSeed);
  await expectAccessible(page);
  await button(page, "Use it").click();
  await verdictIs(page, "beatable");
  const { level, title } = generateLevel(pacmen, { seed, difficulty: 1, rules: { playerSpeed: 3.5 } });
  expect((await storedDrafts(page))[0].levels[1]).toEqual({
    name: title,
    grid: level.grid,
    seconds: level.seconds,
  });
});
