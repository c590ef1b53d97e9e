import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { arcade, scratch } from "../../../../cli/test/support/arcade.ts";
import { startDelayProxy } from "../../../../cli/test/support/delay-proxy.ts";
import { startServer } from "../../../../cli/test/support/server.ts";
import { button, dialog } from "../arcade/player.ts";
import { openPage, type PageOptions } from "../harness.ts";

/** Each way, so that a round trip takes at least twice as long. */
export const DELAY_MS = 60;

/** A name for this machine that browsers do not trust as they do localhost: plain http, as on a local network. */
export const LAN_NAME = "arcade.test";

/** Opens a page in a browser context of its own, with real frames and a real clock. */
export const openFriend = (path: string, options: PageOptions = {}) =>
  openPage({
    path,
    launchArgs: ["--disable-3d-apis", `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`],
    context: { reducedMotion: "reduce" },
    viewport: { width: 800, height: 600 },
    allowErrors: [/WebSocket connection to .* failed/],
    ...options,
  });

export const invitationOn = (page: Page) => page.getByLabel("Invitation", { exact: true }).inputValue();

/** Opens a room from a route's page, and a guest's page on its link through a proxy that adds delay. */
export async function meet(route: string, { delayMs = DELAY_MS, guestOptions = {} } = {}) {
  const server = await startServer([]);
  const host = await openFriend(`${server.url}?seed=1#/${route}`);
  await button(host, "Play online").click();
  const link = await invitationOn(host);
  const guest = await openFriend(
    (await startDelayProxy(server.port, delayMs)) + new URL(link).hash,
    guestOptions,
  );
  await dialog(guest, "Lobby").waitFor();
  return { server, link, host, guest };
}

/** Waits until play moves, past its countdown. */
export async function playing(...pages: Page[]) {
  for (const page of pages) {
    await page.locator("[data-mode=playing]").waitFor();
    await page.getByText(/^Get ready/).waitFor({ state: "detached" });
  }
}

export async function getReady(...pages: Page[]) {
  for (const page of pages) await button(page, "Ready").click();
  await playing(...pages);
}

/** Holds a key for a moment of real time. */
export const nudge = (page: Page, key: string) => page.keyboard.press(key, { delay: 300 });

/** Tells a page that its tab is hidden, or is back. */
export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

export async function endRun(page: Page) {
  await button(page, "Pause").click();
  await button(page, "End run").click();
}

export async function downloaded(page: Page, label = "Save replay"): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFileSync(await file.path(), "utf8");
}

/** Expects every page to save the same replay, and the command to verify it. Gives the replay. */
export async function expectOneReplay(...pages: Page[]) {
  const [text, ...others] = await Promise.all(pages.map((page) => downloaded(page)));
  for (const other of others) expect(other).toBe(text);
  const folder = scratch({ "run.replay.json": text });
  expect(await arcade(["replay", join(folder, "run.replay.json")])).toMatchObject({ code: 0 });
  return text;
}
