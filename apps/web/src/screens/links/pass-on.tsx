import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Button, focusedIn, TextField, type TextFieldProps } from "../../ui/index.ts";

/** Copies the text of the element that is given `ref`. `outcome` then says how that went. */
export function useCopy<Holder extends HTMLElement = HTMLInputElement>() {
  const ref = useRef<Holder>(null);
  const outcome = useSignal<string>();
  function copy(): void {
    const button = focusedIn(document.body);
    if (ref.current instanceof HTMLInputElement) {
      ref.current.focus();
      ref.current.select();
    } else if (ref.current) getSelection()?.selectAllChildren(ref.current);
    // Plain http has no `navigator.clipboard`, and a site on a local network is served so.
    const isCopied = document.execCommand("copy");
    outcome.value = isCopied
      ? "Copied."
      : "The browser would not copy it. It is selected: copy it from there.";
    if (isCopied) button?.focus();
  }
  return { ref, copy, outcome: outcome.value };
}

/** A link in a box, all of which is selected when that has the focus. */
export function LinkBox(props: Pick<TextFieldProps, "ref" | "label" | "value">) {
  return (
    <TextField
      readOnly
      dir="ltr"
      onChange={() => {}}
      onFocus={({ currentTarget }) => currentTarget.select()}
      {...props}
    />
  );
}

/** Hands a link to the system's ways of sending, where there are any. */
export function SendButton({ url }: { url: string }) {
  // Closing the system's sheet without sending is a rejection, and no fault.
  const send = () => navigator.share({ url }).catch(() => {});
  return "share" in navigator && <Button text="Send" icon="share" onPress={send} />;
}
