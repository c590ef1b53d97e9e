import { defineComponent } from "../engine/component.ts";

/** The bottom-left corner, in sub-pixels. Every entity has one. */
export const Position = defineComponent("position", ["x", "y"]);
