import { type FileData, type GameDefinition, LevelError, type Problem, titledText } from "@tick-arcade/core";
import { Classes, type GridGame, isGridGame } from "./classes.ts";
import { readDocument } from "./document.ts";
import { areaOf, layOut, requireSize } from "./grid.ts";
import { LayerReader } from "./layers.ts";
import { LinkedFiles, type ReadFile } from "./linked-files.ts";
import { describePlace, orFault, refusal } from "./problems.ts";
import type { TiledMap } from "./shapes.ts";

/** A map as a level of its game. */
export interface MapLevel {
  /** The game's own file, under the map's title. */
  readonly text: string;
  /** What the game finds wrong with it, such as having no goal. */
  readonly problems: readonly Problem[];
  /** What the level leaves out. */
  readonly notes: readonly string[];
  /** A problem that the game has with the untitled text, as one of the map's. */
  place(problem: Problem): Problem;
  /** Words about that text, with cells in place of its lines and columns. */
  reword(words: string): string;
}

/** Most maps are first asked for their game, and then read. */
const documents = new WeakMap<object, TiledMap>();

function documentOf(data: FileData): TiledMap {
  if (typeof data === "string") return readDocument(data, "map");
  const map = documents.get(data) ?? readDocument(data, "map");
  documents.set(data, map);
  return map;
}

function propertyOf({ properties }: TiledMap, wanted: string): string {
  return `${properties.find(({ name }) => name.trim().toLowerCase() === wanted)?.value ?? ""}`.trim();
}

/** The game among these that a map's property names, or why there is none. `otherWay` is how else it can be named. */
export function gameOfMap(
  games: readonly GameDefinition[],
  data: FileData,
  otherWay = "",
): GameDefinition | string {
  const map = orFault(() => documentOf(data));
  if (typeof map === "string") return map;
  const name = propertyOf(map, "game");
  const names = [...new Set(games.filter(isGridGame).map((game) => game.name))].join(", ");
  const fault = name
    ? `the map's game ${JSON.stringify(name)} is not known`
    : "the map does not name its game";
  return (
    games.find((game) => game.name.toLowerCase() === name.toLowerCase()) ??
    `${fault}; in Map > Map Properties, set a custom property "game" to one of ${names}${otherWay}`
  );
}

function secondsOf(map: TiledMap, { name, format }: GridGame): number {
  const given = propertyOf(map, "seconds");
  const seconds = Math.max(Number(given), 0);
  if (!Number.isFinite(seconds))
    throw refusal(`the property "seconds" is ${JSON.stringify(given)}; expected a number`);
  if (seconds > 0 && !format.timed)
    throw refusal(`the map has a property "seconds", but ${name} has no time limit`);
  return seconds;
}

/** Refuses what can be told without unpacking anything. */
function requireFit(map: TiledMap, game: GridGame): void {
  const named = propertyOf(map, "game");
  if (named && named.toLowerCase() !== game.name.toLowerCase())
    throw refusal(`the property "game" makes this a map of ${named}, not of ${game.name}`);
  if (map.orientation !== "orthogonal")
    throw refusal(`the map is ${map.orientation}; set its Orientation to Orthogonal in Map > Map Properties`);
  if (!map.infinite) requireSize(game, map.width, map.height);
}

function problemsOf(game: GridGame, text: string): readonly Problem[] {
  try {
    game.parseLevel(text);
    return [];
  } catch (error) {
    if (error instanceof LevelError) return error.problems;
    throw error;
  }
}

/** Reads a `.tmx` or `.tmj` file, whose tilesets are found from its `path`. Throws a `LevelError` if it is no grid of this game. */
export function readMap(
  game: GameDefinition,
  data: FileData,
  path: string,
  read: ReadFile | LinkedFiles,
): MapLevel {
  if (!isGridGame(game)) throw refusal(`this is a map, but the levels of ${game.name} are not grids`);
  const { format } = game;
  const map = documentOf(data);
  requireFit(map, game);
  const seconds = secondsOf(map, game);
  const classes = new Classes(game);
  const files = read instanceof LinkedFiles ? read : new LinkedFiles(read);
  const { patches, decorations } = new LayerReader(map, path, files, classes);
  if (!patches.some(({ cells }) => cells.some(Boolean))) {
    const advice = `select a tile in its tileset, and set its Class (Type before Tiled 1.9) to one of: ${classes.list}`;
    throw refusal(`no tile or object on the map has a class; ${advice}`);
  }
  const area = areaOf(map, patches, format);
  requireSize(game, area.width, area.height);
  const { grid, layers, covered } = layOut(patches, area, format.legend[0]);

  const placeOf = (line: number, column: number) => {
    const row = line - 1 - format.headerLines;
    return describePlace(layers[row]?.[column - 1], { x: area.x + column - 1, y: area.y + row });
  };
  const reword = (words: string) =>
    words.replace(/\bline (\d+), column (\d+)/g, (_, line, column) => placeOf(Number(line), Number(column)));
  function place({ line, column, message, cell }: Problem): Problem {
    const words = reword(message);
    const row = line - format.headerLines;
    if (!cell && (row < 1 || row + column === 2)) return { line: 1, column: 1, message: words };
    return { line: row, column, message: `${placeOf(line, column)}: ${words}` };
  }

  const text = format.write({ grid, seconds });
  const notes = covered.slice(0, 1).map(({ layer, place, label }) => {
    const more = covered.length > 1 ? `, as are ${covered.length - 1} more things` : "";
    return `the ${label} at ${describePlace(layer, place)} is covered by something later, and left out${more}`;
  });
  if (decorations === 1) notes.push("1 tile or object has no class, and is left out as decoration");
  if (decorations > 1)
    notes.push(`${decorations} tiles or objects have no class, and are left out as decoration`);
  return {
    text: titledText(game, text, propertyOf(map, "title")),
    problems: problemsOf(game, text).map(place),
    notes,
    place,
    reword,
  };
}
