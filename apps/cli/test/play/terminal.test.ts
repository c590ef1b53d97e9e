import { createGame, games, manualOf, pacmen } from "@tick-arcade/core";
import xterm from "@xterm/headless";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lookOf } from "../../src/play/games/index.ts";
import { palette } from "../../src/play/graphics/palette.ts";
import { Playfield } from "../../src/play/graphics/playfield.ts";
import { Decoder } from "../../src/play/terminal/decoder.ts";
import { Screen } from "../../src/play/terminal/screen.ts";
import { CSI } from "./session.ts";

const key = (name, action = "press", text = "") => ({ type: "key", key: name, action, text });

describe("the decoder", () => {
  const cases = [
    ["A", key("a", "press", "A")],
    ["\x03", key("ctrl+c")],
    ["\x1bOD", key("left")],
    [`${CSI}1;2A`, key("up")],
    [`${CSI}1;1:3C`, key("right", "release")],
    [`${CSI}97:65;2:2;65u`, key("a", "repeat", "A")],
    [`${CSI}1092::97;;1092u`, key("a", "press", "ф")],
    [`${CSI}46:62;2;62u`, key(".", "press", ">")],
    [`${CSI}59:46:44;2;46u`, key(".", "press", ".")],
    [`${CSI}233:50:50;2;50u`, key("2", "press", "2")],
    [`${CSI}0;;26143u`, key("", "press", "星")],
    [`${CSI}57441;2u`, key("shift")],
    [`${CSI}57443;3u`, key("alt")],
    [`${CSI}57442;5u`, key("ctrl")],
    [`${CSI}112;3u`, key("alt+p")],
    [`${CSI}100;5:3u`, key("d", "release")],
    [`${CSI}1;5C`, key("ctrl+right")],
    [`${CSI}1;3C`, key("alt+right")],
    [`\x1b${CSI}C`, key("alt+right")],
    ["\x1bq", key("alt+q")],
    [`${CSI}<2;1;1M${CSI}<64;1;1M${CSI}3~${CSI}<0;10;5M${CSI}<0;10;5m`, { type: "click", column: 9, row: 4 }],
    [`${CSI}200~a\rb${CSI}201~`, { type: "paste", text: "a\rb" }],
    [`${CSI}?1u${CSI}?31u`, { type: "reports-releases" }],
    [`${CSI}I${CSI}O`, { type: "blur" }],
  ];

  test.each(cases)("reads %j however it is split", (bytes, event) => {
    for (let cut = 0; cut < bytes.length; cut++) {
      const decoder = new Decoder();
      expect([...decoder.read(bytes.slice(0, cut)), ...decoder.read(bytes.slice(cut))]).toEqual([event]);
    }
  });

  test("releases a French full stop as what it was pressed as, though Shift is let go first", () => {
    const events = new Decoder().read(`${CSI}59:46:44;2;46u${CSI}59::44;1:3u${CSI}59::44;;59u`);
    expect(events).toEqual([key(".", "press", "."), key(".", "release"), key(";", "press", ";")]);
  });

  test("takes an escape character for the Escape key once nothing follows", () => {
    const decoder = new Decoder();
    expect([decoder.read("\x1b"), decoder.flush(), decoder.flush()]).toEqual([[], [key("escape")], []]);
  });

  test("never takes Alt and a key for that key alone, or for Escape", () => {
    for (let code = 0; code < 128; code++) {
      const decoder = new Decoder();
      const events = [...decoder.read(`\x1b${String.fromCharCode(code)}`), ...decoder.flush()];
      expect(events, `code ${code}`).toEqual([key(expect.stringMatching(/^alt\+/))]);
    }
  });
});

describe("the screen", () => {
  test("sends only the cells that changed", () => {
    const screen = new Screen(80, 24, true);
    screen.clear(0);
    screen.changes();
    screen.clear(0);
    expect(screen.changes()).toBe("");
    screen.pixels(4, 2, 0xff0000, 0x0000ff);
    expect(screen.changes()).toBe(
      `${CSI}?2026h${CSI}3;5H${CSI}38;2;255;0;0m${CSI}48;2;0;0;255m▀${CSI}?2026l`,
    );
  });

  test("leaves a terminal as a full redraw would, whatever wide text overlaps", async () => {
    const text = fc.string({ unit: fc.constantFrom("a", " ", "星", "é", "\x1b"), maxLength: 5 });
    const frames = fc.array(fc.array(fc.tuple(fc.nat(11), text), { maxLength: 3 }), {
      minLength: 1,
      maxLength: 4,
    });
    const shownAfter = async (drawn) => {
      const screen = new Screen(12, 1, true);
      const terminal = new xterm.Terminal({ cols: 12, rows: 1, allowProposedApi: true });
      const output = drawn.map((frame) => {
        screen.clear(0);
        for (const [column, words] of frame) screen.text(column, 0, words, 0xffffff);
        return screen.changes();
      });
      await new Promise((done) => terminal.write(output.join(""), done));
      return terminal.buffer.active.getLine(0).translateToString();
    };
    const property = fc.asyncProperty(frames, async (drawn) => {
      expect(await shownAfter(drawn)).toBe(await shownAfter(drawn.slice(-1)));
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe.each(Object.values(games))("the look of $name", (definition) => {
  const look = lookOf(definition);

  test("has a sprite for every kind and tile, and sparks only for real events", () => {
    for (const { name, kind } of definition.prefabs)
      expect(look.sprites[name] ?? look.sprites[kind], name).toBeDefined();
    expect(Object.keys(look.tiles).sort()).toEqual(definition.tiles.names.slice(1).sort());
    expect([...look.plainKinds.keys()]).toEqual([]);
    const pictured = manualOf(definition).help.groups.flatMap(({ entries }) =>
      entries.flatMap(({ pictures }) => pictures),
    );
    for (const name of [...look.icons, ...pictured])
      expect(look.sprites[name] ?? look.sprites[name.split(":")[0]] ?? look.tiles[name], name).toBeDefined();
    expect(definition.events).toEqual(expect.arrayContaining(Object.keys(look.sparks)));
  });
});

test("the player stays in sight in the far corner of the largest maze, and the map fits too", () => {
  const rows = [...new Array(255).fill(" "), `*${" ".repeat(254)}a`];
  const game = createGame(pacmen, { levels: [pacmen.parseLevel(`256 256\n${rows.join("\n")}`)] });
  const field = new Playfield(game, lookOf(pacmen));
  const screen = new Screen(80, 24, true);
  const orange = `2;${palette.O >> 16};${(palette.O >> 8) & 255};${palette.O & 255}m`;
  field.draw(screen, 1);
  expect(screen.changes()).toContain(orange);
  field.camera.overview = true;
  screen.clear(0);
  field.draw(screen, 1);
  expect([field.camera.width, field.camera.height]).toEqual([44, 44]);
  expect(screen.changes()).toContain(orange);
});
