import { type Attributes, h, uniqueId } from "./dom.ts";
import { openLetterBoard } from "./letter-board.ts";

/** A labelled text box. Its error is shown under it and announced. */
export function textField(label: string, attributes: Attributes = {}) {
  const [id, errorId] = [uniqueId("field"), uniqueId("error")];
  const error = h("p", { id: errorId, class: "field-error", role: "alert" });
  const input = h("input", {
    id,
    type: "text",
    dir: "auto",
    autocomplete: "off",
    spellcheck: "false",
    "aria-describedby": errorId,
    ...attributes,
  });
  const setError = (message: string) => {
    error.textContent = message;
    input.setAttribute("aria-invalid", `${message !== ""}`);
  };
  input.addEventListener("input", () => setError(""));
  // Menu navigation sends this when a pad chooses the box.
  input.addEventListener("spell", () => openLetterBoard(input));
  const element = h("div", { class: "field" }, h("label", { for: id }, label), input, error);
  return { element, input, setError };
}

/** A labelled slider over a share of one, shown as a percentage. */
export function percentSlider(label: string, share: number, change: (share: number) => void, least = 0) {
  const id = uniqueId("slider");
  const shown = h("span", { class: "setting-value", "aria-hidden": "true" });
  const input = h("input", { id, type: "range", min: least * 100, max: 100, step: 10, value: share * 100 });
  const show = () => {
    shown.textContent = `${input.value}%`;
    input.setAttribute("aria-valuetext", shown.textContent);
  };
  input.addEventListener("input", () => {
    show();
    change(input.valueAsNumber / 100);
  });
  show();
  return h("div", { class: "setting" }, h("label", { for: id }, label), input, shown);
}

/** A labelled switch, which says On or Off as well as changing its look. */
export function toggle(label: string, on: boolean, change: (on: boolean) => void) {
  const id = uniqueId("switch");
  const shown = h("span", { class: "setting-value", "aria-hidden": "true" });
  const input = h("input", { id, type: "checkbox", role: "switch", checked: on });
  const show = () => {
    shown.textContent = input.checked ? "On" : "Off";
  };
  input.addEventListener("keydown", ({ key }) => key === "Enter" && input.click());
  input.addEventListener("change", () => {
    show();
    change(input.checked);
  });
  show();
  return h("div", { class: "setting" }, h("label", { for: id }, label), input, shown);
}
