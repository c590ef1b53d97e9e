import type { Rule } from "@tick-arcade/core";
import { button } from "../../../ui/button.ts";
import { fill, h, uniqueId, userText } from "../../../ui/dom.ts";
import { signScrolling } from "../../../ui/scroll-sign.ts";
import { ruleLabel, strayRules } from "../../drafts/rules.ts";
import type { Editor } from "../editor.ts";
import { iconButton } from "./icon-button.ts";
import { numberField } from "./number-field.ts";

/** For a rule whose game gives it no range. */
const ANY_NUMBER = [-(2 ** 31), 2 ** 31 - 1] as const;

const valueIn = ({ session }: Editor, name: string) =>
  session.draft.rules?.[name] ?? session.game.rules[name].default;

function choiceField(editor: Editor, name: string, { choices = [] }: Rule): HTMLElement {
  const { session } = editor;
  const id = uniqueId("rule");
  const select = h("select", { id }, ...choices.map((choice) => h("option", {}, `${choice}`)));
  select.addEventListener("change", () => {
    session.typeRule(select, name, choices[select.selectedIndex]);
    session.endTyping();
  });
  session.follow(() => {
    select.selectedIndex = choices.indexOf(valueIn(editor, name));
  });
  return h("div", { class: "field" }, h("label", { for: id }, ruleLabel(name)), select);
}

function ruleRow(editor: Editor, name: string, rule: Rule): HTMLElement {
  const { session } = editor;
  const label = ruleLabel(name);
  const field = rule.choices
    ? choiceField(editor, name, rule)
    : numberField(editor, {
        label,
        range: rule.range ?? ANY_NUMBER,
        isDecimal: rule.scale !== undefined,
        read: () => Number(valueIn(editor, name)),
        write: (value, box) => session.typeRule(box, name, value),
      });
  const reset = iconButton(`Reset ${label.toLowerCase()} to ${rule.default}`, "undo", () => {
    session.typeRule(reset, name, rule.default);
    session.endTyping();
    field.querySelector<HTMLElement>("input, select")?.focus();
  });
  const limits = !rule.choices && [rule.range?.join(" to "), rule.unit].filter(Boolean).join(" ");
  const about = h("p", { class: "muted" }, rule.description.replace(/\.?$/, "."), limits && ` ${limits}.`);
  const element = h("li", {}, field, reset, about);
  session.follow(() => element.classList.toggle("changed", valueIn(editor, name) !== rule.default));
  return element;
}

function strayRow({ session }: Editor, name: string, onRemoved: () => void): HTMLElement {
  const remove = iconButton(`Remove ${name}`, "bin", () => {
    session.removeRule(name);
    onRemoved();
  });
  const setting = h("span", {}, userText(`${name}: ${session.draft.rules?.[name]}`));
  const about = h("p", { class: "field-error" }, "The game has no such rule.");
  return h("li", { class: "changed stray" }, setting, remove, about);
}

/** A row for each rule in the game's table. The values belong to the whole draft. */
export function rulesPanel(editor: Editor): HTMLElement {
  const { session } = editor;
  const rows = Object.entries(session.game.rules).map(([name, rule]) => ruleRow(editor, name, rule));
  const resetAll = button("Reset all rules", () => session.resetRules());
  session.follow(() => resetAll.toggleAttribute("hidden", !session.draft.rules));
  const strays = h("ul");
  const element = h(
    "section",
    { class: "rules", "aria-label": "Rules" },
    strays,
    h("ul", {}, ...rows),
    resetAll,
  );
  const focusFirst = () => element.querySelector<HTMLElement>("button, input, select")?.focus();
  let shown = "";
  session.follow(() => {
    const names = strayRules(session.game, session.draft.rules);
    // A row that was made anew between press and release would lose the click.
    if (shown === JSON.stringify(names)) return;
    shown = JSON.stringify(names);
    strays.hidden = names.length === 0;
    fill(strays, ...names.map((name) => strayRow(editor, name, focusFirst)));
  });
  signScrolling(element, editor.signal);
  return element;
}
