import { Button, type GameDefinition } from "@tick-arcade/core";
import { TileFlag } from "@tick-arcade/core/engine";
import { type Look, SIDE_SCROLLER_FEEL } from "../graphics/look.ts";
import { Sprite } from "../graphics/sprite.ts";

/** Shapes in the colour X, and the colours that they take in turn. */
const BLOCK = { shape: "XXXX/XXXX/XXXX/XXXX", colours: "dztf" };
const LEDGE = { shape: "XXXX/..../..../....", colours: "BD" };
const SPIKES = { shape: "..../X.X./XXXX/XXXX", colours: "ro" };
const TOKEN = { shape: "..../.XX./.XX./....", colours: "DOrTIL" };
const CREATURE = { shape: "XXXX/XkXk/XXXX/X..X", colours: "yVGRLoiT" };
const DANGER = { shape: "X..X/XXXX/XXXX/XXXX", colours: "RoiV" };
const THING = { shape: ".XX./XXXX/XXXX/.XX.", colours: "LGyw" };

/** A look for any game, from its definition alone: a colour for each tile and each kind. */
export function plainLook(definition: GameDefinition): Look {
  const kinds = [...new Set(definition.prefabs.map(({ kind }) => kind))];
  const isSideScroller =
    (definition.buttons & (Button.Jump | Button.Down | Button.Up)) === (Button.Jump | Button.Down);
  return {
    icons: [...kinds, ...definition.tiles.names.slice(1)],
    feel: () => (isSideScroller ? SIDE_SCROLLER_FEEL : { tapSeconds: 0.15 }),
    tilePixels: definition.pointer ? undefined : [3, 4, 6, 8, 12],
    sky: [0x181430, 0x181430],
    tiles: plainTiles(definition),
    sprites: paint(kinds, CREATURE),
    plainKinds: new Map(kinds.map((kind) => [kind, ""])),
    sparks: { die: "R" },
    secondPlayer: "yw",
  };
}

/** A look that also shows the kinds that a mod has added: each is a shape with its level character on it. */
export function withPlainKinds(look: Look, definition: GameDefinition): Look {
  const added = definition.prefabs.filter(({ name, kind }) => !(look.sprites[name] ?? look.sprites[kind]));
  const dangers = added.filter(({ tags }) => tags?.includes("enemy") || tags?.includes("hazard"));
  const kindsOf = (rows: typeof added) => rows.map(({ kind }) => kind);
  return {
    ...look,
    tiles: { ...plainTiles(definition), ...look.tiles },
    sprites: { ...paint(kindsOf(added), THING), ...paint(kindsOf(dangers), DANGER), ...look.sprites },
    plainKinds: new Map(added.map(({ kind, char = "" }) => [kind, char])),
  };
}

function plainTiles({ tiles }: GameDefinition): Record<string, Sprite> {
  const names = tiles.names.slice(1);
  const solid = names.filter((name) => tiles.flags[tiles.code[name]] & TileFlag.Solid);
  const loose = names.filter((name) => !solid.includes(name));
  const flagged = (flag: number) => loose.filter((name) => tiles.flags[tiles.code[name]] & flag);
  return {
    ...paint(solid, BLOCK),
    ...paint(loose, TOKEN),
    ...paint(flagged(TileFlag.OneWay), LEDGE),
    ...paint(flagged(TileFlag.Hurts), SPIKES),
  };
}

function paint(names: readonly string[], { shape, colours }: typeof BLOCK): Record<string, Sprite> {
  return Object.fromEntries(
    names.map((name, index) => [name, new Sprite(shape.replaceAll("X", colours[index % colours.length]))]),
  );
}
