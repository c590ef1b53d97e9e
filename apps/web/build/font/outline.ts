import type { Pixel } from "./glyph-sheet.ts";

/**
 * The corners of each loop around the pixels, anticlockwise with holes clockwise.
 * Separate squares would show hairline seams at sizes that are no multiple of the em.
 */
export function outline(pixels: readonly Pixel[]): Pixel[][] {
  const edges = new Map<string, readonly [from: Pixel, to: Pixel]>();
  for (const [x, y] of pixels) {
    const corners: Pixel[] = [
      [x, y],
      [x + 1, y],
      [x + 1, y + 1],
      [x, y + 1],
    ];
    corners.forEach((from, side) => {
      const to = corners[(side + 1) % corners.length];
      // Neighbours walk their shared side in opposite directions, and it cancels.
      if (!edges.delete(`${to} ${from}`)) edges.set(`${from} ${to}`, [from, to]);
    });
  }

  const loops: Pixel[][] = [];
  for (const first of edges.values()) {
    const loop: Pixel[] = [];
    for (let edge: typeof first | undefined = first; edge; ) {
      const [from, to]: typeof first = edge;
      const [x, y] = to;
      const [dx, dy] = [x - from[0], y - from[1]];
      edges.delete(`${from} ${to}`);
      // Turning left first keeps pixels that touch only at a corner apart.
      const left = edges.get(`${to} ${[x - dy, y + dx]}`);
      const ahead = edges.get(`${to} ${[x + dx, y + dy]}`);
      if (left || !ahead) loop.push(to);
      edge = left ?? ahead ?? edges.get(`${to} ${[x + dy, y - dx]}`);
    }
    loops.push(loop);
  }
  return loops;
}
