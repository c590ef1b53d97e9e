import type { OrchardStatus } from "@tick-arcade/core";
import { type Look, SIDE_SCROLLER_FEEL } from "../../graphics/look.ts";
import { sprites, tiles, tops } from "./sprites.ts";

export const orchardLook: Look<OrchardStatus> = {
  icons: ["peach", "fruit", "beetle", "frog"],
  feel: () => SIDE_SCROLLER_FEEL,
  tilePixels: [4, 6, 12],
  sky: [0x143060, 0x386098],
  tiles,
  tops,
  sprites,
  // biome-ignore format: a table
  sparks: {
    fruit: "R", rare: "y", power: "G", checkpoint: "L", "extra-life": "G", stomp: "w", hit: "w", burst: "D",
    crash: "B", crumble: "B", hurt: "R", die: "R", "finished-level": "I", won: "y",
  },
  recolour({ powers, graceTicks }) {
    if (graceTicks > 0) return "RDTDsw";
    return (powers.includes("cap") ? "RB" : "") + (powers.includes("wing") ? "TG" : "");
  },
  secondPlayer: "RVTi",
};
