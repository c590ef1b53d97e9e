import type { CellBox, Track } from "../engine/level-plan.ts";

/** A track, and the place of one cell in it. */
export interface OnTrack {
  readonly track: Track;
  readonly place: number;
}

/** The cells beside one that are track: above, right, left and below. */
export function trackBeside(cell: number, columns: number, isTrack: (cell: number) => boolean): number[] {
  const column = cell % columns;
  const beside = [
    cell + columns,
    column < columns - 1 ? cell + 1 : -1,
    column > 0 ? cell - 1 : -1,
    cell - columns,
  ];
  return beside.filter(isTrack);
}

/** Gives a function from a cell to the line of tiles like its own that runs through it. Each line is traced once. */
export function trackFinder(codes: Uint8Array, columns: number): (cell: number) => OnTrack {
  const found = new Map<number, OnTrack>();
  return (cell) => {
    if (!found.has(cell)) {
      const track = trace(cell, columns, (other) => codes[other] === codes[cell]);
      for (let place = track.cells.length - 1; place >= 0; place--)
        found.set(track.cells[place], { track, place });
    }
    return found.get(cell) as OnTrack;
  };
}

function trace(from: number, columns: number, isTrack: (cell: number) => boolean): Track {
  const beside = (cell: number) => trackBeside(cell, columns, isTrack);
  const walkFrom = (first: number) => {
    // A loop over a set also meets what is added during it.
    const line = new Set([first]);
    for (const cell of line) line.add(beside(cell).find((next) => !line.has(next)) ?? cell);
    return [...line];
  };
  const half = walkFrom(from);
  const line = walkFrom(half[half.length - 1]);
  const [first, last] = [line[0], line[line.length - 1]];
  const isLoop = line.length > 2 && beside(last).includes(first);
  // From its lowest cell, a walk goes up first, and so clockwise.
  const start = isLoop ? line.reduce((a, b) => Math.min(a, b)) : Math.min(first, last);
  const cells = isLoop ? [...walkFrom(start), start] : walkFrom(start);
  return { cells, isLoop, bounds: boundsOf(cells, columns) };
}

/** The least box that holds some cells. */
export function boundsOf(cells: readonly number[], columns: number): CellBox {
  const box = { left: columns, right: 0, bottom: Math.floor(cells[0] / columns), top: 0 };
  for (const cell of cells) {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    box.left = Math.min(box.left, column);
    box.right = Math.max(box.right, column);
    box.bottom = Math.min(box.bottom, row);
    box.top = Math.max(box.top, row);
  }
  return box;
}
