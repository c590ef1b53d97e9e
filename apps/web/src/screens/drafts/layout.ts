import type { Cell, Drawing, RuleValues } from "@tick-arcade/core";
import { type Bitmap, blank, stamp } from "../../art/bitmap.ts";
import { atCellSize, type EditorArt, type LevelLook } from "./art.ts";
import { cellsOf, type Extent } from "./drawing.ts";
import { isOrdered } from "./rules.ts";

/** A rectangle of cells, by its top left one. */
export type Area = Cell & Extent;

/** A drawing as play would lay it out. */
export class Layout {
  readonly drawing: Drawing;
  readonly look: LevelLook;
  /** Top row first. */
  readonly tiles: readonly string[][];
  private readonly art: EditorArt;
  private readonly cellsByChar = new Map<string, Cell[]>();

  /** `index` is the level's place in its campaign, which chooses its look. */
  constructor(art: EditorArt, drawing: Drawing, index: number) {
    this.art = art;
    this.drawing = drawing;
    this.look = art.lookAt(index);
    this.tiles = art.game.format.tilesOf(drawing);
  }

  /** For each sort of cell that play takes in turn under these rules, those cells in their order. */
  ordered(rules: RuleValues | undefined): Cell[][] {
    const sorts = this.art.game.format.legend.filter((entry) => isOrdered(entry, rules));
    return sorts.map(({ char }) => {
      const cells = this.cellsByChar.get(char) ?? cellsOf(this.drawing, char);
      this.cellsByChar.set(char, cells);
      return cells;
    });
  }

  /** Whether an area looks the same here as in another layout. A cell's look depends on its neighbours. */
  matches(other: Layout, area: Area): boolean {
    if (other === this) return true;
    if (other.look !== this.look || other.tiles.length !== this.tiles.length) return false;
    for (let row = area.row - 1; row <= area.row + area.rows; row++) {
      const [chars, tiles] = [this.drawing.grid[row], this.tiles[row]];
      const [otherChars, otherTiles] = [other.drawing.grid[row], other.tiles[row]];
      for (let column = area.column - 1; tiles && column <= area.column + area.columns; column++)
        if (chars[column] !== otherChars[column] || tiles[column] !== otherTiles[column]) return false;
    }
    return true;
  }

  /** Paints an area with cells of `cellPixels`, which is a power of two. */
  paint(area: Area, cellPixels: number): Bitmap {
    const { tiles, look, drawing, art } = this;
    const picture = blank(area.columns * cellPixels, area.rows * cellPixels);
    const bottom = tiles.length - 1;
    const fromBelow = { nameAt: (column: number, row: number) => tiles[bottom - row]?.[column] };
    const layer = (
      margin: number,
      pictureOf: (name: string, row: number, column: number) => Bitmap | undefined,
    ) => {
      for (let row = area.row - margin; row < area.row + area.rows + margin; row++) {
        for (let column = area.column - margin; column < area.column + area.columns + margin; column++) {
          const name = tiles[row]?.[column];
          const whole = name === undefined ? undefined : pictureOf(name, row, column);
          if (!whole) continue;
          const sized = atCellSize(whole, cellPixels);
          const spare = cellPixels - sized.height;
          const left = (column - area.column) * cellPixels + ((cellPixels - sized.width) >> 1);
          // What is smaller than its cell is centred in it; what is taller stands on its floor.
          stamp(picture, sized, left, (row - area.row) * cellPixels + Math.min(spare, spare >> 1));
        }
      }
    };
    layer(0, (name, row, column) => look.tile(fromBelow, name, column, bottom - row));
    layer(1, (name, row, column) => art.figureOn(drawing.grid[row][column], name));
    return picture;
  }
}
