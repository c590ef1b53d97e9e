import { settings } from "../../storage/settings.ts";
import { prefersCalm } from "../../ui/media.ts";

/** Whether motion is to be kept low: the player's choice, or else the system's. */
export function reducesMotion(): boolean {
  return settings.read().reducedMotion ?? prefersCalm.value;
}
