import type { Control } from "../../../input/actions.ts";
import { defaultControls } from "../../../input/default-controls.ts";
import { connectedPads } from "../../../input/pads.ts";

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
