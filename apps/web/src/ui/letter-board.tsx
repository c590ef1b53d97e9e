import { Button } from "./button.tsx";
import { Actions, Dialog } from "./dialog.tsx";
import { UserText } from "./text.tsx";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!?"];

/** What every field takes. It shows `value`, and asks for another through `onChange`. */
export interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

/** Lets a pad write in a field, one letter at a time. */
export const LetterBoard = ({ label, value, onChange }: FieldProps<string>) => (
  <Dialog title={label} class="wide">
    <p class="spelled framed" role="status">
      <UserText text={value} />
    </p>
    <div class="letters cells">
      {LETTERS.map((letter) => (
        <Button text={letter} repeats onPress={() => onChange(value + letter)} />
      ))}
    </div>
    <Actions>
      <Button text="Erase" icon="back" repeats onPress={() => onChange([...value].slice(0, -1).join(""))} />
      <Button text="Space" onPress={() => onChange(`${value} `)} />
      <Button text="Done" icon="check" back closes />
    </Actions>
  </Dialog>
);
