import { defineComponent } from "../engine/component.ts";

/** Each tick takes `pull` from the upward speed, down to a fall of `maxFall`. */
export const Gravity = defineComponent<{ readonly pull: number; readonly maxFall: number }>("gravity");
