import { signal } from "@preact/signals";
import { type ComponentChildren, Fragment } from "preact";
import { Notice } from "./dialog.tsx";

/** Dialogs that belong to no screen: the outcome of a dropped file, say. */
const raised = signal<readonly { dialog: ComponentChildren }[]>([]);

/** Shows a dialog from code that is not a component, and resolves once it is closed. */
export function showDialog(dialog: (close: () => void) => ComponentChildren): Promise<void> {
  return new Promise((resolve) => {
    const entry = { dialog: dialog(close) };
    function close(): void {
      raised.value = raised.peek().filter((other) => other !== entry);
      resolve();
    }
    raised.value = [...raised.peek(), entry];
  });
}

/** Tells the player something, a paragraph for each line, and resolves once they have pressed OK. */
export function showMessage(title: string, ...lines: string[]): Promise<void> {
  return showDialog((close) => (
    <Notice title={title} onClose={close}>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </Notice>
  ));
}

/** The dialogs that `showDialog` has open. */
export function Messages() {
  return raised.value.map((entry) => <Fragment key={entry}>{entry.dialog}</Fragment>);
}
