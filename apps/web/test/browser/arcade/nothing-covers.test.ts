import { pacmen, peach, stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { allReady, openOwnPage, settle } from "../embed/page.ts";
import { faultsOfLayout, faultsOfMenu } from "../support/layout.ts";
import { button, hold, playDrawn, wait } from "./player.ts";

const PHONES = ["375x667", "844x390"];
const WINDOWS = [...PHONES, "320x568", "568x320", "667x375", "768x1024", "1366x625"];
const PLAYERS = ["300x440", "320x240", "400x300", "560x315", "800x280", "640x480"];
const FULL = { tags: "full" };

/** The faults in play and in the pause menu, at each size of the window. */
async function faultsAt(page, sizes) {
  const found = [];
  async function look(selector, findFaults) {
    for (const size of sizes) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      // The second lets the camera's button come or go.
      for (const _ of [1, 2]) await settle(page);
      const faults = await page.locator(selector).evaluate(findFaults);
      found.push(...faults.map((fault) => `${size} ${selector}: ${fault}`));
    }
  }
  await look(".player-view", faultsOfLayout);
  await button(page, "Pause").click();
  await look("dialog", faultsOfMenu);
  return found;
}

test("on a phone, nothing lies over the third maze as its hero runs right", async () => {
  const page = await playDrawn(pacmen, { startLevel: 3 }, { touch: true });
  await hold(page, ["ArrowRight"], 1);
  await page.locator(".playfield").tap();
  expect(await faultsAt(page, PHONES)).toEqual([]);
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

const RUNS = [peach, pacmen, stars].flatMap((game) =>
  [1, 2]
    .slice(0, game.maxPlayers ?? 1)
    .flatMap((players) => [true, false].map((touch) => [game.name, players, touch, game])),
);

test.each(RUNS)("%s for %d, touch %s, is clear in any window", FULL, async (_, players, touch, game) => {
  const page = await playDrawn(game, { players }, { touch });
  await wait(page, 0.25);
  expect(await faultsAt(page, WINDOWS)).toEqual([]);
});

test.each(RUNS)("in a page %s for %d, touch %s, is clear at any size", FULL, async (game, players, touch) => {
  const { page } = await openOwnPage(
    `<link rel="stylesheet" href="page.css"><tick-arcade game="${game}" players="${players}"></tick-arcade>`,
    { "page.css": "tick-arcade { position: fixed; inset: 0; width: 100%; height: 100% }" },
    { touch },
  );
  await allReady(page);
  await button(page, "Play").click();
  // Two rows of gauges and a four-way pad need more than 240 pixels.
  const sizes = PLAYERS.filter((size) => !(touch && players === 2 && size === "320x240"));
  expect(await faultsAt(page, sizes)).toEqual([]);
});
