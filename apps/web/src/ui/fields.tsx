import { useSignal } from "@preact/signals";
import type { HTMLAttributes, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import { Closer } from "./button.tsx";
import { type FieldProps, LetterBoard } from "./letter-board.tsx";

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
export function TextField(props: TextFieldProps) {
  const { label, value, onChange, error, focusFirst, onEnter, onConfirm, number, ...attributes } = props;
  const id = useId();
  const isSpelling = useSignal(false);
  const spell = (text: string) => text.length <= (props.maxLength ?? Infinity) && onChange(text);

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
        onSpell={() => (isSpelling.value = !props.readOnly)}
        {...attributes}
      />
      <p id={`${id}-error`} class="field-error" role="alert">
        {error}
      </p>
      <Closer value={() => (isSpelling.value = false)}>
        {isSpelling.value && <LetterBoard label={label} value={value} onChange={spell} />}
      </Closer>
    </div>
  );
}

/** A row of the settings: a label, an input, and its value in words. */
function Setting({ label, inWords, ...input }: InputHTMLAttributes & { label: string; inWords: string }) {
  const id = useId();
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <input id={id} {...input} />
      <span class="setting-value" aria-hidden="true">
        {inWords}
      </span>
    </div>
  );
}

type SliderProps = FieldProps<number> & { least?: number };

/** A labelled slider over a share of one, shown as a percentage. */
export function PercentSlider({ label, value, onChange, least = 0 }: SliderProps) {
  const percent = Math.round(value * 100);
  return (
    <Setting
      label={label}
      inWords={`${percent}%`}
      type="range"
      min={least * 100}
      max={100}
      step={10}
      value={percent}
      aria-valuetext={`${percent}%`}
      onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber / 100)}
    />
  );
}

/** A labelled switch, which says On or Off as well as changing its look. */
export const Toggle = ({ label, value, onChange }: FieldProps<boolean>) => (
  <Setting
    label={label}
    inWords={value ? "On" : "Off"}
    type="checkbox"
    role="switch"
    checked={value}
    aria-checked={value}
    onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.click()}
    onChange={({ currentTarget }) => onChange(currentTarget.checked)}
  />
);
