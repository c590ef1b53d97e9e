import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { decodeReplay, encodeReplay, pacmen, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { corridor, peachLevel } from "../../play/drawn-levels.ts";
import { expectAccessible } from "../harness.ts";
import {
  button,
  dialog,
  hold,
  modeOf,
  openArcade,
  playDrawn,
  reachPrompt,
  readout,
  savedRun,
  wait,
} from "./player.ts";

const ARCADE = fileURLToPath(new URL("../../../../cli/dist/arcade.js", import.meta.url));

function drop(page, name, text) {
  return page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], fileName));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}

test("a run with a death rewound out of it is marked, and its file verifies on the command line", async () => {
  const page = await playDrawn(peach, { levels: [peachLevel("M      @      G#")] });
  await hold(page, ["ArrowRight"], 2);
  await reachPrompt(page, "Life lost");
  await hold(page, ["KeyZ"], 0.25);
  expect([await modeOf(page), await readout(page, "Lives")]).toEqual(["playing", "3"]);
  await hold(page, ["ArrowLeft"], 3);
  const victory = await reachPrompt(page, "You win!");
  expect(await victory.locator(".badge").allInnerTexts()).toEqual(["Rewind"]);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save replay").click()]);
  const file = await download.path();
  expect(decodeReplay(readFileSync(file)).result).toMatchObject({ phase: "won", score: 1000 });
  expect(execFileSync(process.execPath, [ARCADE, "replay", file], { encoding: "utf8" })).toContain("won");
});

test("the viewer pauses, steps, changes speed and scrubs", async () => {
  const page = await playDrawn(pacmen, { levels: [corridor()], ticks: 20 * 60 });
  await page.keyboard.press("KeyP");
  await button(page, "Save and quit").click();
  await page.getByRole("link", { name: "Runs" }).click();
  await button(page, "Watch").waitFor();
  await expectAccessible(page);
  await button(page, "Watch").click();
  await page.locator(".viewer canvas:not(.picture)").waitFor();
  const timeAfter = async (name, seconds) => {
    await button(page, name).click();
    await wait(page, seconds);
    return readout(page, "Time");
  };
  expect(await timeAfter("Speed 1x", 2)).toBe("00:04");
  expect(await timeAfter("Pause", 2)).toBe("00:04");
  expect(await timeAfter("Step back", 1)).toBe("00:03");
  expect(await timeAfter("Step forward", 1)).toBe("00:04");
  await page.getByLabel("Position").fill("15");
  expect(await timeAfter("Play", 1)).toBe("00:17");
  await expectAccessible(page);
});

test("a dropped replay plays, and a cut-off one is refused by name", { tags: "full" }, async () => {
  const { replay } = await savedRun(await playDrawn(pacmen, { levels: [corridor()] }), pacmen);
  const page = await openArcade("");
  await drop(page, "<b>half.json", encodeReplay(replay).slice(0, 200));
  expect(await dialog(page, "Cannot open it").innerText()).toMatch(/<b>half\.json.*cut off/);
  await expectAccessible(page);
  await button(page, "OK").click();
  await drop(page, "whole.json", encodeReplay(replay));
  await expect.poll(() => page.title()).toContain("Super Pacmen: Replay");
});

test("a replay that is dropped on a dialog does not play behind it", { tags: "full" }, async () => {
  const page = await playDrawn(pacmen, { levels: [corridor()] });
  const { replay } = await savedRun(page, pacmen);
  await page.keyboard.press("KeyP");
  await button(page, "Save and quit").click();
  await button(page, "Levels").click();
  await drop(page, "whole.json", encodeReplay(replay));
  await expect.poll(() => page.title()).toContain("Super Pacmen: Replay");
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("Show me plays on from where the player is, in a worker, and marks the run", async () => {
  const page = await playDrawn(peach, {
    levels: [peachLevel("      I     ", "@     I    F"), peachLevel("@ M")],
  });
  await hold(page, ["ArrowRight"], 1);
  await page.keyboard.press("KeyP");
  await button(page, "Show me").click();
  await expect.poll(() => page.workers().length).toBe(1);
  await expectAccessible(page);
  await expect.poll(() => wait(page, 1).then(() => modeOf(page))).toBe("prompt");
  await reachPrompt(page, "Level complete!");
  const { marks, replay, game } = await savedRun(page, peach);
  expect([marks, replay.inputs[1][0] >= 20, game.lives]).toEqual([["bot"], true, 3]);
  await expect.poll(() => page.workers().length).toBe(0);
});
