import type { Tool } from "./model/pen.ts";

/** How a tool is offered. */
export interface ToolFace {
  readonly tool: Tool;
  readonly label: string;
  /** The letter that chooses it. */
  readonly key: string;
  /** Rows for `PixelIcon`. */
  readonly icon: string;
}

/** The tools, in the toolbox's order. */
// biome-ignore format: a tool to a line reads as a table
export const TOOLS: readonly ToolFace[] = [
  { tool: "paint", label: "Paint", key: "p", icon: "......## .....### ....###. ...###.. .#..#... ###..... ###..... ##......" },
  { tool: "erase", label: "Erase", key: "e", icon: "....##.. ...####. ..###### .#.##### #...###. #....#.. .#..#... ..######" },
  { tool: "line", label: "Line", key: "l", icon: "......## .....### ....###. ...###.. ..###... .###.... ###..... ##......" },
  { tool: "rectangle", label: "Rectangle", key: "r", icon: "........ ######## #......# #......# #......# #......# ######## ........" },
  { tool: "box", label: "Solid box", key: "b", icon: "........ ######## ######## ######## ######## ######## ######## ........" },
  { tool: "fill", label: "Fill", key: "f", icon: "..#..... ...#.... ..#.#... .#...#.. #######. .#####.# ..###..# ...#...#" },
  { tool: "pick", label: "Pick a tile", key: "i", icon: ".....### ...#.### ....###. ...#.#.. ..#.#.#. .#.#.... .##..... #......." },
  { tool: "pan", label: "Move the view", key: "m", icon: "...#.... ..###... .#.#.#.. #######. .#.#.#.. ..###... ...#.... ........" },
];

/** The keys that choose the first tiles of the palette. */
export const TILE_KEYS = "1234567890";

/** What the zoom keys and buttons multiply by. */
export const ZOOM_STEP = 1.5;
