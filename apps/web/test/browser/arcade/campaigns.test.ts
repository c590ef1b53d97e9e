import { prove } from "@tick-arcade/bots";
import { Button, createPlayback, pacmen, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { button, openArcade, reachPrompt, readout, start, wait } from "./player.ts";

const SEED = 1;
const KEYS = {
  Left: "KeyA",
  Right: "KeyD",
  Up: "KeyW",
  Down: "KeyS",
  Jump: "KeyW",
  Fire: "Space",
  Dash: "Shift",
};

/** A winning way through a game's first level, whatever its layout: which keys to hold, for how many ticks. */
function winningKeys(definition) {
  const playback = createPlayback(
    definition,
    prove(definition, definition.campaign()[0], { seed: SEED }).replay,
  );
  const stretches = [];
  for (let input = playback.peek(); input; input = playback.peek()) {
    playback.step();
    // A press in mid-air does nothing in the proof, but the page would keep it for the landing.
    const jumped = playback.game.events.some(({ type }) => type === "jump");
    const buttons = jumped ? input.buttons : input.buttons & ~Button.Jump;
    const keys = Object.keys(KEYS).flatMap((name) => (buttons & Button[name] ? KEYS[name] : []));
    if (stretches.at(-1)?.buttons === buttons) stretches.at(-1).ticks++;
    else stretches.push({ buttons, keys, ticks: 1 });
  }
  return stretches;
}

test.each([peach, pacmen])(
  "real key events win the first level of $title from its menu",
  async (definition) => {
    const page = await openArcade(`?seed=${SEED}#/${definition.name}`);
    await start(page);
    let down = [];
    for (const { keys, ticks } of winningKeys(definition)) {
      for (const key of down) if (!keys.includes(key)) await page.keyboard.up(key);
      for (const key of keys) if (!down.includes(key)) await page.keyboard.down(key);
      down = keys;
      await wait(page, ticks / definition.ticksPerSecond);
    }
    await reachPrompt(page, "Level complete!");
    await button(page, "Continue").click();
    await wait(page, 0.1);
    expect([await readout(page, "Level"), await readout(page, "Lives")]).toEqual(["2", "3"]);
  },
);
