import { Button } from "@tick-arcade/core";
import { hintsOf } from "../controls/bindings.ts";
import { ui } from "../graphics/palette.ts";
import { pressedKey, type TerminalEvent } from "../terminal/events.ts";
import type { Cabinet, Host, Scene } from "./scene.ts";
import { centre, drawCentred, drawHints, drawIcon, ICON } from "./widgets.ts";

const ENTRY_COLUMNS = 26;
const ROWS = 24;

/** Whether an event asks for the help. */
export function asksForHelp(event: TerminalEvent): boolean {
  return pressedKey(event) === "h" || (event.type === "key" && event.text === "?");
}

/** A game's keys and things. Any key goes back to the scene that it came from. */
export function helpScene(host: Host, cabinet: Cabinet, back: Scene): Scene {
  const { definition, look } = cabinet;
  return {
    handle(event) {
      if (event.type === "click" || (event.type === "key" && event.action === "press")) host.show(back);
    },
    draw(screen) {
      const top = Math.max((screen.rows - ROWS) >> 1, 0);
      drawCentred(screen, top, definition.title, ui.accent);
      drawCentred(screen, top + 1, look.blurb, ui.text);
      drawHints(screen, top + 3, hintsOf(definition, look));
      drawHints(screen, top + 4, [
        ["WASD", "as arrows"],
        ...(look.tilePixels ? [["M", "whole map"] as const] : []),
        ["P", "pause"],
        ["Ctrl+C", "quit"],
      ]);
      const notes = host.reportsReleases ? look.notes : [timedKeysNote(cabinet), ...look.notes];
      for (const [line, note] of notes.entries()) drawCentred(screen, top + 6 + line, note, ui.faint);
      const across = Math.max(Math.min(Math.floor(screen.columns / ENTRY_COLUMNS), 3), 1);
      for (const [index, [key, name, meaning]] of look.legend.entries()) {
        const column = centre(screen, across * ENTRY_COLUMNS) + (index % across) * ENTRY_COLUMNS;
        const row = top + 10 + Math.floor(index / across) * ICON.rows;
        if (row + ICON.rows >= screen.rows) break;
        drawIcon(screen, column, row, look, key, 4, ui.paper);
        screen.text(column + ICON.columns + 1, row + 1, name, ui.text);
        screen.text(column + ICON.columns + 1, row + 2, meaning, ui.faint);
      }
      drawHints(screen, screen.rows - 1, [["Any key", "back"]]);
    },
  };
}

function timedKeysNote({ definition, look }: Cabinet): string {
  if (!Number.isFinite(look.feel.tapSeconds))
    return "Tap a direction to keep going, and ask for turns early. Z stops.";
  const jumps = definition.buttons & Button.Jump ? " A jump keeps its direction; ↓ or Z drops it." : "";
  return `Tap to step, hold to run.${jumps}`;
}
