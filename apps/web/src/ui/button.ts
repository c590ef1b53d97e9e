import { type Attributes, h } from "./dom.ts";
import { type IconName, icon } from "./icons.ts";
import { isPress } from "./presses.ts";

/** How a button or link looks, and its part in menu navigation. */
export interface ButtonOptions {
  /** The one action that most people came for. It takes the focus when its screen or dialog opens. */
  primary?: boolean;
  /** Escape and the pad's B button press it. */
  back?: boolean;
  icon?: IconName | SVGElement;
  /** Shows the icon alone; the label becomes the tooltip and the accessible name. */
  iconOnly?: boolean;
  /** Each click of a quick run counts, as for a step or a zoom. Otherwise a double click is one press. */
  repeats?: boolean;
  attributes?: Attributes;
}

function control<Tag extends "a" | "button">(tag: Tag, own: Attributes, label: string, look: ButtonOptions) {
  const element = h(
    tag,
    {
      ...own,
      "data-back": look.back,
      "data-autofocus": look.primary,
      "aria-label": look.iconOnly && label,
      title: look.iconOnly && label,
      ...look.attributes,
    },
    typeof look.icon === "string" ? icon(look.icon) : look.icon,
    !look.iconOnly && h("span", {}, label),
  );
  element.classList.add("button");
  element.classList.toggle("primary", look.primary === true);
  element.classList.toggle("icon-only", look.iconOnly === true);
  return element;
}

/** A button in the arcade's style. */
export function button(label: string, press: () => void, options: ButtonOptions = {}): HTMLButtonElement {
  function click(event: MouseEvent): void {
    if (isPress(event, options.repeats)) press();
  }
  return control("button", { type: "button", on: { click } }, label, options);
}

/** A link to a route (`"/peach"`) that looks like a button. */
export function linkButton(label: string, path: string, options: ButtonOptions = {}): HTMLAnchorElement {
  return control("a", { href: `#${path}` }, label, options);
}
