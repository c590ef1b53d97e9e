import { type ButtonHTMLAttributes, type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { classes } from "./classes.ts";
import { Icon, type IconName } from "./icon.tsx";
import { isPress } from "./presses.ts";

/** Whatever opens a dialog gives it the way to close. */
export const Closer = createContext(() => {});

/** Closes the dialog that a component is, or is part of. */
export const useClose = () => useContext(Closer);

/** What a button takes, besides any attribute of its element. Its children follow its words: a count, or a key cap. */
export interface ButtonProps extends Omit<ButtonHTMLAttributes, "class"> {
  text?: ComponentChildren;
  icon?: IconName | VNode;
  /** The accessible name, if the text does not say it. With no text it is the tooltip too. */
  label?: string;
  /** Its key, which that tooltip names. */
  shortcut?: string;
  class?: string;
  /** The one action that most people came for. It takes the focus when its screen or dialog opens. */
  primary?: boolean;
  /** Takes that focus without the look. */
  focusFirst?: boolean;
  /** Escape and the pad's B button press it, and in a dialog so does the browser's Back. */
  back?: boolean;
  /** Each click of a quick run counts, as for a step or a zoom. Otherwise a double click is one press. */
  repeats?: boolean;
  /** It closes its dialog first. */
  closes?: boolean;
  onPress?(): unknown;
  /** A dialog to open, in place of `onPress`. */
  opens?: ComponentChildren;
  /** Makes it a link to a route, such as `"/peach"`. */
  to?: string;
}

/** Turns a button's look into an element's attributes and children, and passes any others on. */
function dressed({ text, icon, label, shortcut, primary, focusFirst, back, ...others }: ButtonProps) {
  const isIconOnly = text === undefined;
  const picture = typeof icon === "string" ? <Icon name={icon} /> : icon;
  return {
    "data-back": back || undefined,
    "data-autofocus": primary || focusFirst || undefined,
    "aria-label": label,
    title: isIconOnly ? label + (shortcut ? ` (${shortcut})` : "") : undefined,
    ...others,
    class: classes("button", primary && "primary", isIconOnly && "icon-only", others.class),
    children: [picture, !isIconOnly && <span>{text}</span>, others.children],
  };
}

/** A button in the arcade's style. */
export function Button({ repeats, closes, onPress, opens, to, ...look }: ButtonProps) {
  const close = useClose();
  const [isOpen, setOpen] = useState(false);
  if (isOpen && !opens) setOpen(false);
  if (to) return <a href={`#${to}`} {...(dressed(look) as object)} />;

  function onClick(click: MouseEvent): void {
    if (!isPress(click, repeats)) return;
    if (closes) close();
    if (opens) setOpen(true);
    else onPress?.();
  }

  return (
    <>
      <button type="button" onClick={onClick} {...dressed(look)} />
      {isOpen && <Closer value={() => setOpen(false)}>{opens}</Closer>}
    </>
  );
}
