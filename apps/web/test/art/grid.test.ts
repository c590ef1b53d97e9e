import { expect, test } from "vitest";
import { doubled, layered, mirrored, outlined, recoloured, trimmed, turned } from "../../src/art/bitmap.ts";
import { frames, grid, ramp } from "../../src/art/grid.ts";
import { colour, palette } from "../../src/art/palette.ts";

test("a grid's letters are palette colours in the byte order of a canvas, and its dots are clear", () => {
  expect([...new Uint8Array(grid("r.").pixels.buffer)]).toEqual([0xd2, 0x34, 0x4c, 0xff, 0, 0, 0, 0]);
});

test("frames stand side by side, and digits take their colours from a ramp", () => {
  expect(frames("1r b2", ramp("gG"))).toEqual([grid("gr"), grid("bG")]);
});

test("a ragged row and an unknown colour are named", () => {
  expect(() => grid("rr\nr")).toThrow('Row 2 of a grid, "r", has widths 1; expected 2');
  expect(() => grid("r?")).toThrow('"?" is not a colour of the palette');
});

test("no two colours of the palette share a name or a value", () => {
  const keys = Object.keys(palette);
  expect(new Set(keys.map(colour)).size).toBe(keys.length);
  expect(new Set(keys.map((key) => palette[key].name)).size).toBe(keys.length);
});

test.each([
  ["outlined", outlined, ".kk.\nkrgk\nkbk.\n.k.."],
  ["mirrored", mirrored, "gr\n.b"],
  ["turned", turned, "br\n.g"],
  ["recoloured", (picture) => recoloured(picture, "rg", "gr"), "gr\nb."],
  ["layered", (picture) => layered([picture, 0, 0], [picture, 1, 0]), "rrg\nbb."],
  ["trimmed", (picture) => trimmed(layered([picture, 2, 1])), "rg\nb."],
])("a picture can be %s", (_, change, expected) => {
  expect(change(grid("rg\nb."))).toEqual(grid(expected));
});

test("doubling a picture keeps its diagonals joined", () => {
  expect(doubled(grid("r.\n.r"))).toEqual(grid("rr..\nrrr.\n.rrr\n..rr"));
});
