import { Button, orchard } from "@tick-arcade/core";
import * as engine from "@tick-arcade/core/engine";
import { encode } from "fast-png";
import { expect, onTestFinished, test, vi } from "vitest";
import { pixelAt } from "../../src/art/bitmap.ts";
import { colour } from "../../src/art/palette.ts";
import { places } from "../../src/art/scenery/places.ts";
import { presentationFor } from "../../src/stage/outside/present.ts";
import { presentationOf } from "../play/shipped.ts";
import { rig } from "./rig.ts";

const frame = { width: 320, height: 224, zoom: 1 };
const rows = [...Array(11).fill(""), "..@...o", "#".repeat(100), "#".repeat(100)];
const level = ["F", ...rows].map((row) => row.padEnd(100, ".")).join("\n");
const [MAGENTA, CYAN, INK] = ["#ff00aa", "#00ffff", "k"].map(colour);
const dot = (hex, more) => ({ pixels: "x", colours: { x: hex }, ...more });
const square = (letter) => Array(16).fill(letter.repeat(16)).join("\n");
const tune = { form: [{ bars: [["C", "C5 E5"]] }] };

/** Orchard Run's rules as a stranger's game, with nothing of its look. */
async function shown(media, options) {
  const stage = await rig(await presentationFor(orchard, media), { level, frame, ...options });
  function play(ticks, buttons = 0) {
    for (let left = ticks; left > 0; left--) {
      stage.game.step({ buttons });
      stage.drawer.react(stage.game.events);
      stage.draw({ dtMs: 16 });
    }
  }
  const placesOf = (pixel) => stage.draw().filter(({ bitmap }) => bitmap.pixels.includes(pixel));
  return { ...stage, play, placesOf };
}

test("a long level scrolls from its first frame, with no camera set", async () => {
  const { drawer, draw } = await shown({}, { guides: true });
  draw();
  expect(drawer.toView(1, 0).x - drawer.toView(0, 0).x).toBe(frame.width);
});

test("ground drawn as text has ink only where it ends", async () => {
  const pixels = new Uint32Array((await shown({ art: { ground: square("b") } })).picture().buffer);
  const column = (x) =>
    Array.from({ length: 32 }, (_, y) => pixelAt({ ...frame, pixels }, x, frame.height - 32 + y));
  for (const x of [159, 160, 161]) expect(column(x)).toEqual([INK, ...Array(31).fill(colour("b"))]);
});

test("a row of tiles has a first, a middle and a last", async () => {
  const { look } = await presentationFor(orchard, {
    art: { ledge: { pixels: [..."rglw"].map(square), join: "row" } },
  });
  const { paint, joins } = look.themes[0].tiles.ledge;
  expect([0, 2, 10, 8].map((sides) => paint(sides, 0).pixels[0])).toEqual([..."rglw"].map(colour));
  expect(joins).toEqual(["ledge"]);
});

test("layers slide at their shares of the camera's speed, and stand still under reduced motion", async () => {
  const image = new URL(
    `data:image/png;base64,${Buffer.from(encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(0, 255, 255) })).toString("base64")}`,
  );
  const backdrop = [{ image, scroll: 0.1 }, dot("#ff00aa", { count: 1, scroll: 0.5 })];
  const { play, placesOf, drawer } = await shown({ look: { backdrop } });
  const lefts = () => [drawer.toView(0, 0).x, ...[CYAN, MAGENTA].map((pixel) => placesOf(pixel)[0].x)];
  play(1);
  expect(placesOf(CYAN)[0]).toMatchObject({ y: 0, height: frame.height });
  const before = lefts();
  play(120, Button.Right);
  const [camera, far, near] = lefts().map((left, index) => Math.abs(left - before[index]));
  expect([far / camera, near / camera]).toEqual([expect.closeTo(0.1, 1), expect.closeTo(0.5, 1)]);
  drawer.effects.calm = true;
  const still = lefts().slice(1);
  play(30, Button.Right);
  expect(lefts().slice(1)).toEqual(still);
});

test("themes last for their levels, and take what they leave out from the look", async () => {
  const themes = [{ levels: 2, backdrop: "dunes", music: tune }, { tiles: { ground: square("r") } }];
  const { look, tune: usual } = await presentationFor(orchard, {
    look: { backdrop: "keep", music: tune, themes },
  });
  expect(look.themes.map(({ scenery }) => scenery)).toEqual([places.dunes, places.dunes, places.keep]);
  expect(look.themes.map(({ music }) => music !== undefined)).toEqual([true, true, false]);
  expect(usual).toMatchObject(tune);
  expect(look.themes.map(({ tiles }) => tiles.ground.paint(15, 0).pixels[0] === colour("r"))).toEqual([
    false,
    false,
    true,
  ]);
});

test("a key can ask for the second player and a state at once, add a sprite, or swap colours", async () => {
  const art = {
    peach: "w",
    "peach:walk": "r",
    "peach:player2:walk": dot("#ff00aa"),
    "peach+jump": dot("#00ffff"),
    "peach:fall": { swap: { w: "#123456" } },
  };
  const { game, placesOf } = await shown({ art }, { players: 2 });
  const counts = (ticks, first, second) => {
    for (let left = ticks; left > 0; left--) game.step([{ buttons: first }, { buttons: second }]);
    return [MAGENTA, CYAN, colour("#123456")].map((pixel) => placesOf(pixel).length);
  };
  expect(counts(5, Button.Right, 0)).toEqual([0, 0, 0]);
  expect(counts(5, Button.Jump, Button.Left)).toEqual([1, 1, 0]);
  expect(counts(12, 0, 0)).toEqual([0, 0, 1]);
});

test("an event throws its particles and holds play for its pause, but not under reduced motion", async () => {
  const reactions = { "jump:peach": { bursts: [{ art: dot("#ff00aa"), count: 7 }], pauseMs: 40 } };
  for (const calm of [false, true]) {
    const { drawer, play, placesOf } = await shown({ look: { reactions } });
    drawer.effects.calm = calm;
    play(3);
    play(1, Button.Jump);
    expect(placesOf(MAGENTA)).toHaveLength(calm ? 1 : 7);
    expect([16, 16, 16].map((dtMs) => drawer.effects.playTime(dtMs))).toEqual(
      calm ? [16, 16, 16] : [0, 0, 8],
    );
  }
});

test("a mod keeps its game's worlds but for what it sets, and its new tile shows", async () => {
  const shipped = presentationOf(orchard);
  const mod = engine.extendGame(orchard, { name: "mud", tiles: { mud: { char: "~" } } });
  const { look } = await presentationFor(
    mod,
    { look: { backdrop: "marsh", camera: { columns: 24 } } },
    shipped,
  );
  expect(look.camera).toMatchObject({ columns: 24, rows: 14 });
  expect(look.themes).toHaveLength(12);
  expect(look.themes[4]).toMatchObject({ scenery: places.marsh, music: shipped.look.themes[4].music });
  expect(look.themes[4].tiles.ground).toBe(shipped.look.themes[4].tiles.ground);
  expect(look.themes[4].tiles.mud.paint(0, 0).pixels.some(Boolean)).toBe(true);
});

test.each([
  [{ look: { backdorp: "keep" } }, 'look: there is no setting "backdorp"; the nearest is backdrop'],
  [{ look: [] }, "look: expected an object, not []"],
  [{ look: { backdrop: "moon" } }, /^look.backdrop: expected .*"village".*, not "moon"/],
  [{ look: { themes: [] } }, "look.themes: the list is empty"],
  [
    { look: { themes: [{}, { backdrop: [{ sky: "lL" }, { hills: "g", scroll: 2 }] }] } },
    "look.themes[1].backdrop[1].scroll: expected a number from 0 to 1, not 2",
  ],
  [{ look: { backdrop: [{ sky: ["#12"] }] } }, /^look.backdrop\[0\].sky\[0\]: "#12" is not a colour/],
  [{ look: { backdrop: [{ image: "data:,text" }] } }, "look.backdrop[0]: the file is not a PNG"],
  [
    { look: { themes: [{ tiles: { grund: "b" } }] } },
    /^look.themes\[0\].tiles.grund: the game has no such thing/,
  ],
  [
    {
      look: {
        music: {
          form: [
            {
              bars: [
                ["C", "C5"],
                ["C", "H5"],
              ],
            },
          ],
        },
      },
    },
    /^look.music.form\[0\].bars\[1\]: "H5" is not a note/,
  ],
  [
    { look: { music: { form: [{ bars: [["Cx", "C5"]] }] } } },
    'look.music.form[0].bars[0]: "Cx" is not a known chord',
  ],
  [{ look: { music: { form: [{}] } } }, "look.music.form[0].bars: it is missing"],
  [{ look: { camera: { columns: 10, ahead: 9 } } }, "look.camera: a view of 10 columns cannot show 9 ahead"],
  [{ look: { reactions: { jmup: {} } } }, /^look.reactions.jmup: the game has no such thing/],
  [
    { look: { reactions: { jump: { bursts: [{ sparks: "O" }] } } } },
    "look.reactions.jump.bursts[0].sparks: expected 2 colours, not 1",
  ],
  [
    { art: { ledge: { pixels: "b", join: "row" } } },
    'art "ledge": to join in a row it needs 4 frames, not 1',
  ],
  [{ art: { ground: { material: "erth" } } }, /^art "ground".material: expected .*"earth"/],
  [
    { art: { peach: { pixels: "b", framesMs: 1 } } },
    'art "peach": there is no setting "framesMs"; the nearest is frameMs',
  ],
])("a mistake is named with its place: %j", async (media, message) => {
  await expect(presentationFor(orchard, media)).rejects.toThrow(message);
});

test("a state that a kind can never be in is refused, with its key", async () => {
  await expect(presentationFor(orchard, { art: { "pear:mvoe": dot("#ff00aa") } })).rejects.toThrow(
    'art "pear:mvoe": a pear has no describe, and is never "mvoe"; the nearest is move',
  );
});

test.each([
  ["wlak", 1],
  ["wallk", 1],
  ["wal", 1],
  ["welk", 1],
  ["walk", 0],
  ["swim", 0],
])("art for the state %s brings %i warnings while she walks", async (word, count) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  (await shown({ art: { [`peach:${word}`]: dot("#ff00aa") } })).play(20, Button.Right);
  const warning = `art: a peach is in the state "walk", but its art is for "${word}".`;
  expect(warn.mock.calls.flat()).toEqual(Array(count).fill(warning));
});
