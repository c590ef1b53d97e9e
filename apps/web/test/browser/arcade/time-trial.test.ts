import { join } from "node:path";
import { peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { arcade, scratch } from "../../../../cli/test/support/arcade.ts";
import { writeChallenge } from "../../../src/screens/links/challenge.ts";
import { peachLevel } from "../../play/drawn-levels.ts";
import { walk } from "../../trial/support.ts";
import { downloadBy, drop } from "../editor/author.ts";
import { expectAccessible } from "../harness.ts";
import { tapPad, withPad } from "./devices.ts";
import {
  button,
  dialog,
  hold,
  modeOf,
  openArcade,
  reachPrompt,
  readout,
  storedData,
  wait,
} from "./player.ts";

const seconds = ({ result }) => (result.ticks / peach.ticksPerSecond).toFixed(2);
const openChallenge = async (replay, name = "Ana", options = {}) =>
  openArcade(`#/challenge/${await writeChallenge(name, replay)}`, options);
const picture = (page) => page.locator(".playfield canvas").evaluate((canvas) => canvas.toDataURL());

/** From the choice of a course to its first tick. */
async function go(page, course) {
  await button(page, course).click();
  expect(await dialog(page, "How to play").innerText()).toContain("in one life");
  await dialog(page, "How to play").getByRole("button", { name: "Play" }).click();
  await dialog(page, "Time trial").locator(".medal").first().waitFor();
  await button(page, "Go").click();
}

test("a challenge is raced in a clean profile, and the winner's link or file in another", async () => {
  const page = await openChallenge(walk(10), "<b>Ana</b>");
  const invitation = page.locator(".challenge");
  expect(await invitation.innerText()).toMatch(
    RegExp(`<b>Ana</b> has finished[^]*To beat\\s+${seconds(walk(10))}`),
  );
  await expectAccessible(page);
  await go(page, "Race");
  await hold(page, ["ArrowRight"], 2);
  const finish = await reachPrompt(page, "New best time");
  expect(await finish.innerText()).toContain("You won by 0.50.");
  expect(await finish.locator(".earned").innerText()).toContain("Gold");
  await expectAccessible(page);
  await button(page, "Challenge").click();
  await page.getByLabel("Your name").fill("Bo");
  await button(page, "Make link").click();

  const friend = await openArcade(await page.getByLabel("Link", { exact: true }).inputValue());
  expect(await friend.locator(".challenge").innerText()).toMatch(
    RegExp(`Bo has[^]*To beat\\s+${seconds(walk())}`),
  );
  const file = await downloadBy(page, "Save file");
  const folder = scratch({ [file.name]: file.bytes });
  expect(await arcade(["replay", file.name], folder)).toMatchObject({ code: 0 });
  const byLink = await friend.locator(".challenge").innerText();
  await friend.evaluate(() => location.assign("#/stars"));
  await friend.getByLabel("Username").waitFor();
  await drop(friend, join(folder, file.name));
  expect(await friend.locator(".challenge").innerText()).toBe(byLink);
  await go(friend, "Race");
  await wait(friend, 1);
  await hold(friend, ["ArrowRight"], 2);
  expect(await (await reachPrompt(friend, "New best time")).innerText()).toMatch(/You lost by (0\.95|1\.0)/);
});

test("a helped run earns nothing; a best run outlives a reload, and runs beside the next try", {
  tags: "full",
}, async () => {
  const page = await openChallenge(walk(200));
  await go(page, "Race");
  await hold(page, ["ArrowRight"], 0.25);
  await hold(page, ["KeyZ"], 0.1);
  await hold(page, ["ArrowRight"], 2);
  const helped = await reachPrompt(page, "Finished");
  expect(await helped.innerText()).toMatch(/No medal and no best time with help:\s+Rewind/);
  expect([await helped.locator(".earned").count(), await storedData(page, "best-runs")]).toEqual([0, []]);

  await page.keyboard.press("r");
  await wait(page, 0.5);
  const whileGhostStands = await picture(page);
  await page.keyboard.press("r");
  await wait(page, 0.001);
  expect([await modeOf(page), await readout(page, "Clock")]).toEqual(["playing", "0.00"]);
  await hold(page, ["ArrowRight"], 2);
  await reachPrompt(page, "New best time");

  await page.evaluate(() => location.assign("#/peach"));
  await page.reload();
  await button(page, "Time trial").click();
  await button(page, `Untitled Gold ${seconds(walk())}`).waitFor();
  await expectAccessible(page);
  await button(page, /^Untitled/).click();
  await button(page, "Go").click();
  await wait(page, 0.5);
  expect(await readout(page, "Best")).toBe(seconds(walk()));
  expect((await picture(page)) === whileGhostStands, "the same picture as with the ghost at the start").toBe(
    false,
  );
  expect([await storedData(page, "runs:peach"), await storedData(page, "scores")]).toEqual([[], []]);
});

test("a lost life ends the try, and Try again starts afresh", { tags: ["full"] }, async () => {
  const page = await openChallenge(walk(0, { levels: [peachLevel("#G  @ F")] }));
  await go(page, "Race");
  await hold(page, ["ArrowLeft"], 3);
  await wait(page, 0.75);
  expect(await page.getByRole("dialog").getByRole("button").allInnerTexts()).toEqual([
    "Try again",
    "Rewind",
    "Quit",
  ]);
  await button(page, "Try again").click();
  await hold(page, ["ArrowRight"], 1);
  await reachPrompt(page, "New best time");
});

test("a pad's Select tries again from a lost life", { tags: ["full"] }, async () => {
  const page = await openChallenge(walk(0, { levels: [peachLevel("#G  @ F")] }), "Ana", withPad);
  await go(page, "Race");
  await hold(page, ["ArrowLeft"], 3);
  await wait(page, 0.75);
  expect(await modeOf(page)).toBe("prompt");
  await tapPad(page, "Select");
  expect(await modeOf(page)).toBe("playing");
  expect(Number(await readout(page, "Clock"))).toBeLessThan(0.15);
});

test("a generated maze has medals, and its Retry key restarts the clock", { tags: ["full"] }, async () => {
  const page = await openArcade("#/pacmen");
  await button(page, "Time trial").click();
  await page.getByLabel("Level number").fill("seven");
  await button(page, "Difficulty 1").click();
  expect(await page.locator(".field-error").innerText()).toBe("Give a whole number, such as 7.");
  await page.getByLabel("Level number").fill("7");
  await go(page, "Difficulty 1");
  await wait(page, 1);
  await page.keyboard.press("r");
  await wait(page, 0.001);
  expect(Number(await readout(page, "Clock"))).toBeLessThan(0.05);
});
