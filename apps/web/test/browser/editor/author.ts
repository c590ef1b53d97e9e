import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { presentations } from "../../../src/games/index.ts";
import { button, dialog, hold, modeOf, openArcade, reachPrompt, wait } from "../arcade/player.ts";
import type { PageOptions } from "../harness.ts";
import { verdictIs } from "./board.ts";

/** A laptop's window, which shows every panel at once. */
export const LAPTOP: PageOptions = { viewport: { width: 1280, height: 720 } };

/** Opens the editor on a blank level of the game with this tab. */
export async function openEditor(game: "Peach" | "Pacmen" | "Orchard", options = LAPTOP): Promise<Page> {
  const page = await openArcade("#/editor", options);
  await button(page, `${game} levels`).click();
  await page.getByRole("button", { name: `${game} levels`, pressed: true }).waitFor();
  await verdictIs(page, "beatable");
  return page;
}

/** The drafts that the page has stored, the last one saved first. */
export function storedDrafts(page: Page) {
  return page.evaluate(() => JSON.parse(localStorage["tick-arcade:drafts"] ?? '{"data":[]}').data);
}

/** The rows of the first level of the draft that was saved last. */
export async function storedGrid(page: Page): Promise<string[]> {
  return (await storedDrafts(page))[0].levels[0].grid;
}

/** Gets past the list of controls that comes before a game's first play. */
export function passBriefing(page: Page) {
  return dialog(page, "How to play").getByRole("button", { name: "Play" }).click();
}

/** Once play has begun, walks right for up to so many seconds, and waits for the prompt of this phase. */
export async function walkRightTo(page: Page, phase: "won" | "level-complete", seconds: number) {
  await page.locator('.play[data-mode="playing"]').waitFor();
  for (let left = seconds; left > 0 && (await modeOf(page)) === "playing"; left--)
    await hold(page, ["ArrowRight"], 1);
  const title = await page.title();
  const { prompts } = presentations.find(({ definition }) => title.startsWith(definition.title)).manual;
  return reachPrompt(page, prompts[phase].title);
}

/** The link that the open Share dialog shows. */
export const linkShown = (page: Page) => page.getByRole("textbox", { name: "Link" }).inputValue();

/** Presses a button, and gives the file that it downloads. */
export async function downloadBy(page: Page, name: string | RegExp) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Drops files or folders of the disk on the page, as a file manager does. */
export async function drop(page: Page, ...files: string[]) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", {
      type,
      x: 400,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

/** How many of the board's pixels are near this colour, once it has been drawn. */
export async function pixelsLike(page: Page, rgb: number[]): Promise<number> {
  await wait(page, 0.02);
  return page.locator(".board canvas").evaluate((board, wanted) => {
    const copy = new OffscreenCanvas(board.width, board.height).getContext("2d");
    copy.drawImage(board, 0, 0);
    const { data } = copy.getImageData(0, 0, board.width, board.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      if (wanted.every((value, part) => Math.abs(data[at + part] - value) < 12)) count++;
    return count;
  }, rgb);
}
