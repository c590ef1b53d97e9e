import { generateLevel, prove } from "@tick-arcade/bots";
import { pacmen, peach, stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { expectAccessible } from "../harness.ts";
import { button, dialog, openArcade, reachPrompt, savedRun, startWay, storedData, wait } from "./player.ts";
import { playByKeys } from "./winning-keys.ts";

const SEED = 20270301;
const clockAt = (time) => `Date.now = () => ${Date.parse(time)}`;

/** The seed and levels that each game's daily has in a clean profile. */
async function dailiesAt(time, timezoneId) {
  const page = await openArcade("", {
    initScripts: [clockAt(time)],
    context: { timezoneId, reducedMotion: "reduce" },
  });
  const found = [];
  for (const definition of [peach, pacmen, stars]) {
    await page.evaluate((name) => (location.hash = `/${name}`), definition.name);
    await page.getByRole("heading", { name: definition.title, level: 1 }).waitFor();
    if (definition === stars) await page.getByLabel("Username").fill("Ada");
    await startWay(page, "Daily");
    await wait(page, 0.25);
    const { seed, levels } = (await savedRun(page, definition)).replay;
    found.push({ seed, levels });
  }
  return found;
}

test("two clean profiles, at either end of their own day and of the world, get the same daily", {
  tags: "full",
}, async () => {
  const first = await dailiesAt("2027-03-01T23:59:59-10:00", "Pacific/Honolulu");
  expect(first.map(({ seed }) => seed)).toEqual([SEED, SEED, SEED]);
  expect(await dailiesAt("2027-03-01T00:00:00+13:00", "Pacific/Auckland")).toEqual(first);
});

test("a daily that is won adds to the streak, and gives a line to share", async () => {
  const yesterday = JSON.stringify({ version: 1, data: { peach: ["2027-02-28"] } });
  const page = await openArcade("#/peach", {
    initScripts: [
      clockAt("2027-03-01T12:00:00Z"),
      `if (location.host) localStorage["tick-arcade:dailies"] ??= '${yesterday}'`,
    ],
    context: {
      permissions: ["clipboard-read", "clipboard-write"],
      timezoneId: "UTC",
      reducedMotion: "reduce",
    },
  });
  await startWay(page, "Daily");
  const { level } = generateLevel(peach, { seed: SEED, difficulty: 3, last: true });
  await playByKeys(page, peach, prove(peach, level, { seed: SEED }).replay);
  await (await reachPrompt(page, "You win!")).getByText("Streak: 2 days").waitFor();
  await button(page, "Share result").click();
  await button(page, "Copy").click();
  await dialog(page, "Share your result").getByText("Copied.").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Super Peach Sisters daily 2027-03-01: won in \d\d:\d\d, \d+ points, 2-day streak$/,
  );
  await expectAccessible(page);
  expect(await storedData(page, "scores")).toMatchObject([{ category: { way: "daily", key: "2027-03-01" } }]);
});

test("the Daily shows its date, and says when a run is yesterday's", { tags: "full" }, async () => {
  const page = await openArcade("#/peach", {
    initScripts: [clockAt("2027-03-01T23:58:00-08:00")],
    context: { timezoneId: "America/Los_Angeles", reducedMotion: "reduce" },
  });
  await page.getByText("2027-03-01 New at midnight").waitFor();
  await button(page, "Daily").click();
  expect(await dialog(page, "How to play").innerText()).toContain("There is one level, that of 2027-03-01.");
  await button(page, "Play").click();
  await wait(page, 0.5);
  await page.keyboard.press("Escape");
  await dialog(page, "Paused").getByText("Today's Daily, 2027-03-01").waitFor();
  await button(page, "Help").click();
  expect(await page.locator(".lead").innerText()).toContain("There is one level");
  await button(page, "Back").click();
  await button(page, "Save and quit").click();
  await button(page, "Continue Daily").waitFor();

  await page.addInitScript(clockAt("2027-03-02T00:02:00-08:00"));
  await page.reload();
  await button(page, "Continue yesterday's Daily").click();
  await dialog(page, "Paused").getByText("This is yesterday's Daily, 2027-03-01.").waitFor();
});
