// Orchard Run is shown as a game from outside is: this module exports what that game's would.
import { orchard } from "@tick-arcade/core";
import type { Art, Look } from "tick-arcade/embed";
import { enemies } from "./art/enemies.ts";
import { heroine } from "./art/heroine.ts";
import { things } from "./art/things.ts";
import { tiles } from "./art/tiles.ts";
import { reactions } from "./reactions.ts";
import { amberWood } from "./worlds/amber-wood.ts";
import { blossomHills } from "./worlds/blossom-hills.ts";
import { frostPeaks } from "./worlds/frost-peaks.ts";

export { sounds } from "./sounds.ts";

export default orchard;

export const art: Record<string, Art> = { ...tiles, ...things, ...enemies, ...heroine };

export const look: Look = {
  themes: [blossomHills, amberWood, frostPeaks],
  camera: { columns: 20, rows: 14, ahead: 10 },
  reactions,
  trueSize: true,
  accent: "#ffb070",
  cast: ["peach", "peach:player2", "fruit", "beetle", "spring"],
};
