import { Button, peach } from "@tick-arcade/core";
import * as engine from "@tick-arcade/core/engine";
import { encode } from "fast-png";
import { expect, test } from "vitest";
import { labelledShape } from "../../src/art/labelled-shape.ts";
import { fromRgb } from "../../src/art/palette.ts";
import shipped from "../../src/games/peach/index.ts";
import { defaultControls } from "../../src/input/default-controls.ts";
import { presentationFor } from "../../src/stage/outside/present.ts";
import { platformLevel } from "./levels.ts";
import { rig } from "./rig.ts";

const CELL = { width: 16, height: 16 };
const mod = engine.extendGame(peach, {
  name: "spikes",
  kinds: [{ name: "spike", char: "S", tags: ["enemy"], parts: [], help: "Sharp." }],
  events: ["glint"],
});
const level = platformLevel("@    S    F");
const MAGENTA = fromRgb(0xff00aa);

const dataUrl = (png) => new URL(`data:image/png;base64,${Buffer.from(encode(png)).toString("base64")}`);
const drawnWith = async (media) => (await rig(await presentationFor(mod, media, shipped), { level })).draw();
const magentaIn = (drawn) =>
  drawn.filter(({ bitmap }) => bitmap.pixels.includes(MAGENTA)).map(({ bitmap }) => bitmap);

test("a mod's kind without art is a labelled shape, in play, in the help and in the editor's pictures", async () => {
  const shape = labelledShape("spike", CELL, ["enemy"]);
  expect((await drawnWith({})).map(({ bitmap }) => bitmap)).toContainEqual(shape);
  const { pictures, manual, tune, controls } = await presentationFor(mod, {}, shipped);
  expect(pictures.spike).toEqual(shape);
  expect(JSON.stringify(manual.help)).toContain("Sharp.");
  expect([tune, controls]).toEqual([shipped.tune, shipped.controls]);
});

test("each role has a shape of its own, and each name a label", () => {
  const outline = (tag) => String(labelledShape("x", CELL, [tag]).pixels.map(Math.sign));
  expect(new Set(["player", "enemy", "hazard", "goal", "pickup", "none"].map(outline)).size).toBe(6);
  expect(labelledShape("bat", CELL, ["enemy"])).not.toEqual(labelledShape("bee", CELL, ["enemy"]));
});

test("pixel art as text takes its own colours, and is enlarged to its body", async () => {
  const [picture] = magentaIn(
    await drawnWith({ art: { spike: { pixels: ".x\nxx", colours: { x: "#ff00aa" } } } }),
  );
  expect(picture).toMatchObject(CELL);
});

test.each([
  ["RGBA", { channels: 4, data: Uint8Array.of(255, 0, 170, 255, 9, 9, 9, 0) }],
  ["16-bit RGB", { channels: 3, depth: 16, data: Uint16Array.of(0xffff, 0, 0xaaaa, 0, 0, 0) }],
  [
    "indexed",
    {
      channels: 1,
      palette: [
        [255, 0, 170],
        [0, 0, 0],
      ],
      data: Uint8Array.of(0, 1),
    },
  ],
])("a PNG in %s is cut into its frames", async (_, png) => {
  const image = dataUrl({ width: 2, height: 1, ...png });
  const { pictures } = await presentationFor(mod, { art: { spike: { image, frames: 2 } } }, shipped);
  expect([...new Set(pictures.spike.pixels)]).toEqual([MAGENTA]);
});

test("art can stand in for one state of a shipped kind, or for a tile", async () => {
  const pixels = { pixels: "x", colours: { x: "#ff00aa" } };
  const { game, draw } = await rig(await presentationFor(mod, { art: { "peach:walk": pixels } }, shipped), {
    level,
  });
  expect(magentaIn(draw())).toHaveLength(0);
  game.step({ buttons: Button.Right });
  expect(magentaIn(draw())).toHaveLength(1);
  expect(magentaIn(await drawnWith({ art: { block: pixels } })).length).toBeGreaterThan(4);
});

test("an author's sounds join the shipped game's", async () => {
  const { sounds } = await presentationFor(mod, { sounds: { glint: "C5 - G5" } }, shipped);
  expect(sounds.glint.tones.map(({ pitch }) => pitch)).toEqual([72, 79]);
  expect(sounds.jump).toBe(shipped.sounds.jump);
});

test.each([
  [{ art: { spoke: "R" } }, /^art "spoke": the game has no such thing; it has peach, .*spike/],
  [{ art: { spike: "RR\nR" } }, /^art "spike": Row 2/],
  [{ art: { spike: "R?" } }, /^art "spike": "\?" is not a colour/],
  [{ art: { spike: new URL("data:,text") } }, /^art "spike": the file is not a PNG/],
  [{ sounds: { glint: "H9" } }, /^sound "glint": "H9" is not a note/],
  [{ sounds: { glint: { notes: "C4", voice: "tuba" } } }, /^sound "glint".voice: .*"chip".*"tuba"/],
])("a faulty entry is named: %j", async (media, message) => {
  await expect(presentationFor(mod, media, shipped)).rejects.toThrow(message);
});

test("in a game that uses every button, no key or pad button does two things", () => {
  const actions = ["left", "right", "up", "down", "jump", "fire", "dash", "retry", "click"];
  const controls = defaultControls(actions.map((action) => ({ action, label: action })));
  expect(controls.every(({ keys, pad }) => keys.length > 0 && pad.length > 0)).toBe(true);
  const inputs = controls.flatMap(({ keys, pad }) => [...keys, ...pad]);
  expect(new Set(inputs).size).toBe(inputs.length);
});
