import { peach, stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { peachLevel } from "../../play/drawn-levels.ts";
import { button, hold, openArcade, plantRun, reachPrompt, resume } from "./player.ts";

const DAILY = { way: "daily", key: "2027-03-01", title: "Daily 2027-03-01", players: 2 };

/** The controls of the top dialog or screen that are not in sight. */
function hiddenControls() {
  const top =
    [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector(".screen:not([hidden])");
  const isInSight = (control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return [0.2, 0.8].every((part) =>
      control.contains(document.elementFromPoint(x + width / 2, y + height * part)),
    );
  };
  return [...top.querySelectorAll("a, button, input")]
    .filter((each) => !isInSight(each))
    .map((each) => each.ariaLabel ?? each.textContent);
}

test("on phones and low windows, every choice of the home page, the menus and Game over is in sight", {
  tags: "full",
}, async () => {
  const lost = { levels: [peachLevel("@   G       M")], rules: { lives: 1 }, players: 2, category: DAILY };
  const page = await openArcade("", { initScripts: [plantRun(peach, lost), plantRun(stars, {})] });
  async function expectAllInSight(screen) {
    for (const [width, height] of [
      [375, 667],
      [844, 390],
      [1366, 625],
      [1440, 800],
    ]) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(() => page.evaluate(hiddenControls), {
          message: `${screen} at ${width} x ${height}`,
          timeout: 5000,
        })
        .toEqual([]);
    }
  }
  await page.getByRole("link", { name: "Level editor" }).waitFor();
  await expectAllInSight("home");
  await page.getByRole("link", { name: /Catching Stars/ }).click();
  await page.getByLabel("Username").waitFor();
  await expectAllInSight("Stars' menu");
  await page.evaluate(() => (location.hash = "/peach"));
  await button(page, /^Continue.* Daily/).waitFor();
  await expectAllInSight("Peach's menu");
  await resume(page);
  await hold(page, ["KeyD", "ArrowRight"], 3);
  await reachPrompt(page, "Game over");
  await expectAllInSight("Game over");
});

test("a game's menu is no wider than the narrowest phone", async () => {
  const page = await openArcade("#/orchard", { viewport: { width: 320, height: 568 } });
  await button(page, "1 player").click();
  await button(page, "Keyboard").click();
  await button(page, "Done").click();
  const { x, width } = await button(page, "Play online").boundingBox();
  expect(x + width).toBeLessThanOrEqual(320 - 8);
});
