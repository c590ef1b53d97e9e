import { useLayoutEffect, useRef } from "preact/hooks";
import { TextField } from "../../../ui/index.ts";
import { useEditor } from "../editor.ts";
import { type NumberSetting, typeNumber } from "../model/number-setting.ts";

/** A box that saves its number as it is typed. While it holds one that is not saved, the editor says so. */
export function NumberField(setting: NumberSetting) {
  const { box, label, range, isDecimal, placeholder, read } = setting;
  const [min, max] = range;
  const { session } = useEditor();
  const input = useRef<HTMLInputElement>(null);
  const typed = session.state.value.typed[box];
  const shown = typed?.text ?? `${read() || (placeholder === undefined ? 0 : "")}`;
  useLayoutEffect(() => {
    // A box reads as empty while it holds what is no number, so it would not be seen to need emptying.
    if (!typed && input.current?.validity.badInput) input.current.value = shown;
  });

  function take(text: string, isConfirmed: boolean): void {
    const isBlank = text.trim() === "" && placeholder === undefined;
    const value = input.current?.validity.badInput || isBlank ? Number.NaN : Number(text);
    const outcome = typeNumber(session, setting, value, isConfirmed);
    const isWrong = outcome === "refused" && (isConfirmed || value > max);
    const error = isWrong ? `${isDecimal ? "From" : "Whole,"} ${min} to ${max}` : undefined;
    session.keepTyped(box, { label, text, isApplied: outcome === "applied", error });
  }

  return (
    <TextField
      ref={input}
      label={label}
      number={{ min, max, step: isDecimal ? "any" : undefined }}
      inputMode={isDecimal ? "decimal" : "numeric"}
      placeholder={placeholder}
      value={shown}
      error={typed?.error}
      onChange={(text) => take(text, false)}
      onConfirm={(text) => take(text, true)}
    />
  );
}
