import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GifReader } from "omggif";
import { expect, test } from "vitest";
import { arcade, ROOT, scratch } from "./support/arcade.ts";

/** One opaque pixel of 0x12fe34. */
const GREEN_PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4XmMQ+mfyHwAErgJEXkZi/gAAAABJRU5ErkJggg==";

/** Records an idle run of a game as `run.json` in a folder. */
async function record(folder, game, ticks) {
  const args = `--bot idle --games 1 --jobs 1 --max-ticks ${ticks} --record runs`.split(" ");
  const { stderr } = await arcade(["sim", game, ...args], folder);
  const [name] = readdirSync(join(folder, "runs"));
  writeFileSync(join(folder, "run.json"), readFileSync(join(folder, "runs", name)));
  expect(stderr).toBe("");
  return folder;
}

/** A GIF's length in seconds, and each of its frames as a viewer shows it. */
function watch(...path) {
  const gif = new GifReader(readFileSync(join(...path)));
  const pixels = Buffer.alloc(4 * gif.width * gif.height);
  let hundredths = 0;
  const frames = Array.from({ length: gif.numFrames() }, (_, index) => {
    gif.decodeAndBlitFrameRGBA(index, pixels);
    hundredths += gif.frameInfo(index).delay;
    return Buffer.from(pixels);
  });
  return { width: gif.width, loops: gif.loopCount() === 0, seconds: hundredths / 100, frames };
}

test("a film lasts as long as its part of the replay, and a part shows what the whole does", {
  tags: "full",
}, async () => {
  const folder = await record(scratch(), "peach", 40);
  expect(await arcade("film run.json --out whole.gif", folder)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Wrote whole.gif: Super Peach Sisters from 0 to 2 seconds, \d+ KB\n$/),
  });
  await arcade("film run.json --out part.gif --from 1.2 --to 99", folder);
  const [whole, part] = [watch(folder, "whole.gif"), watch(folder, "part.gif")];
  expect([whole.width, whole.loops, whole.seconds, part.seconds]).toEqual([512, true, 2, 0.8]);
  // The game has 20 ticks a second, and the film moves at each of its 25 frames.
  expect(whole.frames.filter((frame, index) => index > 0 && frame.equals(whole.frames[index - 1]))).toEqual(
    [],
  );
  expect(part.frames.at(-1).equals(whole.frames.at(-1))).toBe(true);
});

test("a game of one's own is filmed with its PNGs, and needs its module", async () => {
  const quarry = join(ROOT, "docs/examples/quarry.js");
  const module = `import game from ${JSON.stringify(quarry)};
    export default game;
    export const art = { [game.prefabs[0].kind]: { image: new URL("green.png", import.meta.url) } };`;
  const folder = scratch({ "game.mjs": module, "green.png": Buffer.from(GREEN_PNG, "base64") });
  await record(folder, "./game.mjs", 10);
  expect((await arcade("film run.json --out a.gif", folder)).stderr).toMatch(
    /^arcade: run.json: .*with --game\n$/,
  );
  expect(await arcade("film run.json --out a.gif --game ./game.mjs", folder)).toMatchObject({
    code: 0,
    stderr: "",
  });
  expect(watch(folder, "a.gif").frames[0].includes(Buffer.of(0x12, 0xfe, 0x34, 0xff))).toBe(true);
});

test("bad input is refused in one line, and only a GIF is ever replaced", async () => {
  const folder = await record(scratch({ "notes.gif": "Dear diary", "old.gif": "GIF89a" }), "pacmen", 60);
  for (const [args, words] of [
    ["run.json --out notes.gif", "will not be overwritten"],
    ["run.json --out run.json", "must end in .gif"],
    ["run.json --out a.gif --from 1", "the replay ends at 1 seconds"],
    ["run.json --out a.gif --from 0.5 --to 0.2", "--to must be later"],
    ["notes.gif --out a.gif", "notes.gif: "],
  ]) {
    const { code, stderr } = await arcade(`film ${args}`, folder);
    expect([code, stderr.split("\n")]).toEqual([2, [expect.stringContaining(words), ""]]);
  }
  expect((await arcade("film run.json --out old.gif", folder)).code).toBe(0);
  expect(watch(folder, "old.gif").seconds).toBe(1);
  expect(readFileSync(join(folder, "notes.gif"), "utf8")).toBe("Dear diary");
  expect(readdirSync(folder).sort()).toEqual(["notes.gif", "old.gif", "run.json", "runs"]);
});

test("a replay that does not play as it was recorded fails, and leaves an earlier film alone", async () => {
  const mod = `import { peach } from "@tick-arcade/core";
export default { ...peach, systems: [...peach.systems, (world) => world.tick === 4 && world.score++] };`;
  const folder = await record(scratch({ "mod.mjs": mod, "a.gif": "GIF89a" }), "peach", 20);
  expect(await arcade("film run.json --out a.gif --game mod.mjs", folder)).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^arcade: run.json does not play as it was recorded.*no film was made\n$/),
  });
  expect(readFileSync(join(folder, "a.gif"), "utf8")).toBe("GIF89a");
});
