import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, hold } from "../arcade/player.ts";
import { openOwnPage, settle } from "./page.ts";

const quarry = readFileSync(
  new URL("../../../../../docs/examples/quarry.js", import.meta.url),
  "utf8",
).replace('"@tick-arcade/core/engine"', '"./arcade/modules/engine.js"');

/** A WAV file of so many tenths of a second, at 8,000 samples a second. */
function wav(tenths) {
  const file = Buffer.alloc(44 + 800 * tenths, 128);
  file.write("RIFF____WAVEfmt \x10\0\0\0\x01\0\x01\0________\x01\0\x08\0data", "latin1");
  const sizes = { 4: file.length - 8, 24: 8000, 28: 8000, 40: file.length - 44 };
  for (const [at, value] of Object.entries(sizes)) file.writeUInt32LE(value, Number(at));
  return file;
}

function listenForRecordings() {
  window.heard = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    window.heard.push(`${this.buffer.duration.toFixed(1)} s${this.loop ? ", looped" : ""}`);
    return start.apply(this, args);
  };
}

async function mounted(music) {
  const main = `
    import { mountArcade } from "./arcade/embed.js";
    import * as game from "./quarry.js";
    const options = { game, look: { ...game.look, themes: [{ music: "song.wav" }] }, sounds: { jump: "hop.wav" } };
    window.result = mountArcade(document.querySelector("div"), options).then(() => "", ({ message }) => message);`;
  const files = { "main.js": main, "quarry.js": quarry, "song.wav": music, "hop.wav": wav(3) };
  const body = '<div></div><script type="module" src="main.js"></script>';
  const { page } = await openOwnPage(body, files, {
    initScripts: [listenForRecordings],
    allowErrors: [/song/],
  });
  return { page, failure: await page.evaluate(() => window.result) };
}

test("an audio file loops as a level's music, and another sounds at an event", async () => {
  const { page, failure } = await mounted(wav(7));
  expect(failure).toBe("");
  await settle(page);
  await button(page, "Play").click();
  await expect
    .poll(() => hold(page, ["Space"], 1).then(() => page.evaluate(() => window.heard)))
    .toEqual(expect.arrayContaining(["0.7 s, looped", "0.3 s"]));
});

test("a file that is no audio is named with its place", async () => {
  const { failure } = await mounted("Not a song.");
  expect(failure).toBe("look.themes[0].music: song.wav is not audio that this browser can play");
});
