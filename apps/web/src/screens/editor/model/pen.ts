import { type Signal, signal } from "@preact/signals";
import type { Cell, Drawing } from "@tick-arcade/core";
import { entryOf, nearestCell, paint, startOf, wallOf } from "../../drafts/drawing.ts";
import type { Session } from "./session.ts";
import { box, line, rectangle, region } from "./shapes.ts";

/** What a press on the level does. */
export type Tool = "paint" | "erase" | "line" | "rectangle" | "box" | "fill" | "pick" | "pan";

const SHAPES: Partial<Record<Tool, (from: Cell, to: Cell) => Cell[]>> = { line, rectangle, box };
const LAYS_NOTHING: readonly Tool[] = ["erase", "pick", "pan"];

interface Stroke {
  readonly tool: Tool;
  readonly char: string;
  readonly from: Cell;
  readonly drawing: Drawing;
  readonly hasTravelled: boolean;
  /** The session's state when it began. Any change to that ends it. */
  readonly begunIn: object;
}

/** Turns presses and moves, from any device, into edits. A stroke is one step of undo, made when it ends. */
export class Pen {
  private readonly session: Session;
  private readonly choice: Signal<{ tool: Tool; char: string }>;
  private readonly place: Signal<Cell>;
  private readonly lastStroke = signal<Stroke>();

  constructor(session: Session) {
    const { grid } = session.level;
    // The middle of a level that scrolls is out of sight.
    const start = session.game.format.widths && startOf(session.game, session.level);
    this.session = session;
    this.choice = signal({ tool: "paint", char: wallOf(session.game) });
    this.place = signal(start ?? { row: grid.length >> 1, column: grid[0].length >> 1 });
  }

  get tool(): Tool {
    return this.choice.value.tool;
  }

  /** The character of the chosen tile. */
  get char(): string {
    return this.choice.value.char;
  }

  /** The cell that the pen is over, or was last. */
  get cell(): Cell {
    return nearestCell(this.session.level, this.place.value);
  }

  /** The open level, with the stroke so far. */
  get drawing(): Drawing {
    return this.stroke?.drawing ?? this.session.level;
  }

  get isDown(): boolean {
    return this.stroke !== undefined;
  }

  /** Whether a stroke has left the cell where it began. */
  get hasTravelled(): boolean {
    return this.stroke?.hasTravelled === true;
  }

  /** Whether the tool needs two cells. */
  get drawsShape(): boolean {
    return this.tool in SHAPES;
  }

  /** Whether the tool lays the chosen tile. */
  get laysTile(): boolean {
    return !LAYS_NOTHING.includes(this.tool);
  }

  chooseTool(tool: Tool, char = this.char): void {
    this.choice.value = { tool, char };
    this.cancel();
  }

  /** Chooses what to draw with, and a tool that draws it. */
  chooseTile(char: string): void {
    this.chooseTool(this.laysTile ? this.tool : "paint", char);
  }

  /** Starts a stroke at the pen's cell. With `erasing`, the tool lays empty cells. */
  press({ tool = this.tool, erasing = false } = {}): void {
    const { game, level, state } = this.session;
    const char = erasing || tool === "erase" ? game.format.legend[0].char : this.char;
    const from = this.cell;
    this.lastStroke.value = { tool, char, from, drawing: level, hasTravelled: false, begunIn: state.value };
    this.moveTo(from);
  }

  moveTo(cell: Cell): void {
    const { stroke, cell: last } = this;
    const next = nearestCell(this.session.level, cell);
    this.place.value = next;
    if (!stroke) return;
    const hasTravelled = stroke.hasTravelled || last.row !== next.row || last.column !== next.column;
    this.lastStroke.value = { ...stroke, drawing: this.trace(stroke, last), hasTravelled };
  }

  /** Ends the stroke, and keeps what it drew. */
  lift(): void {
    const { stroke, session } = this;
    if (stroke?.tool === "pick") this.pick();
    else if (stroke && stroke.drawing !== session.level) session.draw(stroke.drawing);
    this.cancel();
  }

  /** Ends the stroke, and drops what it drew. */
  cancel(): void {
    this.lastStroke.value = undefined;
  }

  private get stroke(): Stroke | undefined {
    const stroke = this.lastStroke.value;
    return stroke?.begunIn === this.session.state.value ? stroke : undefined;
  }

  private pick(): void {
    const { format } = this.session.game;
    const entry = entryOf(format, this.session.level.grid[this.cell.row][this.cell.column]);
    if (entry === format.legend[0]) this.chooseTool("erase");
    else if (entry) this.chooseTile(entry.char);
  }

  private trace({ tool, char, from, drawing }: Stroke, last: Cell): Drawing {
    const { level, game } = this.session;
    const onLevel = (cells: Cell[]) => paint(game.format, level, cells, char);
    if (tool === "pick" || tool === "pan") return level;
    if (entryOf(game.format, char)?.unique) return onLevel([this.cell]);
    if (tool === "fill") return drawing === level ? onLevel(region(level, from)) : drawing;
    const shape = SHAPES[tool];
    return shape ? onLevel(shape(from, this.cell)) : paint(game.format, drawing, line(last, this.cell), char);
  }
}
