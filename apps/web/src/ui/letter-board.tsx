import { Button } from "./button.tsx";
import { type Closable, Dialog } from "./dialog.tsx";
import { UserText } from "./user-text.tsx";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!?"];

interface LetterBoardProps extends Closable {
  title: string;
  text: string;
  onChange(text: string): void;
}

/** Lets a pad write, one letter at a time. */
export function LetterBoard({ title, text, onChange, onClose }: LetterBoardProps) {
  const actions = (
    <>
      <Button icon="back" repeats onPress={() => onChange([...text].slice(0, -1).join(""))}>
        Erase
      </Button>
      <Button onPress={() => onChange(`${text} `)}>Space</Button>
      <Button icon="check" back onPress={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={title} class="wide" actions={actions}>
      <p class="spelled framed" role="status">
        <UserText>{text}</UserText>
      </p>
      <div class="letters">
        {LETTERS.map((letter) => (
          <Button repeats onPress={() => onChange(text + letter)}>
            {letter}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
