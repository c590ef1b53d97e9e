import * as v from "valibot";
import { defineStore } from "./store.ts";

const names = v.record(v.string(), v.string());

/** What is known of this browser's keyboard and gamepads. */
export const devices = defineStore({
  key: "devices",
  version: 1,
  schema: v.object({
    /** What is printed on keys, by their place. */
    legends: names,
    /** The player's own layouts, by model of pad and then by input. */
    pads: v.record(v.string(), names),
  }),
  fallback: { legends: {}, pads: {} },
  merge: (here, restored) => ({ legends: here.legends, pads: restored.pads }),
});
