import { textField } from "../../../ui/fields.ts";
import type { Editor } from "../editor.ts";
import { type NumberSetting, typeNumber } from "../model/number-setting.ts";

/** A box that saves its number as it is typed. While it holds one that is not saved, the editor says so. */
export function numberField({ session, unsaved }: Editor, setting: NumberSetting): HTMLElement {
  const { label, range, isDecimal, placeholder, read } = setting;
  const [min, max] = range;
  const attributes = {
    type: "number",
    inputmode: isDecimal ? "decimal" : "numeric",
    step: isDecimal && "any",
    min,
    max,
    placeholder,
  };
  const { element, input, setError } = textField(label, attributes);
  let isWriting = false;

  function take(isConfirmed: boolean): void {
    const isBlank = input.value === "" && placeholder === undefined;
    const value = input.validity.badInput || isBlank ? Number.NaN : Number(input.value);
    isWriting = true;
    const outcome = typeNumber(session, setting, value, isConfirmed);
    isWriting = false;
    if (outcome === "refused" && (isConfirmed || value > max))
      setError(`${isDecimal ? "From" : "Whole,"} ${min} to ${max}`);
    unsaved.mark(label, outcome !== "applied");
  }

  input.addEventListener("input", () => take(false));
  input.addEventListener("change", () => take(true));
  session.follow(() => {
    if (isWriting) return;
    input.value = `${read() || (placeholder === undefined ? 0 : "")}`;
    setError("");
    unsaved.mark(label, false);
  });
  return element;
}
