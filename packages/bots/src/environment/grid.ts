import type { EntityView, Game } from "@tick-arcade/core";
import { worldOf } from "@tick-arcade/core/engine";
import type { ObservationSpace } from "./spaces.ts";
import type { Viewport } from "./viewport.ts";

/**
 * The observation of a game. A step of the core costs less than clearing the buffer would, so only what
 * changed is written: the entities' marks, and tiles when the map's revision or the window moves.
 */
export class Grid {
  readonly space: ObservationSpace;
  readonly cells: Uint8Array;
  private readonly viewport: Viewport;
  private readonly packed: boolean;
  /** The first cell of each kind's channel, and of each tile code's. */
  private readonly kindStarts: Map<string, number>;
  private readonly tileStarts: number[];
  /** The code for a place beyond the level's edges. */
  private readonly outside: number;

  /** The code that `cells` shows at each of the viewport's tiles, and the map that they came from. */
  private readonly shown: Uint16Array;
  private revision = -1;

  /** For each place in spawn order, as last seen: its kind and that kind's start. */
  private readonly kindAt: string[] = [];
  private readonly startAt: number[] = [];
  /** The cell that each entity marked. */
  private readonly marks: number[] = [];
  private count = 0;

  constructor({ definition, tiles }: Game, viewport: Viewport, packed: boolean) {
    const { rows, columns, cellSize, isWindow } = viewport;
    const area = rows * columns;
    const kinds = [...new Set(definition.prefabs.map(({ kind }) => kind))];
    const channels = [...tiles.names.slice(1), ...kinds, ...(isWindow ? ["outside"] : [])];
    this.viewport = viewport;
    this.packed = packed;
    this.cells = new Uint8Array(Math.ceil((channels.length * area) / (packed ? 8 : 1)));
    this.kindStarts = new Map(kinds.map((kind, index) => [kind, (tiles.names.length - 1 + index) * area]));
    this.tileStarts = [...tiles.names.map((_, code) => (code - 1) * area), (channels.length - 1) * area];
    this.outside = isWindow ? tiles.names.length : 0;
    this.shown = new Uint16Array(viewport.tiles.rows * viewport.tiles.columns);
    const shape = [channels.length, rows, columns] as const;
    this.space = { type: "box", dtype: "uint8", low: 0, high: 1, shape, channels, cellSize };
  }

  /** Forgets all, in case a caller has written to `cells`. */
  clear(): void {
    this.cells.fill(0);
    this.shown.fill(0);
    this.revision = -1;
  }

  /** Brings `cells` up to date. */
  observe(game: Game): void {
    const { marks, count } = this;
    if (this.viewport.follow(game) || game.tiles.revision !== this.revision) this.observeTiles(game);
    for (let place = 0; place < count; place++) this.write(marks[place], 0);
    this.count = 0;
    game.forEachEntity(this.mark);
  }

  /** Marks the cell of an entity's centre. One that is off the whole level marks the nearest cell. */
  private readonly mark = ({ kind, x, y, width, height }: Readonly<EntityView>): void => {
    const { viewport } = this;
    if (viewport.hides(x + width / 2, y + height / 2)) return;
    const place = this.count++;
    if (this.kindAt[place] !== kind) {
      this.kindAt[place] = kind;
      this.startAt[place] = this.kindStarts.get(kind) ?? 0;
    }
    const cell = this.startAt[place] + viewport.cellNear(x + width / 2, y + height / 2);
    this.marks[place] = cell;
    this.write(cell, 1);
  };

  private observeTiles(game: Game): void {
    const { shown, outside, viewport } = this;
    const { left, bottom, cellsPerTile } = viewport;
    const { columns: width, rows: height } = viewport.tiles;
    const { cells: codes, columns, rows, revision } = worldOf(game).tiles;
    for (let row = 0; row < height; row++) {
      const end = bottom + row >= 0 && bottom + row < rows ? columns - left : 0;
      const from = (bottom + row) * columns + left;
      const to = row * width;
      for (let column = 0; column < width; column++) {
        const code = column < end && column + left >= 0 ? codes[from + column] : outside;
        const was = shown[to + column];
        if (code === was) continue;
        shown[to + column] = code;
        if (cellsPerTile === 1) this.repaint(viewport.cellIn(column, row), was, code);
        else this.repaintFine(column, row, was, code);
      }
    }
    this.revision = revision;
  }

  private repaintFine(column: number, row: number, was: number, code: number): void {
    const { viewport } = this;
    const side = viewport.cellsPerTile;
    for (let line = row * side; line < (row + 1) * side; line++) {
      const first = viewport.cellIn(column * side, line);
      for (let cell = first; cell < first + side; cell++) this.repaint(cell, was, code);
    }
  }

  private repaint(cell: number, was: number, code: number): void {
    if (was !== 0) this.write(this.tileStarts[was] + cell, 0);
    if (code !== 0) this.write(this.tileStarts[code] + cell, 1);
  }

  private write(cell: number, value: 0 | 1): void {
    if (!this.packed) this.cells[cell] = value;
    else if (value) this.cells[cell >> 3] |= 128 >> (cell & 7);
    else this.cells[cell >> 3] &= ~(128 >> (cell & 7));
  }
}
