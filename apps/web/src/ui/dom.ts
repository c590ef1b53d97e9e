export { focusedIn, takesText } from "./focus.ts";

/** What an element may hold. A string always becomes text, never markup; the falsy values are skipped. */
export type Child = Node | string | false | null | undefined;

type Listeners = { [Type in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Type]) => void };

/** Attributes by their HTML names (`true` sets an empty one, `false` leaves it out), and listeners under `on`. */
export type Attributes = {
  on?: Listeners;
  [name: string]: string | number | boolean | undefined | Listeners;
};

const isShown = (child: Child): child is Node | string => Boolean(child);

/** Builds an element: `h("p", { class: "note" }, "Hello")`. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  { on = {}, ...attributes }: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  for (const [type, listener] of Object.entries(on))
    element.addEventListener(type, listener as EventListener);
  fill(element, ...children);
  return element;
}

/** Replaces all that an element holds. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter(isShown));
}

/** Sets an element's text, leaving the page untouched when it already reads so. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A person's own text, kept from reordering its neighbours when it is written right to left. */
export function userText(text: string): HTMLElement {
  return h("bdi", { class: "user-text" }, text);
}

let lastId = 0;

/** An id that no other element has, to tie a label or a description to its control. */
export function uniqueId(stem: string): string {
  lastId += 1;
  return `${stem}-${lastId}`;
}

const KEPT_ANNOUNCEMENTS = 4;

/** A place for `sayIn` to speak from. */
export function liveRegion(): HTMLElement {
  return h("div", { class: "announcements visually-hidden", "aria-live": "polite" });
}

/** Says something to screen readers alone, from a live region of one's own. */
export function sayIn(region: Element, text: string): void {
  region.append(h("p", {}, text));
  if (region.childElementCount > KEPT_ANNOUNCEMENTS) region.firstElementChild?.remove();
}
