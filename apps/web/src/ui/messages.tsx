import { signal } from "@preact/signals";
import { type ComponentChildren, Fragment } from "preact";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

/** Dialogs that belong to no screen: the outcome of a dropped file, say. */
const raised = signal<readonly { dialog: ComponentChildren }[]>([]);

/** Shows a dialog from code that is not a component. Resolves to what it is closed with. */
export function showDialog<Answer = void>(
  dialog: (close: (answer: Answer) => void) => ComponentChildren,
): Promise<Answer> {
  return new Promise((resolve) => {
    const entry = { dialog: dialog(close) };
    function close(answer: Answer): void {
      raised.value = raised.peek().filter((other) => other !== entry);
      resolve(answer);
    }
    raised.value = [...raised.peek(), entry];
  });
}

/** Tells the player something, a paragraph for each line, and resolves once they have pressed OK. */
export function showMessage(title: string, ...lines: string[]): Promise<void> {
  return showDialog((close) => (
    <Dialog
      title={title}
      actions={
        <Button primary back onPress={close}>
          OK
        </Button>
      }
    >
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </Dialog>
  ));
}

/** The dialogs that `showDialog` has open. */
export function Messages() {
  return raised.value.map((entry) => <Fragment key={entry}>{entry.dialog}</Fragment>);
}
