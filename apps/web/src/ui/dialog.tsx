import { type ComponentChildren, createContext, createPortal, isValidElement, type VNode } from "preact";
import { useContext, useId } from "preact/hooks";
import { Button } from "./button.tsx";
import { classes } from "./classes.ts";
import type { Parent } from "./groups.tsx";
import { LiveRegion } from "./live-region.tsx";
import { coverArea, coverPage } from "./modal.ts";
import { useScrollSign } from "./scroll-sign.ts";
import { Showing, useElement } from "./showing.ts";

/** The element that dialogs cover, which must be able to take the focus. Without one they cover the page. */
export const DialogArea = createContext<HTMLElement | undefined>(undefined);

/** What a dialog says and offers. Escape, the pad's B button and the browser's Back press its `back` button. */
export interface DialogProps extends Partial<Parent> {
  title: string;
  /** Adds such a button after the others, which closes it. */
  closeWord?: string;
  /** More classes: `stacked` puts the actions in a column, `wide` makes room for tables. */
  class?: string;
  /** It is a state of its screen, as the pause menu is, so the browser's Back is the screen's to answer. */
  partOfScreen?: boolean;
  /** Hears the clicks on the dialog and around it. */
  onClick?(event: MouseEvent): void;
  onKeyDown?(event: KeyboardEvent): void;
}

/** A row of buttons. A dialog gathers the rows among its children into one, which stays in sight at its foot. */
export const Actions = ({ children }: Parent) => <div class="actions">{children}</div>;

const isActions = (part: unknown): part is VNode<Parent> => isValidElement(part) && part.type === Actions;

function OpenDialog({ title, closeWord, partOfScreen, onClick, onKeyDown, children, ...look }: DialogProps) {
  const id = useId();
  const area = useContext(DialogArea);
  const parts = ([children] as unknown[]).flat(Infinity) as ComponentChildren[];
  const dialog = useElement<HTMLDialogElement>((made, signal) =>
    area ? coverArea(made, area, signal) : coverPage(made, signal),
  );

  function onKey(event: KeyboardEvent): void {
    // The Enter that opened the dialog must not, by being held, answer it as well.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    onKeyDown?.(event);
  }

  const element = (
    <dialog
      ref={dialog}
      id={id}
      class={classes("dialog panel", look.class)}
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-body`}
      data-part-of-screen={partOfScreen || undefined}
      closedby="none"
      onCancel={(event) => event.preventDefault()}
      onKeyDown={onKey}
      onClick={area ? undefined : onClick}
    >
      <h2 id={`${id}-title`}>{title}</h2>
      <div ref={useScrollSign<HTMLDivElement>()} id={`${id}-body`} class="dialog-body">
        {parts.map((part) => !isActions(part) && part)}
      </div>
      <Actions>
        {parts.filter(isActions).map(({ props }) => props.children)}
        {closeWord && <Button text={closeWord} back closes />}
      </Actions>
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

/** A dialog that only tells something. */
export const Notice = ({ children, ...props }: DialogProps) => (
  <Dialog {...props}>
    {children}
    <Actions>
      <Button text="OK" primary back closes />
    </Actions>
  </Dialog>
);

/** Asks before something is deleted for good. It opens on the safe answer, and closes on either. */
export const ConfirmDelete = ({ what, onDelete, children }: Parent & { what: string; onDelete(): void }) => (
  <Dialog title={`Delete ${what}?`}>
    <p>{children}</p>
    <Actions>
      <Button text="Delete" closes onPress={onDelete} />
      <Button text="Cancel" primary back closes />
    </Actions>
  </Dialog>
);
