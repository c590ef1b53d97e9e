import { pacmen, peach, stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { peachLevel } from "../../play/drawn-levels.ts";
import { expectAccessible } from "../harness.ts";
import {
  button,
  dialog,
  focused,
  hold,
  modeOf,
  openArcade,
  playDrawn,
  reachPrompt,
  savedRun,
  start,
  storedData,
  wait,
} from "./player.ts";

const MAZE = pacmen.parseLevel("3 12 0\n############\n#a**      *#\n############");

async function endRun(page) {
  await button(page, "Pause").click();
  await button(page, "End run").click();
  return reachPrompt(page, "Run ended");
}

test("End run ranks the score under a name, and leaves nothing to continue", async () => {
  const page = await playDrawn(pacmen, { levels: [MAZE] });
  await hold(page, ["ArrowRight"], 1.5);
  expect(await (await endRun(page)).innerText()).toContain("Rank 1");
  await expectAccessible(page);
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "OK").click();
  await button(page, "Start").waitFor();
  expect(await button(page, /^Continue/).count()).toBe(0);
  await page.getByRole("link", { name: "Scores" }).click();
  expect(await page.getByRole("row", { name: /Ada/ }).innerText()).toMatch(/Ada\s+1\s+4$/);
});

test("Rewind takes End run back, as a run with help", { tags: "full" }, async () => {
  const page = await playDrawn(pacmen, { levels: [MAZE] });
  await hold(page, ["ArrowRight"], 1.5);
  await (await endRun(page)).getByRole("button", { name: "Rewind" }).click();
  await wait(page, 2);
  expect(await modeOf(page)).toBe("playing");
  expect(await savedRun(page, pacmen)).toMatchObject({ open: true, marks: ["rewind"] });
});

test("a time trial can be ended, and tried again", { tags: "full" }, async () => {
  const page = await openArcade("#/peach");
  await button(page, "Time trial").click();
  await button(page, /Pipe Organ/).click();
  await dialog(page, "How to play").getByRole("button", { name: "Play" }).click();
  await button(page, "Go").click();
  await (await endRun(page)).getByRole("button", { name: "Try again" }).click();
  expect(await modeOf(page)).toBe("playing");
});

test("a name given after a Rewind and a second game over is on both rows", { tags: "full" }, async () => {
  const page = await playDrawn(peach, { levels: [peachLevel("@    G  #F")], rules: { lives: 1 } });
  await hold(page, ["ArrowRight"], 2);
  await (await reachPrompt(page, "Game over")).getByRole("button", { name: "Rewind" }).click();
  await wait(page, 1.5);
  await hold(page, ["ArrowRight"], 2);
  await reachPrompt(page, "Game over");
  await page.getByLabel("Your name").fill("Ada");
  expect((await storedData(page, "scores")).map(({ name }) => name)).toEqual(["Ada", "Ada"]);
});

test("Save and quit saves a run that another tab has deleted", { tags: "full" }, async () => {
  const page = await playDrawn(pacmen, { levels: [MAZE] });
  await wait(page, 0.5);
  await button(page, "Pause").click();
  const other = await page.context().newPage();
  await other.goto(`${page.url()}/replays`);
  await button(other, "Delete").click();
  await dialog(other, "Delete this run?").getByRole("button", { name: "Delete" }).click();
  await expect.poll(() => storedData(page, "runs:pacmen")).toEqual([]);
  await button(page, "Save and quit").click();
  await button(page, /^Continue/).waitFor();
  await button(other, "Continue").waitFor();
});

test("after Restart in Catching Stars, Enter begins a new game, and the old one can be continued", {
  tags: "full",
}, async () => {
  const page = await openArcade("#/stars");
  await page.getByLabel("Username").fill("Ada");
  await start(page);
  await wait(page, 16);
  const old = await savedRun(page, stars);
  await button(page, "Restart").click();
  expect([await focused(page), await page.getByLabel("Username").inputValue()]).toEqual(["Start", "Ada"]);
  await page.keyboard.press("Enter");
  await button(page, "Pause").waitFor();
  await wait(page, 0.5);
  expect((await savedRun(page, stars)).id).not.toBe(old.id);

  await button(page, "Pause").click();
  await button(page, "Save and quit").click();
  expect(await focused(page)).toMatch(/^Continue/);
  await page.getByRole("link", { name: /^Runs/ }).click();
  await button(page, "Continue").click();
  await dialog(page, "Paused").getByRole("button", { name: "Restart" }).click();
  await expect.poll(() => focused(page)).toBe("Start");
});
