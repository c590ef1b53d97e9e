/** A set of a tile's sides, one bit each: those on which a tile of its own sort adjoins it. */
export const Side = { Up: 1, Right: 2, Down: 4, Left: 8 } as const;

/**
 * The inner corners, as further bits of the same set: a tile is joined on both `sides` but not across the
 * diagonal between them, which points `dx` right and `dy` up.
 */
export const NOTCHES = [
  { bit: 16, sides: Side.Up | Side.Right, dx: 1, dy: 1 },
  { bit: 32, sides: Side.Down | Side.Right, dx: 1, dy: -1 },
  { bit: 64, sides: Side.Down | Side.Left, dx: -1, dy: -1 },
  { bit: 128, sides: Side.Up | Side.Left, dx: -1, dy: 1 },
] as const;

/** Art pixels along a tile's side. */
export const TILE_PIXELS = 16;
