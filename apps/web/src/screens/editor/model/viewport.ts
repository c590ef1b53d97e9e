import { computed, signal } from "@preact/signals";
import type { Cell, Point } from "@tick-arcade/core";
import type { Extent } from "../../drafts/drawing.ts";
import type { Area } from "../../drafts/layout.ts";

/** CSS pixels. */
const MARGIN = 8;
const LARGEST_FITTED_CELL = 56;
const LARGEST_CELL = 96;
/** The share of the board that a level may be dragged away from its edge. */
const OVERSHOOT = 0.5;

/** Where a level lies on the board. */
interface Placement {
  /** Where its top left corner is. */
  readonly corner: Point;
  /** A cell's side, before it is rounded. */
  readonly exactCell: number;
}

/**
 * Which part of a level the board shows. Lengths are the canvas's own pixels, from its top left. All of it is
 * worked out from the board's size, the level's, and the author's last move, and what reads it follows those.
 */
export class Viewport {
  /** The board's size, and canvas pixels to a CSS pixel. */
  readonly size = signal({ width: 1, height: 1, ratio: 1 });
  private readonly extentOf: () => Extent;
  private readonly lastMove = signal<Placement & Extent>();
  /** A move holds only for a level of the size that it was made on. */
  private readonly move = computed(() => {
    const [move, { rows, columns }] = [this.lastMove.value, this.extentOf()];
    return move?.rows === rows && move.columns === columns ? move : undefined;
  });
  private readonly placement = computed(() => (this.move.value ? this.held(this.move.value) : this.fitted()));

  constructor(extentOf: () => Extent) {
    this.extentOf = extentOf;
  }

  get ratio(): number {
    return this.size.value.ratio;
  }

  /** It goes on showing the whole level as the board or the level changes size. */
  get isFitted(): boolean {
    return this.move.value === undefined;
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

  /** Shows the whole level. */
  fit(): void {
    this.lastMove.value = undefined;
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

  private moveBy(across: number, down: number, exactCell: number): void {
    const { x, y } = this.placement.value.corner;
    this.lastMove.value = { corner: { x: x + across, y: y + down }, exactCell, ...this.extentOf() };
  }

  /** The whole level, in the board's middle. */
  private fitted(): Placement {
    const [{ width, height, ratio }, { rows, columns }] = [this.size.value, this.extentOf()];
    const room = (length: number) => length - 2 * MARGIN * ratio;
    const fitting = Math.min(room(width) / columns, room(height) / rows, LARGEST_FITTED_CELL * ratio);
    const cell = Math.max(1, Math.floor(fitting));
    return { corner: { x: (width - columns * cell) / 2, y: (height - rows * cell) / 2 }, exactCell: cell };
  }

  /** A move, held back from taking the level out of sight. */
  private held({ corner, exactCell, rows, columns }: Placement & Extent): Placement {
    const { width, height } = this.size.value;
    const hold = (at: number, cells: number, room: number) =>
      Math.max(room * (1 - OVERSHOOT) - cells * Math.floor(exactCell), Math.min(at, room * OVERSHOOT));
    return { corner: { x: hold(corner.x, columns, width), y: hold(corner.y, rows, height) }, exactCell };
  }
}
