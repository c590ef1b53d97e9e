import { keyLabel } from "../../../input/key-names.ts";
import { Notice } from "../../../ui/index.ts";
import { PLAY_KEY } from "../../play/play-screen.tsx";
import { TOOLS } from "../tools.ts";

type Line = readonly [keys: readonly string[], meaning: string];

const KEYS: readonly Line[] = [
  [["Arrows"], "Move the pen"],
  [["Space"], "Draw; start or end a shape"],
  [["Del"], "Erase under the pen"],
  [["1-0", "[", "]"], "Choose a tile"],
  [["Ctrl+Z", "Ctrl+Y"], "Undo, redo"],
  [["+", "-", "Home"], "Zoom, fit"],
  [["V"], "Show or hide the verdict"],
  [["PgUp", "PgDn"], "Change level"],
  ...TOOLS.map(({ key, label }): Line => [[key.toUpperCase()], label]),
];

const POINTERS = [
  "Mouse: the right button erases, Alt and a click picks a tile, the wheel zooms, or with Shift scrolls, and the middle button moves the view.",
  "A long level has a small map: press or drag on it to go there.",
  "Touch: one finger draws; two zoom and move the view.",
  "Pen: its eraser end or its button erases. Touches do nothing while it is near.",
];

/** Lists the editor's keys and gestures. */
export function HelpDialog() {
  const lines: Line[] = [[[keyLabel(PLAY_KEY)], "Play, and back to editing"], ...KEYS];
  return (
    <Notice title="Keys and gestures" class="wide">
      {POINTERS.map((words) => (
        <p class="muted">{words}</p>
      ))}
      <dl class="editor-keys">
        {lines.map(([keys, meaning]) => (
          <div>
            <dt>
              {keys.map((key) => (
                <kbd>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Notice>
  );
}
