import { deflateSync, gzipSync } from "node:zlib";
import { formatProblem, pacmen } from "@tick-arcade/core";
import { readMap } from "../src/index.ts";

export const MAZE = "2 5 0\n#a *#\n#%D&#\n";
/** The maze's tiles in `TILESET`. Its eighth tile has no class. */
export const GIDS = [1, 2, 0, 3, 1, 1, 4, 5, 6, 1];
const CLASSES = ["wall", "A", "COOKIE", "%", "d", "demon", "floor"];

export const tiles = (attribute = "type") =>
  CLASSES.map((name, id) => `<tile id="${id}" ${attribute}="${name}"/>`).join("");
export const tileset = (attributes = 'firstgid="1"', content = tiles()) =>
  `<tileset ${attributes} tilewidth="16" tileheight="16" tilecount="8">${content}</tileset>`;
export const JSON_TILESET = { tilewidth: 16, tilecount: 8, tiles: CLASSES.map((type, id) => ({ id, type })) };

export function base64(gids, compression = "") {
  const bytes = Buffer.from(Uint32Array.from(gids).buffer);
  return ({ zlib: deflateSync, gzip: gzipSync }[compression]?.(bytes) ?? bytes).toString("base64");
}

export const layer = (data, attributes = 'name="Ground"') =>
  `<layer ${attributes} width="5" height="2">${data}</layer>`;
export const csv = (gids = GIDS, attributes = undefined) =>
  layer(`<data encoding="csv">${gids}</data>`, attributes);
export const objects = (content) => `<objectgroup name="Things">${content}</objectgroup>`;

export function tmx(layers, { tilesets = tileset(), ...changes } = {}) {
  const head = { orientation: "orthogonal", width: 5, height: 2, tilewidth: 16, tileheight: 16, ...changes };
  const attributes = Object.entries(head).map(([name, value]) => `${name}="${value}"`);
  return `<?xml version="1.0"?>\n<map ${attributes.join(" ")}>${tilesets}${layers}</map>`;
}

export function tmj(layer, changes = {}) {
  const size = { width: 5, height: 2 };
  const head = { type: "map", orientation: "orthogonal", ...size, tilewidth: 16, tileheight: 16 };
  const tilesets = [{ firstgid: 1, ...JSON_TILESET }];
  return JSON.stringify({ ...head, tilesets, layers: [{ name: "Ground", ...size, ...layer }], ...changes });
}

export const read = (map, files = {}, game = pacmen) =>
  readMap(game, map, "maps/a.tmx", (path) => files[path]);

/** A map's problems, one a line. */
export function problemsOf(...args) {
  try {
    return read(...args)
      .problems.map(formatProblem)
      .join("\n");
  } catch (error) {
    return error.problems.map(formatProblem).join("\n");
  }
}
