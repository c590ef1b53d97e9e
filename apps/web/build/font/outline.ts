import type { Pixel } from "./glyph-sheet.ts";

type Edge = readonly [from: Pixel, to: Pixel];

/**
 * The corners of each loop around the pixels, anticlockwise with holes clockwise.
 * Separate squares would show hairline seams at sizes that are no multiple of the em.
 */
export function outline(pixels: readonly Pixel[]): Pixel[][] {
  const edges = new Map<string, Edge>();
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
    for (let edge: Edge | undefined = first; edge; ) {
      const from: Pixel = edge[0];
      const to: Pixel = edge[1];
      const [x, y]: Pixel = to;
      const [dx, dy]: Pixel = [x - from[0], y - from[1]];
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
