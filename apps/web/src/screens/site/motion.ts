import { settings } from "../../storage/settings.ts";
import { mediaQuery } from "../../ui/media.ts";

const systemPreference = mediaQuery("(prefers-reduced-motion: reduce)");

/** Whether motion is to be kept low: the player's choice, or else the system's. */
export function reducesMotion(): boolean {
  return settings.read().reducedMotion ?? systemPreference.value;
}
