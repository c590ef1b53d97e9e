import { builtInComponent } from "../engine/component.ts";

/** Each tick takes `pull` from the upward speed, down to a fall of `maxFall`. */
export const Gravity = builtInComponent<{ readonly pull: number; readonly maxFall: number }>("gravity", [], {
  whole: ["pull", "maxFall"],
});
