import { createGame, createRecorder, decodeReplay, encodeReplay, resumeRecorder } from "@tick-arcade/core";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { openPage, type PageOptions } from "../harness.ts";

/** The longest frame that the game's clock makes up for, and so the fewest frames to draw. */
const LONG_FRAME_MS = 250;

/** Stops the page's frames until `runFrames` asks for them, so that a test is as slow as it likes. */
function takeOverFrames() {
  let [waiting, lastId, nowMs] = [new Map(), 0, 0];
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.runFrames = (count, frameMs) => {
    for (let frame = 0; frame < count; frame++) {
      const due = waiting;
      waiting = new Map();
      nowMs += frameMs;
      for (const callback of due.values()) callback(nowMs);
    }
  };
}

/** Shows the page so many frames of so many milliseconds. */
export const runFrames = (page: Page, count: number, frameMs: number) =>
  page.evaluate(([frames, ms]) => window.runFrames(frames, ms), [count, frameMs]);

/** Lets game time pass. */
export function wait(page: Page, seconds: number) {
  const frames = Math.ceil((seconds * 1000) / LONG_FRAME_MS);
  return runFrames(page, frames, (seconds * 1000) / frames);
}

/** Without a graphics card, WebGL and menu animations take most of a test's time. */
const THRIFTY: PageOptions = {
  launchArgs: ["--disable-3d-apis"],
  context: { reducedMotion: "reduce" },
  viewport: { width: 900, height: 640 },
};

/** The browser as most players have it. */
export const USUAL_BROWSER: PageOptions = { launchArgs: [], context: {} };

/** Opens the site with its frames under the test's control. */
export async function openArcade(path: string, options: PageOptions = {}): Promise<Page> {
  const initScripts = [takeOverFrames, ...(options.initScripts ?? [])];
  const page = await openPage({ path, ...THRIFTY, ...options, initScripts });
  await wait(page, 0.01);
  return page;
}

/** The visible button with this name, in the top dialog if there is one. */
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).last();

/** The dialog with this title. */
export const dialog = (page: Page, name: string) => page.getByRole("dialog", { name, exact: true });

/** What the status bar shows under a label. */
export const readout = (page: Page, label: string) =>
  page.locator(`.screen:not([hidden]) [data-readout="${label}"] dd`).innerText();

/** Who moves the game now: "playing", "paused", "rewinding", "bot" or "prompt". */
export const modeOf = (page: Page) => page.locator(".play").getAttribute("data-mode");

/** The label of the control that has the focus. */
export const focused = (page: Page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

/** Waits out the beat before a prompt, and for the prompt. */
export async function reachPrompt(page: Page, title: string) {
  await wait(page, 0.75);
  await dialog(page, title).waitFor();
  return dialog(page, title);
}

/** Holds keys down for a while. */
export async function hold(page: Page, keys: string[], seconds: number) {
  for (const key of keys) await page.keyboard.down(key);
  await wait(page, seconds);
  for (const key of keys) await page.keyboard.up(key);
}

/** From a title screen into a first run, past the list of controls. */
export async function start(page: Page) {
  await button(page, "Start").click();
  await dialog(page, "How to play").getByRole("button", { name: "Play" }).click();
}

/** From a title screen into a first run of another way to play. */
export async function startWay(page: Page, label: string) {
  await button(page, label).click();
  await dialog(page, "How to play").getByRole("button", { name: "Play" }).click();
}

/** From a title screen back into its saved run. */
export async function resume(page: Page) {
  await button(page, /^Continue/).click();
  await button(page, "Resume").click();
}

/** A script that gives the page a saved run of these levels, if it has none. It has stood still for `ticks`. */
export function plantRun(definition, { seed = 1, ticks = 1, category, ...options }): string {
  const recorder = createRecorder(createGame(definition, { ...options, seed }));
  while (recorder.steps < ticks) recorder.step();
  const run = { id: "planted", name: "", score: 0, level: 1, won: false, marks: [], playedAt: 0, open: true };
  const data = [
    { ...run, category, empty: false, game: definition.name, replay: encodeReplay(recorder.toReplay()) },
  ];
  const text = JSON.stringify(JSON.stringify({ version: category ? 2 : 1, data }));
  return `if (location.host) localStorage["tick-arcade:runs:${definition.name}"] ??= ${text}`;
}

/** Opens a game in play on levels drawn in the test, so that nothing depends on the shipped ones. */
export async function playDrawn(definition, run, options: PageOptions = {}): Promise<Page> {
  const initScripts = [plantRun(definition, run), ...(options.initScripts ?? [])];
  const page = await openArcade(`#/${definition.name}`, { ...options, initScripts });
  await resume(page);
  return page;
}

/** The page's run as it would be saved now, and that save played again here. */
export async function savedRun(page: Page, definition) {
  const text = await page.evaluate((name) => {
    dispatchEvent(new Event("pagehide"));
    return localStorage.getItem(`tick-arcade:runs:${name}`);
  }, definition.name);
  expect(text, "a saved run").not.toBeNull();
  const [run] = JSON.parse(text).data;
  const replay = decodeReplay(run.replay);
  const { game } = resumeRecorder(definition, replay);
  return { ...run, replay, game, hero: game.entities()[0] };
}

/** What the page has stored under a key, such as "scores". */
export const storedData = (page: Page, key: string) =>
  page.evaluate((name) => JSON.parse(localStorage[`tick-arcade:${name}`] ?? '{"data":[]}').data, key);

/** The buttons that the run's last tick was given. */
export async function lastButtons(page: Page, definition): Promise<number> {
  return (await savedRun(page, definition)).replay.inputs.at(-1)[1];
}

/** Where a point of a game's view is in the window, when the whole view shows. */
export async function onScreen(page: Page, view, { x, y }): Promise<[number, number]> {
  const box = await page.locator(".playfield canvas").boundingBox();
  return [box.x + (x / view.width) * box.width, box.y + (1 - y / view.height) * box.height];
}

/** The middle of the bomb, if one is out. */
export function bombOf(game) {
  const bomb = game.entities().find(({ kind }) => kind === "bomb");
  return bomb && { x: bomb.x + bomb.width / 2, y: bomb.y + bomb.height / 2 };
}

/** A run of Catching Stars whose first bomb has been out for a second. */
export const BOMB_IS_OUT = { ticks: 11 * 60 };
