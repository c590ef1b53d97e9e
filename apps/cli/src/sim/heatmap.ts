import type { Game } from "@tick-arcade/core";
import { wrapAnsi } from "fast-wrap-ansi";
import type { Deaths } from "../batch/deaths.ts";
import { type Area, areasOf, describeArea, LONGEST_WHOLE } from "../common/areas.ts";
import type { OutputKind } from "../common/output-file.ts";
import { counted, escapeXml, figure } from "../common/text.ts";
import { Board, byCell, HEAT, INK } from "./heatmap-board.ts";
import { type Summary, total } from "./summary.ts";

/** Sizes in the picture's pixels. */
const SIDE = 480;
const GAP = 24;
const HEAD = 88;
const CAPTION = 28;
const LINE = 18;
/** About the width of a letter of the key. */
const LETTER = 6;
const SWATCH = 18;
const BOARDS_ACROSS = 3;
/** A long level has a row to itself, and wraps at this many columns. One that is nearly as tall shrinks instead. */
const LONG_WIDTH = 2 * SIDE + GAP;
const LONG_COLUMNS = 72;

const SCALE_LABEL = "deaths in a cell, on a log scale";

/** A heat map, as an output. Any other picture may be someone's own work. */
export const HEATMAP: OutputKind = {
  name: "a heat map",
  recognises: (head) => head.startsWith("<svg") && head.includes(SCALE_LABEL),
};

/** An SVG of the levels that the batch reached, with the places of deaths. `sample` is any game of it. */
export function drawHeatmap(heading: string, { definition, options }: Game, summary: Summary): string {
  // An endless game counts many levels on one board.
  const boardOf = (level: number) => Math.min(level, options.levels.length);
  const places = summary.deaths.places.map((place) => ({ ...place, level: boardOf(place.level) }));
  const most = byCell(places).reduce((hottest, cell) => Math.max(hottest, total(cell)), 1);
  const boards = Array.from(
    { length: boardOf(summary.level?.max ?? 1) },
    (_, index) => new Board(definition.create({ ...options, startLevel: index + 1 })),
  );
  const hasLong = boards.some(isLong);
  const [across, side] = hasLong ? [1, LONG_WIDTH] : [Math.min(boards.length, BOARDS_ACROSS), SIDE];
  const panels: string[] = [];
  let height = HEAD;
  for (let first = 0; first < boards.length; first += across) {
    const row = boards.slice(first, first + across).map((board, at) => {
      const deaths = places.filter(({ level }) => level === first + at + 1);
      const name = options.levels.length > 1 ? `Level ${first + at + 1}: ` : "";
      return drawPanel(board, `${name}${counted(total(deaths), "death")}`, deaths, most);
    });
    panels.push(
      ...row.map(
        ({ svg }, at) =>
          `<g transform="translate(${GAP + at * (side + GAP)} ${height + CAPTION})">\n${svg}\n</g>`,
      ),
    );
    height += CAPTION + Math.max(...row.map((panel) => panel.height)) + GAP;
  }

  const width = GAP + across * (side + GAP);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" fill="${INK.text}">`,
    `<title>${escapeXml(heading)}</title>`,
    `<rect width="${width}" height="${height}" fill="${INK.page}"/>`,
    `<text x="${GAP}" y="34" font-size="15" font-weight="bold">${escapeXml(heading)}</text>`,
    drawScale(most),
    ...panels,
    "</svg>\n",
  ].join("\n");
}

const isLong = ({ columns, rows }: Board) => Math.max(columns, rows) > LONGEST_WHOLE;

/** The stretches that a board is drawn in, one under another, and the pixels to a cell. */
function stretchesOf(board: Board): { areas: Area[]; cell: number } {
  const { columns, rows } = board;
  const whole = [{ row: 0, column: 0, rows, columns }];
  if (!isLong(board)) return { areas: whole, cell: SIDE / Math.max(columns, rows) };
  if (columns < 2 * rows) return { areas: whole, cell: LONG_WIDTH / Math.max(columns, LONG_COLUMNS) };
  return { areas: areasOf(board, { columns: LONG_COLUMNS, rows }), cell: LONG_WIDTH / LONG_COLUMNS };
}

function drawPanel(board: Board, caption: string, deaths: readonly Deaths[], most: number) {
  const { areas, cell } = stretchesOf(board);
  const parts = [`<text y="-8" font-size="15" font-weight="bold">${caption}</text>`];
  let height = 0;
  const say = (words: string) => {
    height += LINE;
    parts.push(`<text y="${height - 4}" font-size="12" fill="${INK.thing}">${escapeXml(words)}</text>`);
  };
  for (const stretch of areas) {
    const area = areas.length > 1 ? board.withoutSky(stretch, deaths) : stretch;
    if (areas.length > 1) say(describeArea(area, board));
    parts.push(board.draw(area, deaths, most, height, cell));
    height += Math.ceil(area.rows * cell);
  }
  const letters = (isLong(board) ? LONG_WIDTH : SIDE) / LETTER;
  for (const line of wrapAnsi(board.key, letters).split("\n")) say(line);
  return { svg: parts.join("\n"), height };
}

function drawScale(most: number): string {
  const swatches = HEAT.map(
    (fill, index) =>
      `<rect x="${14 + index * SWATCH}" y="-13" width="${SWATCH}" height="16" fill="${fill}"/>`,
  );
  const end = `<text x="${20 + HEAT.length * SWATCH}">${figure(Math.max(most, 2))} ${SCALE_LABEL}</text>`;
  return `<g transform="translate(${GAP} 64)" font-size="13"><text>1</text>${swatches.join("")}${end}</g>`;
}
