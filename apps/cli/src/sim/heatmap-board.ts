import { type Game, surveyLevel } from "@tick-arcade/core";
import { TileFlag } from "@tick-arcade/core/engine";
import type { Deaths } from "../batch/deaths.ts";
import { type Area, holds } from "../common/areas.ts";
import { counted, escapeXml } from "../common/text.ts";
import { total } from "./summary.ts";

/** From one death to the most, pale yellow to deep red. */
export const HEAT = ["#ffe98a", "#ffc14d", "#ff8f33", "#f5532b", "#c9112e"];

/** The colours of all that is not heat: cool, so that the heat stands out. */
export const INK = { page: "#10131f", floor: "#1b2135", solid: "#4a5578", thing: "#8fa3d4", text: "#e8ecf8" };

/** Rows of empty sky that stay above the highest thing in a stretch. */
const HEADROOM = 3;

/** A thing's kind, and its middle in cells from the level's top left. */
interface Thing {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
}

/** A level as it starts, sleepers and all, to draw deaths on. */
export class Board {
  readonly columns: number;
  readonly rows: number;
  /** What the letters stand for. */
  readonly key: string;
  private readonly game: Game;
  /** The player first. */
  private readonly things: readonly Thing[];
  private readonly letters: ReadonlyMap<string, string>;

  constructor(game: Game) {
    const { definition, options, tiles } = game;
    this.game = game;
    this.columns = tiles.columns;
    this.rows = tiles.rows;
    this.things = surveyLevel(definition, options.levels[game.level - 1], options).things.map(
      ({ kind, x, y, width, height }) => ({
        kind,
        x: (x + width / 2) / tiles.size,
        y: tiles.rows - (y + height / 2) / tiles.size,
      }),
    );
    this.letters = lettersOf(game, [...new Set(this.things.slice(1).map(({ kind }) => kind))]);
    this.key = ["@ start", ...[...this.letters].map(([kind, letter]) => `${letter} ${kind}`)].join(" · ");
  }

  /** An area, less the empty rows at its top. */
  withoutSky(area: Area, deaths: readonly Deaths[]): Area {
    const things = this.things.map(({ x, y }) => ({ row: Math.ceil(y), column: Math.ceil(x) }));
    let top = area.row + area.rows - 1;
    for (const place of [...things, ...deaths]) if (holds(area, place)) top = Math.min(top, place.row - 1);
    this.forEachTile(area, (_, row) => {
      top = Math.min(top, row);
    });
    const row = Math.max(area.row, top - HEADROOM);
    return { ...area, row, rows: area.row + area.rows - row };
  }

  /** An area with its deaths over it, `top` pixels down, at `cell` pixels to a cell. `most` is the hottest. */
  draw(area: Area, deaths: readonly Deaths[], most: number, top: number, cell: number): string {
    const { row, column, rows, columns } = area;
    const [width, height] = [columns, rows].map((cells) => Math.round(cells * cell));
    return [
      `<svg y="${top}" width="${width}" height="${height}" viewBox="${column} ${row} ${columns} ${rows}" shape-rendering="crispEdges">`,
      `<rect x="${column}" y="${row}" width="${columns}" height="${rows}" fill="${INK.floor}"/>`,
      ...this.drawTiles(area),
      ...byCell(deaths.filter((place) => holds(area, place))).map((here) => drawHeat(here, most)),
      ...this.drawThings(area),
      "</svg>",
    ].join("\n");
  }

  /** Visits each cell that is not empty. */
  private forEachTile(area: Area, visit: (column: number, row: number, flags: number) => void): void {
    const { tiles, definition } = this.game;
    for (let row = area.row; row < area.row + area.rows; row++) {
      for (let column = area.column; column < area.column + area.columns; column++) {
        const code = tiles.codeAt(column, tiles.rows - 1 - row);
        const flags = definition.tiles.flags[code];
        if (code > 0 || flags & TileFlag.Solid) visit(column, row, flags);
      }
    }
  }

  private drawTiles(area: Area): string[] {
    let solids = "";
    let others = "";
    this.forEachTile(area, (column, row, flags) => {
      if (flags & TileFlag.Solid) solids += `M${column} ${row}h1v1h-1z`;
      else if (flags & TileFlag.OneWay) solids += `M${column} ${row}h1v.35h-1z`;
      else if (flags & TileFlag.Hurts) others += `M${column} ${row + 1}l.25 -.6l.25 .6l.25 -.6l.25 .6z`;
      else others += `M${column + 0.4} ${row + 0.4}h.2v.2h-.2z`;
    });
    return [`<path d="${solids}" fill="${INK.solid}"/>`, `<path d="${others}" fill="${INK.thing}"/>`];
  }

  private drawThings({ column, columns }: Area): string[] {
    const look = `font-size=".85" font-weight="bold" text-anchor="middle" fill="${INK.text}" stroke="${INK.page}" stroke-width=".16" paint-order="stroke" pointer-events="none"`;
    return this.things.flatMap(({ kind, x, y }, index) => {
      if (x < column || x >= column + columns) return [];
      const letter = index === 0 ? "@" : escapeXml(this.letters.get(kind) ?? "");
      return `<text x="${x}" y="${y + 0.3}" ${look}>${letter}</text>`;
    });
  }
}

/** Each kind's initial; or if two share one, its character in a level. */
function lettersOf({ definition }: Game, kinds: readonly string[]): Map<string, string> {
  const initialOf = (kind: string) => kind.charAt(0).toUpperCase();
  const isClear = new Set(kinds.map(initialOf)).size === kinds.length;
  const charOf = (kind: string) => definition.format?.legend.find((entry) => entry.kind === kind)?.char;
  return new Map(kinds.map((kind) => [kind, (!isClear && charOf(kind)) || initialOf(kind)]));
}

/** Deaths grouped by the cell that they happened in. */
export function byCell(deaths: readonly Deaths[]): Deaths[][] {
  const cells = new Map<string, Deaths[]>();
  for (const place of deaths) {
    const key = `${place.level} ${place.row} ${place.column}`;
    cells.set(key, [...(cells.get(key) ?? []), place]);
  }
  return [...cells.values()];
}

function drawHeat(cell: readonly Deaths[], most: number): string {
  const [{ row, column }] = cell;
  const count = total(cell);
  // On a linear scale, one deadly spot would make every other look safe.
  const heat = most > 1 ? Math.log(count) / Math.log(most) : 0;
  const causes = cell.map((deaths) => `${deaths.count} by ${deaths.cause}`).join(", ");
  const title = escapeXml(`row ${row}, column ${column}: ${counted(count, "death")} (${causes})`);
  const fill = HEAT[Math.round(heat * (HEAT.length - 1))];
  return `<rect x="${column - 1}" y="${row - 1}" width="1" height="1" fill="${fill}"><title>${title}</title></rect>`;
}
