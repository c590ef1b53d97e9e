import { expect, test } from "vitest";
import { button, wait } from "../arcade/player.ts";
import { openOwnPage } from "./page.ts";

const mounting = (game) => `
import { mountArcade } from "./arcade/embed.js";
import { pacmen } from "./arcade/modules/core.js";
import { extendGame } from "./arcade/modules/engine.js";
window.arcade = await mountArcade(document.querySelector("main"), { game: ${game}, partner: "bot", seed: 1 });`;

test.for([
  ["a shipped game, from a worker", '"pacmen"', 1],
  ["a mod that only the page has", 'extendGame(pacmen, { name: "plain", maxPlayers: 2 })', 0],
])("in someone's page, the bot is the partner in %s", { tags: "full" }, async ([, game, workers]) => {
  const { page } = await openOwnPage('<script type="module" src="mine.js"></script>', {
    "mine.js": mounting(game),
  });
  await button(page, "Play").click();
  const score = () => page.evaluate(() => window.arcade.game.score);
  await expect.poll(() => wait(page, 0.2).then(score), { timeout: 30_000, interval: 10 }).toBeGreaterThan(0);
  expect(page.workers()).toHaveLength(workers);
});
