import type { AnchorHTMLAttributes, ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";
import { isPress } from "./presses.ts";

/** How a button or link looks, and its part in menu navigation. */
interface Look {
  /** The one action that most people came for. It takes the focus when its screen or dialog opens. */
  primary?: boolean;
  /** Takes that focus without the look. */
  focusFirst?: boolean;
  /** Escape and the pad's B button press it, and in a dialog so does the browser's Back. */
  back?: boolean;
  icon?: IconName | VNode;
  /** The accessible name, if the children do not say it. With no children it is the tooltip too. */
  label?: string;
  /** Follows the words: a count, or a key cap. */
  after?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** Turns a look into an element's attributes and children, and passes any others on. */
function dressed<Others>(props: Look & Others) {
  const { primary, focusFirst, back, icon, label, after, class: more, children, ...others } = props;
  const isIconOnly = children === undefined;
  return {
    class: ["button", primary && "primary", isIconOnly && "icon-only", more].filter(Boolean).join(" "),
    "data-back": back || undefined,
    "data-autofocus": primary || focusFirst || undefined,
    "aria-label": label,
    ...(isIconOnly && { title: label }),
    ...others,
    children: (
      <>
        {typeof icon === "string" ? <Icon name={icon} /> : icon}
        {!isIconOnly && <span>{children}</span>}
        {after}
      </>
    ),
  };
}

/** What a button takes: its look, what it does, and any attribute of the element. */
export interface ButtonProps extends Look, Omit<ButtonHTMLAttributes, keyof Look> {
  onPress?(): void;
  /** Each click of a quick run counts, as for a step or a zoom. Otherwise a double click is one press. */
  repeats?: boolean;
}

/** A button in the arcade's style. */
export function Button({ onPress, repeats, ...props }: ButtonProps) {
  return (
    <button type="button" onClick={(click) => isPress(click, repeats) && onPress?.()} {...dressed(props)} />
  );
}

type LinkProps = Look & Pick<AnchorHTMLAttributes, "aria-describedby"> & { to: string };

/** A link to a route (`"/peach"`) that looks like a button. */
export function LinkButton({ to, ...props }: LinkProps) {
  return <a href={`#${to}`} {...dressed(props)} />;
}
