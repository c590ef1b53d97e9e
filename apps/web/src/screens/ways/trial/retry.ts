import type { Control } from "../../../input/actions.ts";
import { defaultControls } from "../../../input/default-controls.ts";
import { namesOfKey } from "../../../input/key-names.ts";
import { connectedPads } from "../../../input/pads.ts";
import { takesText } from "../../../ui/focus.ts";

/** The game's own Retry, or else the usual keys and buttons of one, where the game leaves them free. */
export function retryControl(controls: readonly Control[]): Control {
  const [usual] = defaultControls([{ action: "retry", label: "Try again" }]);
  return (
    controls.find(({ action }) => action === "retry") ?? {
      ...usual,
      keys: usual.keys.filter((key) => !controls.some(({ keys }) => keys.includes(key))),
      pad: usual.pad.filter((input) => !controls.some(({ pad }) => pad.includes(input))),
    }
  );
}

/** Whether any pad holds one of a control's buttons. */
export function isHeldOnPad({ pad }: Control): boolean {
  return connectedPads().some(({ held }) => pad.some((input) => held.has(input)));
}

/** Takes a control's keys before the game does, until the signal aborts. Ctrl+R stays the browser's. */
export function onKeys({ keys }: Control, press: () => void, signal: AbortSignal): void {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || takesText(event.target)) return;
    if (!namesOfKey(event).some((name) => keys.includes(name))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) press();
  }
  addEventListener("keydown", onKeyDown, { signal, capture: true });
}
