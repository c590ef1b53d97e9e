import { readFileSync } from "node:fs";
import { Button, createPlayback, decodeReplay, orchard } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { expectAccessible } from "../harness.ts";
import { fingersOn, holdPad, withPad } from "./devices.ts";
import { button, dialog, hold, openArcade, playDrawn, readout, savedRun, start, wait } from "./player.ts";

const KEYS = { Left: "ArrowLeft", Right: "ArrowRight", Down: "ArrowDown", Jump: "Space" };
const ON_A_LEDGE = [...Array(5).fill(""), "..@", ".===", "", "...............F", "#".repeat(16)];
const levels = [orchard.parseLevel(ON_A_LEDGE.map((row) => row.padEnd(16, ".")).join("\n"))];
const heightOf = async (page) => (await savedRun(page, orchard)).hero.y / 16;

function goldenWin() {
  const sample = new URL(
    "../../../../../packages/core/test/orchard/samples/win-1.replay.json",
    import.meta.url,
  );
  return createPlayback(orchard, decodeReplay(readFileSync(sample, "utf8")));
}

/** Plays a replay to its end, on the keyboard. */
async function pressKeysOf(page, playback) {
  const stretches = [];
  for (let input = playback.peek(); input; input = playback.peek()) {
    const { buttons } = input;
    playback.step();
    if (stretches.at(-1)?.buttons === buttons) stretches.at(-1).ticks++;
    else stretches.push({ buttons, ticks: 1 });
  }
  let before = 0;
  for (const { buttons, ticks } of stretches) {
    for (const [name, key] of Object.entries(KEYS))
      if ((buttons ^ before) & Button[name]) await page.keyboard[buttons & Button[name] ? "down" : "up"](key);
    before = buttons;
    await wait(page, ticks / 60);
  }
}

test("the first level is won by real keys, and its fireworks are seen before the prompt", {
  tags: ["full"],
}, async () => {
  const playback = goldenWin();
  const page = await playDrawn(orchard, { levels: [playback.game.options.levels[0], ...levels], ticks: 0 });
  await pressKeysOf(page, playback);
  await wait(page, 0.75);
  expect(Number(await readout(page, "Score"))).toBe(playback.game.score);
  expect(await page.getByRole("dialog").count()).toBe(0);
  await wait(page, 1);
  await dialog(page, "Level complete!").waitFor();
});

test("it starts from the home page's first card, and Right runs", async () => {
  const page = await openArcade("#/");
  await page.getByRole("link", { name: /^Orchard Run/ }).press("Enter");
  await button(page, "Start").click();
  expect(await dialog(page, "How to play").innerText()).toMatch(/Jump \(hold for higher\)\s+Space/);
  await button(page, "Play").click();
  await hold(page, ["ArrowRight"], 1);
  expect((await savedRun(page, orchard)).hero.x).toBeGreaterThan(8 * 16);
});

test.each([
  ["a key", {}, (page) => hold(page, ["ArrowDown"], 0.2)],
  ["a pad", withPad, (page) => holdPad(page, ["down"], 0.2)],
  [
    "a thumb",
    { touch: true, viewport: { width: 375, height: 667 } },
    async (page) => {
      const touch = await fingersOn(page);
      await touch("touchStart", "Run right");
      await wait(page, 0.05);
      await touch("touchEnd");
      await wait(page, 0.5);
      expect(await heightOf(page)).toBe(4);
      await touch("touchStart", "Drop through a ledge");
    },
  ],
])("Down on %s drops through a ledge", { tags: "full" }, async (_, options, pressDown) => {
  const page = await playDrawn(orchard, { levels }, options);
  await wait(page, 0.25);
  expect(await heightOf(page)).toBe(4);
  await pressDown(page);
  await wait(page, 0.75);
  expect(await heightOf(page)).toBe(1);
});

test("a golden pear shows on its own level's button, and not on the next", { tags: ["full"] }, async () => {
  const page = await openArcade("#/orchard");
  await start(page);
  await pressKeysOf(page, goldenWin());
  await wait(page, 2);
  await dialog(page, "Level complete!").waitFor();
  await page.reload();
  await button(page, "Levels").click();
  await button(page, "Level 1 Windfall Lane, 3 of 3 rare finds").waitFor();
  await button(page, "Level 2 Spring Fever, 0 of 3 rare finds").waitFor();
  await expectAccessible(page);
});
