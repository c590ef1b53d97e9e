import { createGame, createRecorder, encodeReplay, orchard, pacmen, peach, stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { allReady, openOwnPage, settle } from "../embed/page.ts";
import { faultsOfLayout, faultsOfMenu } from "../support/layout.ts";
import { button, hold, playDrawn, wait } from "./player.ts";

const PHONES = ["375x667", "844x390"];
const WINDOWS = [...PHONES, "320x568", "568x320", "667x375", "768x1024", "1366x625"];
const PLAYERS = ["300x440", "320x240", "400x300", "560x315", "800x280", "640x480"];
const FULL = { tags: "full" };

/** The faults of one part of the page, at each size of the window. */
async function faultsAt(page, sizes, selector, findFaults) {
  const found = [];
  for (const size of sizes) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    // The second lets the camera's button come or go.
    for (const _ of [1, 2]) await settle(page);
    const faults = await page.locator(selector).evaluate(findFaults);
    found.push(...faults.map((fault) => `${size} ${selector}: ${fault}`));
  }
  return found;
}

async function faultsInPlayAndPause(page, sizes) {
  const inPlay = await faultsAt(page, sizes, ".player-view", faultsOfLayout);
  await button(page, "Pause").click();
  return [...inPlay, ...(await faultsAt(page, sizes, "dialog", faultsOfMenu))];
}

/** A page that is all player. */
async function openPlayer(attributes, files = {}, options = {}) {
  const { page } = await openOwnPage(
    `<link rel="stylesheet" href="page.css"><tick-arcade ${attributes}></tick-arcade>`,
    { ...files, "page.css": "tick-arcade { position: fixed; inset: 0; width: 100%; height: 100% }" },
    options,
  );
  await allReady(page);
  return page;
}

test("on a phone, nothing lies over the third maze as its hero runs right", async () => {
  const page = await playDrawn(pacmen, { startLevel: 3 }, { touch: true });
  await hold(page, ["ArrowRight"], 1);
  await page.locator(".playfield").tap();
  expect(await faultsInPlayAndPause(page, PHONES)).toEqual([]);
  expect(await button(page, "Whole level").isVisible()).toBe(true);
});

test("a warning in mid-play pushes the game down, and covers nothing", FULL, async () => {
  const page = await playDrawn(pacmen, {}, { touch: true, viewport: { width: 375, height: 667 } });
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await hold(page, ["ArrowRight"], 0.5);
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  await page.locator(".toast").waitFor();
  await settle(page);
  expect(await page.locator(".player-view").evaluate(faultsOfLayout)).toEqual([]);
});

test("on the narrowest phone, the replay viewer's buttons leave the score in sight", {
  tags: "full",
}, async () => {
  const page = await playDrawn(orchard, {}, { touch: true });
  await button(page, "Pause").click();
  await button(page, "Watch replay").click();
  await page.locator(".viewer").waitFor();
  expect(await faultsAt(page, ["320x568", "344x882", "360x640"], ".viewer", faultsOfLayout)).toEqual([]);
});

test("a boss's count stays within its own readout", { tags: "full" }, async () => {
  const arena = [...Array(6).fill(".".repeat(16)), "..@......T......", "#".repeat(16)].join("\n");
  const page = await playDrawn(orchard, { levels: [orchard.parseLevel(arena)] });
  await wait(page, 0.25);
  const count = page.locator('[data-readout="Boss"] .readout-text');
  expect(await count.innerText()).toBe("3/3");
  expect(await count.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
});

const RUNS = [peach, pacmen, stars].flatMap((game) =>
  [1, 2]
    .slice(0, game.maxPlayers ?? 1)
    .flatMap((players) => [true, false].map((touch) => [game.name, players, touch, game])),
);

test.each(RUNS)("%s for %d, touch %s, is clear in any window", FULL, async (_, players, touch, game) => {
  const page = await playDrawn(game, { players }, { touch });
  await wait(page, 0.25);
  expect(await faultsInPlayAndPause(page, WINDOWS)).toEqual([]);
});

test.each(RUNS)("in a page %s for %d, touch %s, is clear at any size", FULL, async (game, players, touch) => {
  const page = await openPlayer(`game="${game}" players="${players}"`, {}, { touch });
  await button(page, "Play").click();
  // Two rows of gauges and a four-way pad need more than 240 pixels.
  const sizes = PLAYERS.filter((size) => !(touch && players === 2 && size === "320x240"));
  expect(await faultsInPlayAndPause(page, sizes)).toEqual([]);
});

test("a small player has room for its cover, its other dialogs and a replay's controls", FULL, async () => {
  const page = await openPlayer('game="pacmen"');
  const found = [];
  for (const presses of [
    [],
    ["1 player"],
    ["Done", "Play", "Pause", "How to play"],
    ["Play", "Pause", "End run"],
  ]) {
    for (const name of presses) await button(page, name).click();
    await wait(page, 0.75);
    found.push(...(await faultsAt(page, PLAYERS, "dialog:not([inert] *)", faultsOfMenu)));
    await page.setViewportSize({ width: 900, height: 640 });
  }
  const replay = encodeReplay(createRecorder(createGame(pacmen)).toReplay());
  const viewer = await openPlayer('replay="run.json"', { "run.json": replay });
  found.push(...(await faultsAt(viewer, PLAYERS, ".player-view", faultsOfLayout)));
  expect(found).toEqual([]);
});
