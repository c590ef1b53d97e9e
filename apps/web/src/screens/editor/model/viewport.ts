import { computed, signal } from "@preact/signals";
import type { Cell, Point } from "@tick-arcade/core";
import type { Extent } from "../../drafts/drawing.ts";
import type { Area } from "../../drafts/layout.ts";

/** CSS pixels. */
const MARGIN = 8;
const LARGEST_FITTED_CELL = 56;
const LARGEST_CELL = 96;
/** A level whose cells would be smaller than this is too long to draw on whole, and opens at its start. */
const LEAST_WORKING_CELL = 12;
const OPENING_CELL = { least: 18, most: 32 };
/** Zooming out stops at about this many cells in sight, which is as many as can be painted at once. */
const MOST_CELLS_SHOWN = 256 * 256;
/** The share of the board that a level may be dragged away from its edge. */
const OVERSHOOT = 0.5;

/** Where a level lies on the board. */
interface Placement {
  /** Where its top left corner is. */
  readonly corner: Point;
  /** A cell's side, before it is rounded. */
  readonly exactCell: number;
}

/** For a game whose levels may be far larger than the board. */
export interface Scrolling {
  /** Tells the open level from the others, whatever its size. */
  levelKey(): unknown;
  /** The cell to show first. */
  start(): Cell;
}

/**
 * Which part of a level the board shows. Lengths are the canvas's own pixels, from its top left. All of it is
 * worked out from the board's size, the level's, and the author's last move, and what reads it follows those.
 */
export class Viewport {
  /** The board's size, and canvas pixels to a CSS pixel. */
  readonly size = signal({ width: 1, height: 1, ratio: 1 });
  private readonly extentOf: () => Extent;
  private readonly scrolling: Scrolling | undefined;
  private readonly lastMove = signal<{ readonly key: unknown; readonly to: Placement | "whole" }>();
  /** A move holds only for the level that it was made on, or where levels do not scroll, for any of its size. */
  private readonly key = computed(() => {
    const { rows, columns } = this.extentOf();
    return this.scrolling ? this.scrolling.levelKey() : `${rows} ${columns}`;
  });
  private readonly move = computed(() => {
    const move = this.lastMove.value;
    return move && move.key === this.key.value ? move.to : this.opening();
  });
  private readonly placement = computed(() =>
    this.move.value === "whole" ? this.fitted() : this.held(this.move.value),
  );

  constructor(extentOf: () => Extent, scrolling?: Scrolling) {
    this.extentOf = extentOf;
    this.scrolling = scrolling;
  }

  get ratio(): number {
    return this.size.value.ratio;
  }

  /** Whether it is zoomed out as far as it goes. */
  get isFitted(): boolean {
    return this.move.value === "whole" || (!this.canShowAll && this.cell === this.fitted().exactCell);
  }

  /** Whether the whole level fits the board at any zoom. */
  get canShowAll(): boolean {
    const { x, y } = this.fitted().corner;
    return x >= 0 && y >= 0;
  }

  /** A cell's side. It is whole, so that every cell is as large as the next. */
  get cell(): number {
    return Math.floor(this.placement.value.exactCell);
  }

  get left(): number {
    return Math.round(this.placement.value.corner.x);
  }

  get top(): number {
    return Math.round(this.placement.value.corner.y);
  }

  /** The level's cells that are in sight. */
  get area(): Area {
    const [{ width, height }, extent] = [this.size.value, this.extentOf()];
    const first = this.cellAt({ x: 0, y: 0 });
    const last = this.cellAt({ x: width, y: height });
    const [row, column] = [Math.max(first.row, 0), Math.max(first.column, 0)];
    const rows = Math.min(last.row + 1, extent.rows) - row;
    return { row, column, rows, columns: Math.min(last.column + 1, extent.columns) - column };
  }

  /** The cell under a point, which may be off the level. */
  cellAt({ x, y }: Point): Cell {
    return { row: Math.floor((y - this.top) / this.cell), column: Math.floor((x - this.left) / this.cell) };
  }

  /** A cell's top left corner. */
  cornerOf({ row, column }: Cell): Point {
    return { x: this.left + column * this.cell, y: this.top + row * this.cell };
  }

  /** Shows the whole level, and goes on doing so as sizes change; or as much as it can round what is in sight. */
  fit(): void {
    const { width, height } = this.size.value;
    const middle = this.cellAt({ x: width / 2, y: height / 2 });
    this.moveTo(this.canShowAll ? "whole" : this.around(middle, this.fitted().exactCell));
  }

  /** Zooms by a factor, keeping what is under `about`, or else the board's middle, in its place. */
  zoom(factor: number, about?: Point): void {
    const { width, height, ratio } = this.size.value;
    const { corner, exactCell: before } = this.placement.value;
    const { x, y } = about ?? { x: width / 2, y: height / 2 };
    const least = this.fitted().exactCell;
    const exactCell = Math.max(least, Math.min(before * factor, LARGEST_CELL * ratio));
    const growth = Math.floor(exactCell) / this.cell - 1;
    if (factor < 1 && exactCell === least) this.fit();
    else this.moveBy((corner.x - x) * growth, (corner.y - y) * growth, exactCell);
  }

  pan(across: number, down: number): void {
    this.moveBy(across, down, this.placement.value.exactCell);
  }

  /** Pans just far enough to bring a cell into sight. */
  reveal(cell: Cell): void {
    const [{ x, y }, { width, height }] = [this.cornerOf(cell), this.size.value];
    const shift = (at: number, room: number) => Math.max(-at, Math.min(0, room - at - this.cell));
    const [across, down] = [shift(x, width), shift(y, height)];
    if (across !== 0 || down !== 0) this.pan(across, down);
  }

  /** Brings a cell to the board's middle, as nearly as the level's edges allow. */
  centreOn(cell: Cell): void {
    this.moveTo(this.around(cell, this.placement.value.exactCell));
  }

  private moveTo(to: Placement | "whole"): void {
    this.lastMove.value = { key: this.key.value, to };
  }

  private moveBy(across: number, down: number, exactCell: number): void {
    const { x, y } = this.placement.value.corner;
    this.moveTo({ corner: { x: x + across, y: y + down }, exactCell });
  }

  /** The side of a cell at which the level just fills the board's width, and its height. */
  private filling(): Point {
    const [{ width, height, ratio }, { rows, columns }] = [this.size.value, this.extentOf()];
    return { x: (width - 2 * MARGIN * ratio) / columns, y: (height - 2 * MARGIN * ratio) / rows };
  }

  private opening(): Placement | "whole" {
    const [{ x, y }, { ratio }] = [this.filling(), this];
    if (!this.scrolling || Math.min(x, y) >= LEAST_WORKING_CELL * ratio) return "whole";
    const cell = Math.max(OPENING_CELL.least * ratio, Math.min(Math.max(x, y), OPENING_CELL.most * ratio));
    return this.around(this.scrolling.start(), cell);
  }

  /** As much of the level as can be shown, in the board's middle. */
  private fitted(): Placement {
    const [{ width, height, ratio }, { rows, columns }] = [this.size.value, this.extentOf()];
    const { x, y } = this.filling();
    let cell = Math.max(1, Math.floor(Math.min(x, y, LARGEST_FITTED_CELL * ratio)));
    while (Math.min(width / cell, columns) * Math.min(height / cell, rows) > MOST_CELLS_SHOWN) cell++;
    return this.around({ row: rows >> 1, column: columns >> 1 }, cell);
  }

  /** With a cell in the board's middle, but no more than a margin showing beyond an edge. What fits is centred. */
  private around({ row, column }: Cell, exactCell: number): Placement {
    const [{ width, height, ratio }, { rows, columns }] = [this.size.value, this.extentOf()];
    const [cell, margin] = [Math.floor(exactCell), MARGIN * ratio];
    const start = (middle: number, cells: number, room: number) =>
      cells * cell <= room
        ? (room - cells * cell) / 2
        : Math.max(room - margin - cells * cell, Math.min(room / 2 - (middle + 0.5) * cell, margin));
    return { corner: { x: start(column, columns, width), y: start(row, rows, height) }, exactCell };
  }

  /** A move, held back from taking the level out of sight. */
  private held({ corner, exactCell: asked }: Placement): Placement {
    const [{ width, height }, { rows, columns }] = [this.size.value, this.extentOf()];
    const exactCell = Math.max(asked, this.fitted().exactCell);
    const hold = (at: number, cells: number, room: number) =>
      Math.max(room * (1 - OVERSHOOT) - cells * Math.floor(exactCell), Math.min(at, room * OVERSHOOT));
    return { corner: { x: hold(corner.x, columns, width), y: hold(corner.y, rows, height) }, exactCell };
  }
}
