import type { Cell } from "@tick-arcade/core";
import { takesText } from "../../ui/focus.ts";
import { pageDialogs } from "../../ui/modal.ts";
import { announce } from "../../ui/notices.ts";
import { PLAY_KEY } from "../play/play-screen.tsx";
import { describeCell } from "./describe-cell.ts";
import type { Editor } from "./editor.ts";
import { TILE_KEYS, TOOLS, ZOOM_STEP } from "./tools.ts";

const STEPS: Record<string, Cell | undefined> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};
/** Cells that an arrow moves the pen with Shift held. */
const LEAP = 5;
const DRAWING_KEYS = [" ", "Enter"];
const ERASING_KEYS = ["Delete", "Backspace"];

/** The keys work where the author is looking, and not where the pen was left. */
export function bringPenIntoSight({ pen, view }: Editor): void {
  const { row, column, rows, columns } = view.area;
  const within = (at: number, first: number, count: number) =>
    at >= first && at < first + count ? at : first + (count >> 1);
  pen.moveTo({ row: within(pen.cell.row, row, rows), column: within(pen.cell.column, column, columns) });
}

/** Drawing by keyboard, while the board has the focus. A held key paints; a shape takes a press at each end. */
export function connectPenKeys(canvas: HTMLCanvasElement, editor: Editor): void {
  const { pen, view } = editor;
  let isHeld = false;

  function onKeyDown({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    const step = STEPS[key];
    const erasing = ERASING_KEYS.includes(key);
    if (!pen.isDown && (step || erasing || DRAWING_KEYS.includes(key))) bringPenIntoSight(editor);
    if (step) {
      const cells = shiftKey ? LEAP : 1;
      pen.moveTo({ row: pen.cell.row + step.row * cells, column: pen.cell.column + step.column * cells });
      view.reveal(pen.cell);
      announce(describeCell(editor));
    } else if (key === "Escape" && pen.isDown) pen.cancel();
    else if (!erasing && !DRAWING_KEYS.includes(key)) return false;
    else if (repeat) return true;
    else if (pen.isDown) pen.lift();
    else {
      pen.press({ tool: erasing ? "erase" : pen.tool });
      isHeld = erasing || !pen.drawsShape;
    }
    return true;
  }

  canvas.addEventListener("keydown", (event) => {
    if (!event.altKey && !event.ctrlKey && !event.metaKey && onKeyDown(event)) event.preventDefault();
  });
  canvas.addEventListener("keyup", ({ key }) => {
    if (!isHeld || ![...DRAWING_KEYS, ...ERASING_KEYS].includes(key)) return;
    isHeld = false;
    pen.lift();
  });
  canvas.addEventListener("blur", () => pen.lift());
}

function shortcutsOf(editor: Editor): Map<string, () => void> {
  const { session, pen, view, showsVerdict } = editor;
  const tiles = session.game.format.legend.slice(1);
  const choose = (index: number) => {
    const { char, label } = tiles[(index + tiles.length) % tiles.length];
    pen.chooseTile(char);
    announce(label);
  };
  const chosen = () => tiles.findIndex(({ char }) => char === pen.char);
  const zoom = (factor: number) => () => {
    if (!pen.isDown) bringPenIntoSight(editor);
    view.zoom(factor, view.cornerOf(pen.cell));
  };
  const shortcuts = new Map(
    Object.entries({
      "ctrl+z": () => session.undo(),
      "ctrl+shift+z": () => session.redo(),
      "ctrl+y": () => session.redo(),
      "[": () => choose(chosen() - 1),
      "]": () => choose(chosen() + 1),
      "+": zoom(ZOOM_STEP),
      "=": zoom(ZOOM_STEP),
      "-": zoom(1 / ZOOM_STEP),
      v: () => (showsVerdict.value = !showsVerdict.value),
      home: () => view.fit(),
      pageup: () => session.select(session.index - 1),
      pagedown: () => session.select(session.index + 1),
    }),
  );
  for (const [index, key] of [...TILE_KEYS.slice(0, tiles.length)].entries())
    shortcuts.set(key, () => choose(index));
  for (const { key, tool, label } of TOOLS) {
    shortcuts.set(key, () => {
      pen.chooseTool(tool);
      announce(label);
    });
  }
  return shortcuts;
}

/**
 * The names that a key press may go by, the likeliest first: its label; then its place, for the digits of a
 * French keyboard, which need Shift, and for letters that are not Latin.
 */
function namesOf(event: KeyboardEvent): string[] {
  const { key, code, shiftKey } = event;
  // Many keyboards type brackets with AltGr, which Windows reports as Ctrl and Alt, or with a Mac's Option.
  if (event.altKey || event.getModifierState("AltGraph")) return key === "[" || key === "]" ? [key] : [];
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  const isForeign = /^[^ -~]$/.test(key);
  const names = [key, digit ?? (isForeign ? letter : undefined) ?? key].map((name) => name.toLowerCase());
  return event.ctrlKey || event.metaKey
    ? names.map((name) => `ctrl+${shiftKey ? "shift+" : ""}${name}`)
    : names;
}

/** The keys that work anywhere in the editor, but not in a text box or a dialog, until the signal aborts. */
export function connectShortcuts(editor: Editor, signal: AbortSignal): void {
  const shortcuts = shortcutsOf(editor);
  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || takesText(event.target) || pageDialogs.value.length > 0) return;
    const name = namesOf(event).find((each) => shortcuts.has(each)) ?? "";
    const isPlayKey = event.code === PLAY_KEY && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (event.repeat && (isPlayKey || name === "v")) return;
    const run = isPlayKey ? editor.playLevel : shortcuts.get(name);
    if (!run) return;
    event.preventDefault();
    run();
  }
  addEventListener("keydown", onKeyDown, { signal });
}
