import { useSignal } from "@preact/signals";
import { type ComponentChildren, createContext, createPortal } from "preact";
import { useContext, useId, useRef } from "preact/hooks";
import { Button, type ButtonProps } from "./button.tsx";
import { LiveRegion } from "./live-region.tsx";
import { coverArea, coverPage } from "./modal.ts";
import { useScrollSign } from "./scroll-sign.ts";
import { Showing, useWhileShown } from "./showing.ts";

/** The element that dialogs cover, which must be able to take the focus. Without one they cover the page. */
export const DialogArea = createContext<HTMLElement | undefined>(undefined);

/** What a dialog says and offers. */
export interface DialogProps {
  title: string;
  /** Its buttons. Escape, the pad's B button and the browser's Back press the one marked `back`. */
  actions?: ComponentChildren;
  /** Adds that button after the others, reading Close unless `closeWord` is given. */
  onClose?(): void;
  closeWord?: string;
  /** More classes: `stacked` puts the actions in a column, `wide` makes room for tables. */
  class?: string;
  /** It is a state of its screen, as the pause menu is, so the browser's Back is the screen's to answer. */
  partOfScreen?: boolean;
  /** Hears the clicks on the dialog and around it. */
  onClick?(event: MouseEvent): void;
  onKeyDown?(event: KeyboardEvent): void;
  children?: ComponentChildren;
}

function OpenDialog({
  title,
  actions,
  onClose,
  closeWord = "Close",
  class: more = "",
  partOfScreen,
  onClick,
  onKeyDown,
  children,
}: DialogProps) {
  const id = useId();
  const area = useContext(DialogArea);
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useScrollSign<HTMLDivElement>();

  useWhileShown((signal) => {
    if (!dialog.current) return;
    if (area) coverArea(dialog.current, area, signal);
    else coverPage(dialog.current, signal);
  });

  function onKey(event: KeyboardEvent): void {
    // The Enter that opened the dialog must not, by being held, answer it as well.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    onKeyDown?.(event);
  }

  const element = (
    <dialog
      ref={dialog}
      id={id}
      class={`dialog panel ${more}`}
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-body`}
      data-part-of-screen={partOfScreen || undefined}
      closedby="none"
      onCancel={(event) => event.preventDefault()}
      onKeyDown={onKey}
      onClick={area ? undefined : onClick}
    >
      <h2 id={`${id}-title`}>{title}</h2>
      <div ref={body} id={`${id}-body`} class="dialog-body">
        {children}
      </div>
      <div class="actions">
        {actions}
        {onClose && (
          <Button back onPress={onClose}>
            {closeWord}
          </Button>
        )}
      </div>
      <LiveRegion place={id} />
    </dialog>
  );
  if (!area) return createPortal(element, document.body);
  return createPortal(
    // biome-ignore lint/a11y: keys and screen readers have the dialog's buttons.
    <div class="backdrop" onClick={onClick}>
      {element}
    </div>,
    area,
  );
}

/** A modal dialog, open for as long as it is rendered on a screen that shows. A new title is a new dialog. */
export function Dialog(props: DialogProps) {
  return useContext(Showing).aborted ? null : <OpenDialog key={props.title} {...props} />;
}

/** What every dialog that can be closed takes. */
export interface Closable {
  onClose(): void;
}

/** What a button does that closes its dialog and then acts. */
export function closing<Given extends unknown[]>(close: () => void, act: (...given: Given) => unknown) {
  return (...given: Given): void => {
    close();
    act(...given);
  };
}

/** A button, and the dialog that it opens. */
export function DialogButton({
  dialog,
  ...props
}: ButtonProps & { dialog(close: () => void): ComponentChildren }) {
  const isOpen = useSignal(false);
  return (
    <>
      <Button {...props} onPress={() => (isOpen.value = true)} />
      {isOpen.value && dialog(() => (isOpen.value = false))}
    </>
  );
}

/** A dialog that only tells something. */
export function Notice({ onClose, ...props }: DialogProps & Closable) {
  const ok = (
    <Button primary back onPress={onClose}>
      OK
    </Button>
  );
  return <Dialog actions={ok} {...props} />;
}

interface ConfirmProps extends Closable {
  title: string;
  /** The words on the button that goes ahead. */
  goAhead: string;
  onConfirm(): void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. It opens on the safe answer, and closes on either. */
export function Confirm({ title, goAhead, onConfirm, onClose, children }: ConfirmProps) {
  const actions = (
    <>
      <Button onPress={closing(onClose, onConfirm)}>{goAhead}</Button>
      <Button primary back onPress={onClose}>
        Cancel
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions}>
      <p>{children}</p>
    </Dialog>
  );
}
