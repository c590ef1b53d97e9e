import { settings } from "../../storage/settings.ts";
import { follow } from "../../ui/follow.ts";
import { mediaQuery } from "../../ui/media.ts";

const systemPreference = mediaQuery("(prefers-reduced-motion: reduce)");

/** Whether motion is to be kept low: the player's choice, or else the system's. */
export function reducesMotion(): boolean {
  return settings.read().reducedMotion ?? systemPreference.value;
}

/** Calls `apply` with `reducesMotion()` now and at each change, until the signal aborts. */
export function followMotion(apply: (reduced: boolean) => void, signal?: AbortSignal): void {
  follow(reducesMotion, apply, signal);
}
