// What can be told without the reader, which a page loads only once it has a map.

/** The largest map or tileset. The largest level takes 10 MB in the wordiest of Tiled's forms. */
export const MAX_MAP_MB = 16;
export const MAX_MAP_BYTES = MAX_MAP_MB * 2 ** 20;

const MAP_ENDING = /\.tm[xj]$/i;

/** Whether a file is named as a map of Tiled's. */
export function isMap(path: string): boolean {
  return MAP_ENDING.test(path);
}

/** Whether a file is named as a map, a tileset or an object template. */
export function isTiledFile(path: string): boolean {
  return /\.t[ms]?[xj]$/i.test(path);
}

/** The name that a map would have as a text file. */
export function textNameOf(path: string): string {
  return path.replace(MAP_ENDING, ".txt");
}
