import { takesText } from "../ui/dom.ts";
import type { ActionSink, Control } from "./actions.ts";
import { isInGame } from "./in-game.ts";
import { keyName } from "./key-names.ts";

const PRESSES_BUTTONS = new Set(["Enter", "NumpadEnter", "Space"]);

/** Reports the bound keys to the sink, and keeps the browser from acting on them too. */
export function listenToKeyboard(controls: () => readonly Control[], sink: ActionSink, signal: AbortSignal) {
  /** Keys that went down in play. Their repeats and release must not press a prompt that opens meanwhile. */
  const taken = new Set<string>();
  const actionOf = (code: string) => controls().find(({ keys }) => keys.includes(keyName(code)))?.action;

  function belongsToPage({ code, ctrlKey, metaKey, target }: KeyboardEvent): boolean {
    const ctrlIsBound = actionOf("ControlLeft") ?? actionOf("ControlRight");
    if (metaKey || (ctrlKey && !ctrlIsBound) || takesText(target)) return true;
    return target instanceof HTMLButtonElement && PRESSES_BUTTONS.has(code);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    if (repeat && taken.has(code)) event.preventDefault();
    const action = code === "Escape" && sink.isPlaying() ? "pause" : actionOf(code);
    if (belongsToPage(event)) return;
    const inGame = isInGame(sink);
    // An arrow with no action would move the focus off the playfield, or with Alt leave the page.
    if (code.startsWith("Arrow") && inGame) event.preventDefault();
    if (!action) return;
    if (inGame) taken.add(code);
    // Also under a prompt: a dash that ends in one must not turn into the browser's Alt+Left.
    if (inGame || event.altKey) event.preventDefault();
    if (!repeat) sink.press(action, code);
  }

  function onKeyUp(event: KeyboardEvent): void {
    // macOS reports no release of keys that were let go under Command.
    if (event.key === "Meta") for (const code of taken) sink.release(code);
    // Alt opens the browser's menu bar on its way up.
    if (taken.delete(event.code)) event.preventDefault();
    sink.release(event.code);
  }

  addEventListener("keydown", onKeyDown, { signal, capture: true });
  addEventListener("keyup", onKeyUp, { signal, capture: true });
  addEventListener("blur", () => taken.clear(), { signal });
}
