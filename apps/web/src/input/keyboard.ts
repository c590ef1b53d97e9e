import type { Action } from "@tick-arcade/core";
import { takesText } from "../ui/focus.ts";
import type { Control, GuardedSink } from "./actions.ts";
import { namesOfKey } from "./key-names.ts";

export const PRESSES_BUTTONS = /^(Enter| )$/;
const WORKS_MENUS = /^(Arrow.*|Enter| )$/;
/** With Ctrl these are the browser's shortcuts, even where Ctrl is a key of the game. */
const NEVER_WITH_CTRL = new Set<Action | undefined>(["retry", "rewind", "pause", undefined]);
/** Beside a text box a rewind key writes its letter, unless it is held this long. */
const HOLD_MS = 400;

/** Reports the bound keys to the sink, and keeps the browser from acting on them too. */
export function listenToKeyboard(controls: () => readonly Control[], sink: GuardedSink, signal: AbortSignal) {
  /** Keys that went down in play. Their repeats and release must not press a prompt that opens meanwhile. */
  const taken = new Set<string>();
  /** A rewind key that may yet turn out to be a letter. */
  let undecided: { code: string; timer: number; rewind(): void } | undefined;

  const boundTo = (name: string) => controls().find(({ keys }) => keys.includes(name));
  const controlOf = (event: KeyboardEvent) => namesOfKey(event).map(boundTo).find(Boolean);

  function isShortcut({ key, ctrlKey, metaKey }: KeyboardEvent, action: Action | undefined): boolean {
    if (metaKey || !ctrlKey || key === "Control") return metaKey;
    const ctrlIsBound = boundTo("ControlLeft") ?? boundTo("ControlRight");
    return !ctrlIsBound || NEVER_WITH_CTRL.has(action) || key.toLowerCase() === "r";
  }

  function forgetUndecided(): void {
    clearTimeout(undecided?.timer);
    undecided = undefined;
  }

  function rewindIfHeld(code: string, box: HTMLInputElement): void {
    const { value } = box;
    function rewind(): void {
      forgetUndecided();
      taken.add(code);
      if (box.value !== value) {
        box.value = value;
        box.dispatchEvent(new Event("input", { bubbles: true }));
      }
      sink.press("rewind", code);
    }
    undecided = { code, rewind, timer: window.setTimeout(rewind, HOLD_MS) };
  }

  function inMenu(event: KeyboardEvent, action: Action, target: EventTarget): void {
    const { code, key, altKey } = event;
    const box = target instanceof Element && target.closest("dialog")?.querySelector("input");
    if ((action === "rewind" || action === "pause") && WORKS_MENUS.test(key)) return;
    if (action === "rewind" && box) rewindIfHeld(code, box);
    else if (!takesText(target) && !PRESSES_BUTTONS.test(key)) {
      // A dash that ends in a prompt must not turn into the browser's Alt+Left.
      if (altKey) event.preventDefault();
      sink.press(action, code, controlOf(event)?.player);
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code, key, repeat } = event;
    const [target] = event.composedPath();
    if (repeat && undecided?.code === code) undecided.rewind();
    forgetUndecided();
    if (repeat && taken.has(code)) event.preventDefault();
    const action = key === "Escape" && sink.isPlaying() ? "pause" : controlOf(event)?.action;
    if (event.isComposing || isShortcut(event, action)) return;
    const attention = sink.attention();
    if (attention === "menu") {
      if (action && !repeat) inMenu(event, action, target);
      else if (action && event.altKey) event.preventDefault();
      return;
    }
    if (attention === "game") {
      if (takesText(target) || (target instanceof HTMLButtonElement && PRESSES_BUTTONS.test(key))) return;
      // An arrow with no action would move the focus off the playfield, or with Alt leave the page.
      if (key.startsWith("Arrow")) event.preventDefault();
    }
    if (!action) return;
    taken.add(code);
    event.preventDefault();
    if (!repeat) sink.press(action, code, controlOf(event)?.player);
  }

  function onKeyUp(event: KeyboardEvent): void {
    if (undecided?.code === event.code) forgetUndecided();
    // macOS reports no release of keys that were let go under Command.
    if (event.key === "Meta") for (const code of taken) sink.release(code);
    // Alt opens the browser's menu bar on its way up.
    if (taken.delete(event.code)) event.preventDefault();
    sink.release(event.code);
  }

  function letGo(): void {
    taken.clear();
    forgetUndecided();
  }

  addEventListener("keydown", onKeyDown, { signal, capture: true });
  addEventListener("keyup", onKeyUp, { signal, capture: true });
  addEventListener("blur", letGo, { signal });
  signal.addEventListener("abort", letGo);
}

/** Takes some keys before the game does, until the signal aborts. With Ctrl they stay the browser's. */
export function takeKeys(keys: readonly string[], press: () => void, signal: AbortSignal): void {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || takesText(event.target)) return;
    if (!namesOfKey(event).some((name) => keys.includes(name))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) press();
  }
  addEventListener("keydown", onKeyDown, { signal, capture: true });
}
