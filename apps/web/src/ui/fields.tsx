import { useSignal } from "@preact/signals";
import type { HTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import { LetterBoard } from "./letter-board.tsx";

/** What every field takes. It shows `value`, and asks for another through `onChange`. */
interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

/** What a text box takes, besides any attribute of its input. */
export interface TextFieldProps
  extends FieldProps<string>,
    Omit<HTMLAttributes<HTMLInputElement>, "onChange" | "role"> {
  /** Shown under it, and announced. */
  error?: string;
  /** In UTF-16 units. */
  maxLength?: number;
  placeholder?: string;
  readOnly?: boolean;
  /** Makes it a box for a number. */
  number?: { min: number; max: number; step?: "any" };
  /** It takes the focus when its screen or dialog opens. */
  focusFirst?: boolean;
  onEnter?(): void;
  /** The text has changed, and the box has been left or has had Enter. */
  onConfirm?(value: string): void;
}

/** A labelled text box. A pad writes in it on a board of letters. */
export function TextField({
  label,
  value,
  onChange,
  error,
  focusFirst,
  onEnter,
  onConfirm,
  number,
  ...attributes
}: TextFieldProps) {
  const id = useId();
  const isSpelling = useSignal(false);
  const { maxLength = Infinity, readOnly } = attributes;

  function onKeyDown(event: KeyboardEvent): void {
    if (!onEnter || event.key !== "Enter" || event.isComposing || event.repeat) return;
    event.preventDefault();
    onEnter();
  }

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        {...(number ? { type: "number", ...number } : { type: "text" })}
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        value={value}
        aria-invalid={Boolean(error)}
        aria-describedby={`${id}-error`}
        data-autofocus={focusFirst || undefined}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onChange={({ currentTarget }) => onConfirm?.(currentTarget.value)}
        onKeyDown={onKeyDown}
        onSpell={() => (isSpelling.value = !readOnly)}
        {...attributes}
      />
      <p id={`${id}-error`} class="field-error" role="alert">
        {error}
      </p>
      {isSpelling.value && (
        <LetterBoard
          title={label}
          text={value}
          onChange={(text) => text.length <= maxLength && onChange(text)}
          onClose={() => (isSpelling.value = false)}
        />
      )}
    </div>
  );
}

/** A labelled slider over a share of one, shown as a percentage. */
export function PercentSlider({
  label,
  value,
  onChange,
  least = 0,
}: FieldProps<number> & { least?: number }) {
  const id = useId();
  const percent = Math.round(value * 100);
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={least * 100}
        max={100}
        step={10}
        value={percent}
        aria-valuetext={`${percent}%`}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber / 100)}
      />
      <span class="setting-value" aria-hidden="true">
        {percent}%
      </span>
    </div>
  );
}

/** A labelled switch, which says On or Off as well as changing its look. */
export function Toggle({ label, value, onChange }: FieldProps<boolean>) {
  const id = useId();
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.click()}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span class="setting-value" aria-hidden="true">
        {value ? "On" : "Off"}
      </span>
    </div>
  );
}
