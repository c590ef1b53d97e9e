import { type Colour, colourCode, mix } from "./colour.ts";
import { glyphsOf } from "./glyphs.ts";

const CSI = "\x1b[";
const UPPER_HALF = "▀";
/** Stands in the cells that a wide glyph to their left covers. */
const COVERED = "";

class Cells {
  readonly glyphs: string[];
  readonly inks: Int32Array;
  readonly papers: Int32Array;

  constructor(count: number) {
    this.glyphs = new Array<string>(count).fill(" ");
    this.inks = new Int32Array(count);
    this.papers = new Int32Array(count).fill(-1);
  }
}

/** The terminal's cells, drawn off screen, so that only those that changed are sent. */
export class Screen {
  readonly columns: number;
  readonly rows: number;
  private readonly trueColour: boolean;
  private readonly next: Cells;
  private readonly shown: Cells;

  constructor(columns: number, rows: number, trueColour: boolean) {
    this.columns = columns;
    this.rows = rows;
    this.trueColour = trueColour;
    this.next = new Cells(columns * rows);
    this.shown = new Cells(columns * rows);
  }

  clear(paper: Colour): void {
    this.next.glyphs.fill(" ");
    this.next.papers.fill(paper);
  }

  /** Shows two pixels, one above the other, in a cell. */
  pixels(column: number, row: number, upper: Colour, lower: Colour): void {
    this.put(column, row, upper === lower ? " " : UPPER_HALF, upper, lower);
  }

  /** Writes any text safely, cut off at the edge, and gives the next column. By default it keeps the paper. */
  text(column: number, row: number, text: string, ink: Colour, paper?: Colour): number {
    let at = column;
    for (const { text: glyph, width } of glyphsOf(text)) {
      if (at >= 0 && at + width <= this.columns) {
        const under = paper ?? this.colourAt(at, row);
        for (let part = 0; part < width; part++) this.put(at + part, row, part ? COVERED : glyph, ink, under);
      }
      at += width;
    }
    return at;
  }

  /** What brings the terminal up to date, as one synchronised update; empty if nothing has changed. */
  changes(): string {
    const { next, shown, columns, trueColour } = this;
    let output = "";
    let cursor = -1;
    let ink = -1;
    let paper = -1;
    for (let cell = 0; cell < next.glyphs.length; cell++) {
      const glyph = next.glyphs[cell];
      const needsInk = glyph !== " ";
      const sameInk = !needsInk || next.inks[cell] === shown.inks[cell];
      if (glyph === shown.glyphs[cell] && sameInk && next.papers[cell] === shown.papers[cell]) continue;
      shown.glyphs[cell] = glyph;
      shown.inks[cell] = next.inks[cell];
      shown.papers[cell] = next.papers[cell];
      if (glyph === COVERED) continue;
      const column = cell % columns;
      if (cell !== cursor || column === 0) output += `${CSI}${(cell - column) / columns + 1};${column + 1}H`;
      if (needsInk && next.inks[cell] !== ink) {
        ink = next.inks[cell];
        output += `${CSI}38;${colourCode(ink, trueColour)}m`;
      }
      if (next.papers[cell] !== paper) {
        paper = next.papers[cell];
        output += `${CSI}48;${colourCode(paper, trueColour)}m`;
      }
      output += glyph;
      // Terminals disagree on how wide rarer glyphs are, so after one the cursor is placed anew.
      cursor = glyph === UPPER_HALF || (glyph.length === 1 && glyph <= "~") ? cell + 1 : -1;
    }
    return output && `${CSI}?2026h${output}${CSI}?2026l`;
  }

  private colourAt(column: number, row: number): Colour {
    const { glyphs, inks, papers } = this.next;
    const cell = row * this.columns + column;
    return glyphs[cell] === UPPER_HALF ? mix(inks[cell], papers[cell], 0.5) : papers[cell];
  }

  private put(column: number, row: number, glyph: string, ink: Colour, paper: Colour): void {
    if (column < 0 || column >= this.columns || row < 0 || row >= this.rows) return;
    const { glyphs, inks, papers } = this.next;
    const cell = row * this.columns + column;
    // Half of a wide glyph cannot be shown.
    if (glyph !== COVERED && glyphs[cell] === COVERED) glyphs[cell - 1] = " ";
    if (glyphs[cell + 1] === COVERED) glyphs[cell + 1] = " ";
    glyphs[cell] = glyph;
    inks[cell] = ink;
    papers[cell] = paper;
  }
}
