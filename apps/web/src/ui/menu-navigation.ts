import { focusedIn, takesText } from "./focus.ts";
import { type Direction, nearestBox } from "./spatial.ts";

/** What keys and pads can ask of a menu. */
export type MenuCommand = Direction | "select" | "back";

declare module "preact" {
  interface DOMAttributes<Target extends EventTarget> {
    /** A pad has chosen this text box. */
    onSpell?(event: Event & { currentTarget: Target }): void;
  }
}

const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex='0']";
/** A page scrolls by this share of its height when the next control is out of sight. */
const SCROLL_SHARE = 0.4;
const KEY_COMMANDS: Record<string, MenuCommand | undefined> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Escape: "back",
};

/** The part of the page that takes input now: the top dialog, or else the top screen. */
function activeScope(area: HTMLElement): HTMLElement {
  const last = (selector: string) => [...area.querySelectorAll<HTMLElement>(selector)].at(-1);
  return last("dialog[open]") ?? last(".screen:not([hidden])") ?? area;
}

function usable(scope: HTMLElement, selector: string): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(selector)].filter(
    (control) => !control.matches(":disabled") && control.getClientRects().length > 0,
  );
}

/** Focuses the control marked `data-autofocus`, or else the first one. */
export function focusFirst(scope: HTMLElement): void {
  (usable(scope, "[data-autofocus]")[0] ?? usable(scope, CONTROLS)[0])?.focus({ preventScroll: true });
}

/** Gives the focus to whatever is showing, if the control that had it has gone. */
export function recoverFocus(): void {
  if (document.activeElement === document.body) focusFirst(activeScope(document.body));
}

function slide(slider: HTMLInputElement, direction: Direction): void {
  if (direction === "left") slider.stepDown();
  else slider.stepUp();
  for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Scrolls toward text that lies between two controls, so that a pad can read a whole page. */
function scrollToward(scope: HTMLElement, direction: Direction, next: HTMLElement | undefined): boolean {
  const scroller = scope.querySelector(".dialog-body[data-more]:not([data-more=''])") ?? scope;
  const { top, bottom } = scroller.getBoundingClientRect();
  const box = scroller.contains(next ?? null) ? next?.getBoundingClientRect() : undefined;
  const reach = scroller.clientHeight * SCROLL_SHARE;
  if (box && box.top > top - reach && box.bottom < bottom + reach) return false;
  const before = scroller.scrollTop;
  scroller.scrollBy(0, direction === "down" ? reach : -reach);
  return scroller.scrollTop !== before;
}

function moveFocus(scope: HTMLElement, from: HTMLElement, direction: Direction): void {
  const vertical = direction === "up" || direction === "down";
  if (!vertical && from instanceof HTMLInputElement && from.type === "range") {
    slide(from, direction);
    return;
  }
  const controls = usable(scope, CONTROLS);
  const others = controls.filter((control) => control !== from);
  const boxes = others.map((control) => control.getBoundingClientRect());
  const primary = others.findIndex((control) => control.matches(".primary"));
  const next: HTMLElement | undefined =
    others[nearestBox(from.getBoundingClientRect(), boxes, direction, primary)];
  if (vertical && scrollToward(scope, direction, next)) return;
  // With nothing above or below, the list wraps. That is also the way off a slider that shares a row.
  const inOrder = controls.at((controls.indexOf(from) + (direction === "up" ? -1 : 1)) % controls.length);
  const target = next ?? (vertical ? inOrder : undefined);
  target?.focus();
  target?.dispatchEvent(new Event("menumove", { bubbles: true }));
}

/** Carries out a command on whatever menu, form or dialog is showing. */
export function commandMenu(command: MenuCommand, area = document.body): void {
  const scope = activeScope(area);
  const focused = focusedIn(scope);
  if (command === "back") usable(scope, "[data-back]")[0]?.click();
  else if (!focused) focusFirst(scope);
  else if (command !== "select") moveFocus(scope, focused, command);
  else if (takesText(focused)) focused.dispatchEvent(new Event("spell"));
  else focused.click();
}

/** Whether the focused control has its own use for this key. */
function keepsKey(target: EventTarget | null, command: MenuCommand): boolean {
  if (command === "back") return false;
  if (target instanceof HTMLSelectElement || target instanceof HTMLTextAreaElement) return true;
  if (!takesText(target)) return false;
  return command === "left" || command === "right" || (target as HTMLInputElement).type === "number";
}

/** Lets the arrows and Escape work every menu. A handler keeps a key for itself with `preventDefault()`. */
export function listenForMenuKeys(area = document.body, signal?: AbortSignal): void {
  function onKeyDown(event: KeyboardEvent): void {
    const command = KEY_COMMANDS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.isComposing;
    if (!command || modified || event.defaultPrevented || keepsKey(event.composedPath()[0], command)) return;
    event.preventDefault();
    if (!(event.repeat && command === "back")) commandMenu(command, area);
  }
  // In someone else's page, the keys are taken before that page hears them.
  const target: GlobalEventHandlers = area === document.body ? window : area;
  target.addEventListener("keydown", onKeyDown, { signal });
}
