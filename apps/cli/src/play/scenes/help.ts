import { Button, type HelpEntry } from "@tick-arcade/core";
import { fullHints, type Hint, keyName, REWIND_KEYS, stopKeysOf } from "../controls/bindings.ts";
import { feelOf } from "../controls/controls.ts";
import { ui } from "../graphics/palette.ts";
import type { Colour } from "../terminal/colour.ts";
import { freshKey, pressedKey, type TerminalEvent } from "../terminal/events.ts";
import { wrap } from "../terminal/glyphs.ts";
import type { Screen } from "../terminal/screen.ts";
import type { GameChoice, Host, Scene } from "./scene.ts";
import { centre, drawFooter, drawHints, drawIcon, hintRows, ICON } from "./widgets.ts";

const WIDEST = 78;

/** A part of the page. */
interface Block {
  readonly rows: number;
  draw(row: number): void;
}

/** Whether an event asks for the help. */
export function asksForHelp(event: TerminalEvent): boolean {
  return pressedKey(event) === "h" || (event.type === "key" && event.text === "?");
}

/** A game's manual and keys, as one page that scrolls. Any other key goes back to the scene that it came from. */
export function helpScene(host: Host, choice: GameChoice, back: Scene): Scene {
  let scrolled = 0;
  let pageRows = 0;
  return {
    handle(event) {
      const move = new Map([
        ["up", -1],
        ["down", 1],
        ["left", -pageRows],
        ["right", pageRows],
        ["space", pageRows],
      ]).get(pressedKey(event));
      if (move) scrolled += move;
      else if (event.type === "click" || freshKey(event)) host.show(back);
    },
    draw(screen) {
      const blocks = pageOf(screen, choice, host.reportsReleases);
      pageRows = screen.rows - 1;
      const beyond = Math.max(blocks.reduce((sum, { rows }) => sum + rows, 0) - pageRows, 0);
      scrolled = Math.max(0, Math.min(scrolled, beyond));
      let row = -scrolled;
      for (const block of blocks) {
        block.draw(row);
        row += block.rows;
      }
      const more: Hint[] = scrolled < beyond ? [["Space", "more"]] : [];
      drawFooter(screen, [...more, ["↑↓", "scroll"], ["Esc", "back"]]);
    },
  };
}

function pageOf(screen: Screen, choice: GameChoice, reportsReleases: boolean): Block[] {
  const { sample, manual, look } = choice;
  const width = Math.min(screen.columns - 2, WIDEST);
  const left = centre(screen, width);
  const text = (words: string, ink: Colour, indent = 0): Block => {
    const lines = wrap(words, width - indent);
    const draw = (row: number) => {
      for (const [offset, line] of lines.entries()) screen.text(left + indent, row + offset, line, ink);
    };
    return { rows: lines.length, draw };
  };
  const heading = (title: string): Block[] => [{ rows: 1, draw() {} }, text(title, ui.accent)];
  const keys = (hints: Hint[]) =>
    hintRows(hints, width).map(
      (line): Block => ({ rows: 1, draw: (row) => drawHints(screen, row, line, left) }),
    );
  const entry = ({ name, pictures, text: words }: HelpEntry): Block => {
    const body = text(words, ui.faint, ICON.columns + 1);
    const draw = (row: number) => {
      drawIcon(screen, left, row, look, pictures[0] ?? "", 4, ui.paper);
      screen.text(left + ICON.columns + 1, row + 1, name, ui.text);
      body.draw(row + 2);
    };
    return { rows: Math.max(2 + body.rows, ICON.rows), draw };
  };
  const seats = Array.from({ length: sample.options.players }, (_, seat) => seat);
  const { goal, groups, tips } = manual.help;
  return [
    text(sample.definition.title, ui.accent),
    text(goal, ui.text),
    ...seats.flatMap((seat) => [
      ...heading(seats.length > 1 ? `Player ${seat + 1}` : "Keys"),
      ...keys(fullHints(sample, manual, seat)),
      text(reportsReleases ? "" : timedKeysNote(choice, seat), ui.faint),
    ]),
    ...(seats.length > 1 ? heading("Either player") : []),
    ...keys(sharedHints(choice)),
    ...groups.flatMap(({ title, entries }) => [...heading(title), ...entries.map(entry)]),
    ...(tips.length > 0 ? heading("Tips") : []),
    ...tips.map((tip) => text(`· ${tip}`, ui.faint)),
  ];
}

function sharedHints({ manual, look }: GameChoice): Hint[] {
  const keysOf: Readonly<Record<string, string>> = {
    "aim-up": "I",
    "aim-left": "J",
    "aim-down": "K",
    "aim-right": "L",
    click: "Mouse O",
    rewind: REWIND_KEYS.map(keyName).join(" "),
    pause: "P Esc",
  };
  const hints = manual.controls.flatMap(({ action, label }): Hint[] =>
    keysOf[action] ? [[keysOf[action], label]] : [],
  );
  if (look.tilePixels) hints.push(["M", "Whole map"]);
  return [...hints, ["Ctrl+C", "Quit"]];
}

function timedKeysNote({ sample, look }: GameChoice, seat: number): string {
  const { buttons } = sample.definition;
  const stop = stopKeysOf(sample, seat).map(keyName).join(" or ");
  const modifiers =
    seat === 0 && buttons & Button.Dash
      ? " Alt and Ctrl count only along with a direction, and Shift not at all."
      : "";
  if (!Number.isFinite(feelOf(sample, look).tapSeconds)) {
    const turns = buttons & Button.Up ? ", and ask for turns early" : "";
    return `In this terminal, tap a direction to keep going${turns}. ${stop} stops.${modifiers}`;
  }
  const jumps = buttons & Button.Jump ? ` A jump keeps its direction; ${stop} drops it.` : "";
  const hops = look.feel(sample.options.rules).holdSeconds?.[Button.Jump] ? " Down cuts it short." : "";
  return `Tap to step, hold to run.${jumps}${hops}${modifiers}`;
}
