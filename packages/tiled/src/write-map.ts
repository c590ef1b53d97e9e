import type { Drawing } from "@tick-arcade/core";
import { Classes, type GridGame } from "./classes.ts";

/** The side of a tile, in pixels. */
export const TILE_SIDE = 16;
/** Tiles in a row of the tileset's picture. They follow the game's legend. */
export const TILES_ACROSS = 8;

const BACKGROUND = "#3a4a7c";

/** A level, and the path from its map to the tileset's picture. */
export interface MapContent extends Drawing {
  readonly title: string;
  readonly image: string;
}

/**
 * A level in the shape of Tiled's JSON. The tileset is inside the map, so the map opens by itself, and means the same
 * whatever a game later adds to its legend.
 */
function mapOf(game: GridGame, { grid, seconds, title, image }: MapContent) {
  const { legend, timed } = game.format;
  const classes = new Classes(game);
  const gids = new Map(legend.map(({ char }, index) => [char, index === 0 ? 0 : index + 1]));
  const size = { width: grid[0].length, height: grid.length };
  const tileSize = { tilewidth: TILE_SIDE, tileheight: TILE_SIDE };
  return {
    head: {
      version: "1.8",
      orientation: "orthogonal",
      renderorder: "right-down",
      ...size,
      ...tileSize,
      backgroundcolor: BACKGROUND,
      nextlayerid: 2,
      nextobjectid: 1,
    },
    properties: [
      { name: "game", type: "string", value: game.name },
      ...(timed ? [{ name: "seconds", type: "float", value: seconds }] : []),
      { name: "title", type: "string", value: title },
    ],
    tileset: { firstgid: 1, name: game.name, ...tileSize, tilecount: legend.length, columns: TILES_ACROSS },
    image: {
      source: image,
      width: TILES_ACROSS * TILE_SIDE,
      height: Math.ceil(legend.length / TILES_ACROSS) * TILE_SIDE,
    },
    tiles: legend.map((entry, id) => ({ id, type: classes.nameOf(entry) })),
    layer: { id: 1, name: "Level", ...size },
    rows: grid.map((row) => [...row].map((char) => gids.get(char)).join(",")).join(",\n"),
  };
}

const escaped = (value: unknown) => `${value}`.replace(/[&<>"\t]/g, (char) => `&#${char.charCodeAt(0)};`);
const attributes = (values: object) =>
  Object.entries(values)
    .map(([name, value]) => `${name}="${escaped(value)}"`)
    .join(" ");

/** A level as a `.tmx` file. */
export function writeTmx(game: GridGame, content: MapContent): string {
  const { head, properties, tileset, image, tiles, layer, rows } = mapOf(game, content);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<map ${attributes({ ...head, infinite: 0 })}>`,
    " <properties>",
    ...properties.map((property) => `  <property ${attributes(property)}/>`),
    " </properties>",
    ` <tileset ${attributes(tileset)}>`,
    `  <image ${attributes(image)}/>`,
    ...tiles.map((tile) => `  <tile ${attributes(tile)}/>`),
    " </tileset>",
    ` <layer ${attributes(layer)}>`,
    '  <data encoding="csv">',
    rows,
    "</data>",
    " </layer>",
    "</map>\n",
  ].join("\n");
}

/** A level as a `.tmj` file. */
export function writeTmj(game: GridGame, content: MapContent): string {
  const { head, properties, tileset, image, tiles, layer, rows } = mapOf(game, content);
  const picture = {
    image: image.source,
    imagewidth: image.width,
    imageheight: image.height,
    margin: 0,
    spacing: 0,
  };
  const map = {
    type: "map",
    ...head,
    infinite: false,
    properties,
    tilesets: [{ ...tileset, ...picture, tiles }],
    layers: [{ ...layer, type: "tilelayer", x: 0, y: 0, opacity: 1, visible: true, data: [] }],
  };
  return `${JSON.stringify(map, null, 1).replace('"data": []', `"data": [\n${rows}]`)}\n`;
}

/** Whether a file starts as these do. Tiled starts its own otherwise, so one that it has saved does not. */
export function isAsWritten(head: string): boolean {
  return (
    /^(<\?xml[^>]*>\s*<map version="1.8" orientation|\{\s*"type": "map",\s*"version": "1.8",\s*"orientation)/.test(
      head,
    ) && head.includes(BACKGROUND)
  );
}
