import type { Game } from "@tick-arcade/core";
import { palette, ui } from "../graphics/palette.ts";
import type { Look, Reading } from "../looks/look.ts";
import type { Screen } from "../terminal/screen.ts";

const GAUGE_COLUMNS = 4;
const EIGHTHS = " ▏▎▍▌▋▊▉█";
const MOST_HEARTS = 5;

/** The screen's top row: level, lives, score, the player's name, and what the game's look adds. */
export function drawStatusBar(screen: Screen, game: Game, look: Look, name = ""): void {
  const { status, definition } = game;
  const { level, lives, score } = status;
  const hearts =
    definition.lives > MOST_HEARTS ? `♥ ${lives}` : "♥".repeat(lives).padEnd(definition.lives, "·");
  const readings: (Reading | false)[] = [
    { label: "Level", value: String(level) },
    { label: hearts, colour: "R" },
    { label: "Score", value: String(score) },
    name !== "" && { label: name, colour: "w" },
    ...look.readings(status, definition.ticksPerSecond),
  ];
  let column = 0;
  for (const reading of readings) if (reading) column = drawReading(screen, column, reading) + 2;
}

function drawReading(screen: Screen, start: number, { label, value, colour }: Reading): number {
  if (value === undefined) return screen.text(start, 0, label, colour ? palette[colour] : ui.faint);
  const column = screen.text(start, 0, label, ui.faint) + 1;
  const ink = colour ? palette[colour] : ui.text;
  return typeof value === "string"
    ? screen.text(column, 0, value, ink)
    : screen.text(column, 0, gauge(value), ink, ui.panel);
}

function gauge(share: number): string {
  const filled = Math.ceil(share * GAUGE_COLUMNS * 8);
  return Array.from(
    { length: GAUGE_COLUMNS },
    (_, cell) => EIGHTHS[Math.max(0, Math.min(filled - 8 * cell, 8))],
  ).join("");
}
