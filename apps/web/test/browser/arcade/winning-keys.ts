import { Button, createPlayback } from "@tick-arcade/core";
import { wait } from "./player.ts";

const KEYS = {
  Left: "KeyA",
  Right: "KeyD",
  Up: "KeyW",
  Down: "KeyS",
  Jump: "KeyW",
  Fire: "Space",
  Dash: "Shift",
};

/** Which keys to hold, for how many ticks, to play as a replay does. */
function stretchesOf(definition, replay) {
  const playback = createPlayback(definition, replay);
  const stretches = [];
  const holdsJump = "jumpBufferSeconds" in definition.rules;
  for (let input = playback.peek(); input; input = playback.peek()) {
    playback.step();
    // Unless the rules keep it, a press in mid-air does nothing in the proof, but the page would keep it for the landing.
    const jumped = playback.game.events.some(({ type }) => type === "jump");
    const buttons = jumped || holdsJump ? input.buttons : input.buttons & ~Button.Jump;
    const keys = Object.keys(KEYS).flatMap((name) => (buttons & Button[name] ? KEYS[name] : []));
    if (stretches.at(-1)?.buttons === buttons) stretches.at(-1).ticks++;
    else stretches.push({ buttons, keys, ticks: 1 });
  }
  return stretches;
}

/** Plays a proof's replay in the page, with real key events. */
export async function playByKeys(page, definition, replay) {
  let down = [];
  for (const { keys, ticks } of [...stretchesOf(definition, replay), { keys: [], ticks: 0 }]) {
    for (const key of down) if (!keys.includes(key)) await page.keyboard.up(key);
    for (const key of keys) if (!down.includes(key)) await page.keyboard.down(key);
    down = keys;
    if (ticks > 0) await wait(page, ticks / definition.ticksPerSecond);
  }
}
