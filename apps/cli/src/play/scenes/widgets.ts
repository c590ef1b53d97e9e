import type { Hint } from "../controls/bindings.ts";
import { Canvas } from "../graphics/canvas.ts";
import { ui } from "../graphics/palette.ts";
import type { Look } from "../looks/look.ts";
import type { Colour } from "../terminal/colour.ts";
import { widthOf } from "../terminal/glyphs.ts";
import type { Screen } from "../terminal/screen.ts";

/** The cells that an icon fills. */
export const ICON = { columns: 7, rows: 3 };
const GAP = 2;

/** The column at which something so wide is in the middle. */
export function centre(screen: Screen, width: number): number {
  return Math.max((screen.columns - width) >> 1, 0);
}

export function drawCentred(screen: Screen, row: number, text: string, ink: Colour): void {
  screen.text(centre(screen, widthOf(text)), row, text, ink);
}

function hintsWidth(hints: readonly Hint[]): number {
  return hints.reduce((sum, [keys, action]) => sum + widthOf(`${keys} ${action}`) + GAP, -GAP);
}

/** A centred row of keys. Where there is no room for all, those at the end are kept. */
export function drawHints(screen: Screen, row: number, hints: readonly Hint[]): void {
  const shown = [...hints];
  while (shown.length > 1 && hintsWidth(shown) > screen.columns) shown.splice(-2, 1);
  let column = centre(screen, hintsWidth(shown));
  for (const [keys, action] of shown) {
    column = screen.text(column, row, keys, ui.accent);
    column = screen.text(column + 1, row, action, ui.faint) + GAP;
  }
}

/** A framed message in the middle of the screen. */
export function drawPanel(
  screen: Screen,
  title: string,
  lines: readonly string[],
  hints: readonly Hint[],
): void {
  const inner = Math.min(
    Math.max(hintsWidth(hints), ...[title, ...lines].map(widthOf)) + 2 * GAP,
    screen.columns - 2,
  );
  const body = [title, ...lines, "", ""];
  const top = (screen.rows - body.length - 2) >> 1;
  const rule = "─".repeat(inner);
  for (const [offset, text] of [
    `╭${rule}╮`,
    ...body.map(() => `│${" ".repeat(inner)}│`),
    `╰${rule}╯`,
  ].entries()) {
    screen.text(centre(screen, inner + 2), top + offset, text, ui.faint, ui.panel);
  }
  for (const [offset, text] of body.entries())
    drawCentred(screen, top + 1 + offset, text, offset ? ui.text : ui.accent);
  drawHints(screen, top + body.length, hints);
}

/** One of a look's sprites or tiles, about `height` pixels high, on `paper`. */
export function drawIcon(
  screen: Screen,
  column: number,
  row: number,
  look: Look,
  key: string,
  height: number,
  paper: Colour,
): void {
  const canvas = new Canvas(ICON.columns, ICON.rows, paper);
  const picture = look.sprites[key]?.near(height) ?? look.tiles[key].exactly(height, height);
  const fitted = picture.height > canvas.height ? look.sprites[key].near(height - 1) : picture;
  canvas.draw(fitted, (canvas.width - fitted.width) >> 1, (canvas.height - fitted.height) >> 1);
  canvas.show(screen, column, row);
}
