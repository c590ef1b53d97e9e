export { type GridGame, isGridGame } from "./classes.ts";
export type { ReadFile } from "./linked-files.ts";
export { MapFolder } from "./map-folder.ts";
export { gameOfMap, type MapLevel, readMap } from "./read-map.ts";
export { isAsWritten, TILE_SIDE, TILES_ACROSS, writeTmj, writeTmx } from "./write-map.ts";
