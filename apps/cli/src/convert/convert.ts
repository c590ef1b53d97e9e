import { createHash } from "node:crypto";
import { dirname, extname, join, resolve } from "node:path";
import { type GameDefinition, titledText } from "@tick-arcade/core";
import {
  type GridGame,
  isAsWritten,
  isGridGame,
  TILE_SIDE,
  TILES_ACROSS,
  writeTmj,
  writeTmx,
} from "@tick-arcade/tiled";
import { isMap } from "@tick-arcade/tiled/names";
import { UsageError } from "../common/errors.ts";
import { readLevelFile } from "../common/files.ts";
import { printLines } from "../common/output.ts";
import { type OutputKind, prepareOutput, writeOutput } from "../common/output-file.ts";
import { printable } from "../common/text.ts";
import { loadArt, mediaOf } from "../loading/art.ts";
import { loadGame } from "../loading/game.ts";
import { identify, mistakenFor } from "../loading/identify.ts";
import { parseLevelFile } from "../loading/levels.ts";
import { gameOfMapFile } from "../loading/maps.ts";

/** The options of `arcade convert`, parsed. */
export interface ConvertOptions {
  readonly out: string;
  readonly game?: string;
}

/** A map that Tiled has saved may hold work that no level does, such as decoration. */
const UNEDITED_MAP: OutputKind = { name: "a map as this command wrote it", recognises: isAsWritten };
const PICTURE: OutputKind = { name: "a PNG", recognises: (head) => head.slice(1).startsWith("PNG") };
const DIGEST_LENGTH = 8;

function levelOf(definition: GameDefinition): OutputKind {
  const recognises = (head: string) => identify("", Buffer.from(head), definition).game === definition;
  return { name: `a level of ${definition.name}`, recognises };
}

function gameOfFile(path: string, data: Uint8Array): GameDefinition {
  const other = mistakenFor(undefined, path, data);
  if (other) throw new UsageError(`${path} is ${other}`);
  const game = isMap(path) ? gameOfMapFile(data) : identify(path, data).game;
  if (typeof game === "object") return game;
  throw new UsageError(`${path}: ${game ?? "this is no level of a shipped game; name its game with --game"}`);
}

/** Writes the tileset's picture beside a map. It is named for its contents, so maps share it and none is spoilt by a new one. */
async function writePicture(definition: GridGame, game: string, folder: string): Promise<string> {
  const media = await mediaOf(game, "the tileset");
  const png = await (await loadArt()).legendSheet(definition, media, TILE_SIDE, TILES_ACROSS);
  const digest = createHash("sha256").update(png).digest("hex").slice(0, DIGEST_LENGTH);
  const name = `${definition.name.replace(/[^\w-]/g, "-")}-tiles-${digest}.png`;
  writeOutput(join(folder, name), png, PICTURE);
  return name;
}

/** Runs `arcade convert`. */
export async function convert(path: string, { out, game }: ConvertOptions): Promise<void> {
  const ending = extname(out).toLowerCase();
  if (ending !== ".txt" && !isMap(out)) throw new UsageError(`--out ${out} must end in .txt, .tmx or .tmj`);
  if (resolve(out) === resolve(path))
    throw new UsageError(`--out ${out} is the file to convert; name another`);
  const data = readLevelFile(path);
  const definition = game === undefined ? gameOfFile(path, data) : await loadGame(game);
  if (!isGridGame(definition))
    throw new UsageError(`the levels of ${definition.name} are not grids, so they have no maps`);
  if (identify(path, data, definition).sort === "playlist")
    throw new UsageError(`${path} is a playlist; convert its levels one at a time`);
  const { text, title = "" } = parseLevelFile(definition, path, data);
  const written = [out];
  if (isMap(out)) {
    prepareOutput(out, UNEDITED_MAP);
    const image = await writePicture(definition, game ?? definition.name, dirname(out));
    const { grid, seconds } = definition.format.read(text);
    const write = ending === ".tmx" ? writeTmx : writeTmj;
    writeOutput(out, write(definition, { grid, seconds, title, image }), UNEDITED_MAP);
    written.push(join(dirname(out), image));
  } else writeOutput(out, titledText(definition, text, title), levelOf(definition));
  printLines([`Wrote ${written.map(printable).join(" and ")}`]);
}
