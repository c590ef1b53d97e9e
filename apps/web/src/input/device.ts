import { signal } from "@preact/signals";
import { follow } from "../ui/follow.ts";
import { listen } from "../ui/listen.ts";
import { connectedPads } from "./pads.ts";
import { secondPad } from "./second-pad.ts";

/** The kinds of device that hints and touch controls are fitted to. A mouse counts as the keyboard's. */
export type Device = "keyboard" | "pad" | "touch";

const guess = globalThis.matchMedia?.("(pointer: coarse)").matches ? "touch" : "keyboard";

/** What the first player is using: a guess, then whichever they touch. */
export const device = signal<Device>(guess);

const use = (used: Device) => (device.value = used);

/** Learns the device from the presses in an element, and keeps it there as `data-device`, for styles. */
export function followDevice(element: HTMLElement, signal?: AbortSignal): void {
  const options = { capture: true, signal };
  follow(
    () => device.value,
    (used) => (element.dataset.device = used),
    signal,
  );
  let touched = false;
  listen(element, options, {
    pointerdown: ({ pointerType }) => (touched = pointerType !== "mouse"),
    // On the click, not the press: a layout that changed under a finger would lose its tap.
    click: ({ detail }) => touched && detail > 0 && use("touch"),
    // A phone's on-screen keyboard sends keys too, but only into a text box.
    keydown: ({ target }) => target instanceof HTMLInputElement || use("keyboard"),
  });
  function onPadPress(event: Event): void {
    if ((event as CustomEvent).detail !== secondPad()) use("pad");
    else if (device.value === "pad" && connectedPads().length === 1) use(guess);
  }
  element.addEventListener("padpress", onPadPress, options);
}
