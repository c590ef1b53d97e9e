import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Closer } from "./button.tsx";
import { Notice } from "./dialog.tsx";

/** Dialogs that belong to no screen: the outcome of a dropped file, say. */
const raised = signal<readonly { dialog: VNode; close(): void }[]>([]);

/** Shows a dialog from code that is not a component, and resolves once it is closed. */
export function showDialog(dialog: VNode): Promise<void> {
  return new Promise((resolve) => {
    function close(): void {
      raised.value = raised.peek().filter((other) => other.close !== close);
      resolve();
    }
    raised.value = [...raised.peek(), { dialog, close }];
  });
}

/** Tells the player something, a paragraph for each line, and resolves once they have pressed OK. */
export function showMessage(title: string, ...lines: string[]): Promise<void> {
  const paragraphs = lines.map((line) => <p>{line}</p>);
  return showDialog(<Notice title={title}>{paragraphs}</Notice>);
}

/** The dialogs that `showDialog` has open. */
export function Messages() {
  return raised.value.map(({ dialog, close }) => (
    <Closer key={close} value={close}>
      {dialog}
    </Closer>
  ));
}
