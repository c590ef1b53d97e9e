import type { Game, Readout } from "@tick-arcade/core";
import { ui } from "../graphics/palette.ts";
import type { Colour } from "../terminal/colour.ts";
import { widthOf } from "../terminal/glyphs.ts";
import type { Screen } from "../terminal/screen.ts";

const GAUGE_COLUMNS = 4;
const EIGHTHS = " ▏▎▍▌▋▊▉█";
const GAP = 2;
/** The most of the screen's rows that it may take. */
const LARGEST_SHARE = 1 / 3;

type Span = readonly [text: string, ink: Colour, paper?: Colour];

/** A game's readouts across the top of the screen, in as many rows as they need. */
export class StatusBar {
  private readonly game: Game;
  private readonly readouts: readonly Readout[];
  private readonly name: string;
  /** It does not shrink until the screen changes, so that the playfield holds still. */
  private size = { columns: 0, rows: 0 };

  constructor(game: Game, readouts: readonly Readout[], name = "") {
    this.game = game;
    this.readouts = readouts;
    this.name = name;
  }

  /** Gives the number of rows that it takes. */
  draw(screen: Screen): number {
    const { columns } = screen;
    const mostRows = Math.floor(screen.rows * LARGEST_SHARE);
    let [column, row] = [0, 0];
    for (const item of this.items()) {
      const width = item.reduce((sum, [text]) => sum + widthOf(text) + 1, -1);
      if (column > 0 && column + width > columns) [column, row] = [0, row + 1];
      if (row >= mostRows) break;
      for (const [text, ink, paper] of item) column = screen.text(column, row, text, ink, paper) + 1;
      column += GAP - 1;
    }
    this.size = { columns, rows: Math.max(row + 1, columns === this.size.columns ? this.size.rows : 0) };
    return Math.min(this.size.rows, mostRows);
  }

  /** What stays together on a row: a shared readout, or all that is one player's own. */
  private items(): Span[][] {
    const itemsOf = (seat: number | undefined) => {
      const status = this.game.statusOf(seat ?? 0);
      const shown = this.readouts.filter((each) => each.player === seat && each.text(status) !== undefined);
      return shown.map((each, index) => spansOf(each, status, each.label !== shown[index - 1]?.label));
    };
    const seats = new Set(this.readouts.flatMap(({ player }) => player ?? []));
    const own = [...seats].map((seat): Span[] => [
      [`P${seat + 1}`, ui.players[seat]],
      ...itemsOf(seat).flat(),
    ]);
    const name: Span[][] = this.name === "" ? [] : [[[this.name, ui.text]]];
    return [...name, ...itemsOf(undefined), ...own];
  }
}

function spansOf(readout: Readout, status: Game["status"], isLabelled: boolean): Span[] {
  const share = readout.gauge?.(status);
  const all: Span[] = [
    readout.picture === "life" ? ["♥", ui.danger] : [isLabelled ? readout.label : "", ui.faint],
    [readout.text(status) ?? "", readout.urgent?.(status) ? ui.danger : share === 0 ? ui.faint : ui.text],
    [share === undefined ? "" : gauge(share), share === 1 ? ui.text : ui.gauge, ui.panel],
  ];
  return all.filter(([text]) => text !== "");
}

function gauge(share: number): string {
  const filled = Math.ceil(share * GAUGE_COLUMNS * 8);
  return Array.from(
    { length: GAUGE_COLUMNS },
    (_, cell) => EIGHTHS[Math.max(0, Math.min(filled - 8 * cell, 8))],
  ).join("");
}
