import type { GameDefinition } from "@tick-arcade/core";
import { TileFlag } from "@tick-arcade/core/engine";
import { Sprite } from "../graphics/sprite.ts";
import type { Look, Reading } from "./look.ts";

/** Shapes in the colour X, and the colours that they take in turn. */
const BLOCK = { shape: "XXXX/XXXX/XXXX/XXXX", colours: "dztf" };
const TOKEN = { shape: "..../.XX./.XX./....", colours: "DOrTIL" };
const CREATURE = { shape: "XXXX/XkXk/XXXX/X..X", colours: "yVGRLoiT" };
const SHOWN_ALREADY = ["phase", "tick", "level", "lives", "score", "powers"];

/** A look for any game, from its definition alone: a colour for each tile and each kind. */
export function plainLook({ tiles, prefabs, pointer }: GameDefinition): Look {
  const isSolid = (name: string) => (tiles.flags[tiles.code[name]] & TileFlag.Solid) !== 0;
  const names = tiles.names.slice(1);
  const kinds = [...new Set(prefabs.map(({ kind }) => kind))];
  return {
    blurb: "A game from outside.",
    notes: [],
    legend: [...kinds, ...names].map((name) => [name, name, ""]),
    feel: { tapSeconds: 0.15 },
    tilePixels: pointer ? undefined : [3, 4, 6, 8, 12],
    sky: [0x181430, 0x181430],
    tiles: {
      ...paint(names.filter(isSolid), BLOCK),
      ...paint(
        names.filter((name) => !isSolid(name)),
        TOKEN,
      ),
    },
    sprites: paint(kinds, CREATURE),
    stretches: true,
    sparks: { die: "R" },
    readings: (status) => [
      ...status.powers.map((label): Reading => ({ label, colour: "O" })),
      ...Object.entries(status)
        .filter(([label, value]) => !SHOWN_ALREADY.includes(label) && typeof value !== "object")
        .map(([label, value]) => ({
          label,
          value: String(typeof value === "number" ? +value.toFixed(2) : value),
        })),
    ],
  };
}

function paint(names: readonly string[], { shape, colours }: typeof BLOCK): Record<string, Sprite> {
  return Object.fromEntries(
    names.map((name, index) => [name, new Sprite(shape.replaceAll("X", colours[index % colours.length]))]),
  );
}
