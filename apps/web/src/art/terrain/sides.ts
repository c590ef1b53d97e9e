/** A set of a tile's sides, one bit each: those on which a tile of its own sort adjoins it. */
export const Side = { Up: 1, Right: 2, Down: 4, Left: 8 } as const;

/** Art pixels along a tile's side. */
export const TILE_PIXELS = 16;
