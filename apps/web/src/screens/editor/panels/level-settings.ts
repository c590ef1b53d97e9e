import { h } from "../../../ui/dom.ts";
import { textField } from "../../../ui/fields.ts";
import { MAX_NAME_LENGTH } from "../../drafts/draft.ts";
import { type Extent, extentOf, resize } from "../../drafts/drawing.ts";
import type { Editor } from "../editor.ts";
import type { NumberSetting } from "../model/number-setting.ts";
import { numberField } from "./number-field.ts";

/** For a game that sets no limit of its own: what fits the box. */
const MAX_SECONDS = 99_999;

function nameField({ session }: Editor): HTMLElement {
  const { element, input } = textField("Level name", { maxlength: MAX_NAME_LENGTH });
  input.addEventListener("input", () => session.type(input, (level) => ({ ...level, name: input.value })));
  input.addEventListener("change", () => session.endTyping());
  session.follow(() => {
    if (input.value !== session.level.name) input.value = session.level.name;
    input.placeholder = `Name level ${session.index + 1}`;
  });
  return element;
}

/** The open level's name, and its size and time limit where its game leaves a choice. */
export function levelSettings(editor: Editor): HTMLElement {
  const { session } = editor;
  const { format } = session.game;
  const side = (label: string, which: keyof Extent): NumberSetting => ({
    label,
    range: format.sides,
    read: () => extentOf(session.level)[which],
    waits: (value) => value < extentOf(session.level)[which],
    write: (value, box) =>
      session.type(box, (level) => ({
        name: level.name,
        ...resize(session.game, level, { ...extentOf(level), [which]: value }),
      })),
  });
  const time: NumberSetting = {
    label: "Seconds",
    range: [0, format.maxSeconds ?? MAX_SECONDS],
    placeholder: "None",
    read: () => session.level.seconds,
    write: (seconds, box) => session.type(box, ({ name, grid }) => ({ name, grid, seconds })),
  };
  const sizes = format.sides[0] < format.sides[1] ? [side("Columns", "columns"), side("Rows", "rows")] : [];
  const numbers = [...sizes, ...(format.timed ? [time] : [])].map((setting) => numberField(editor, setting));
  return h("div", { class: "level-settings" }, nameField(editor), ...numbers);
}
