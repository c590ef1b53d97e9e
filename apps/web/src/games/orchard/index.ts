// Orchard Run is shown as a game from outside is: this module exports what that game's would.
import { orchard } from "@tick-arcade/core";
import type { Art, Look } from "tick-arcade/embed";
import { bosses } from "./art/bosses.ts";
import { enemies } from "./art/enemies.ts";
import { heroine } from "./art/heroine.ts";
import { pests } from "./art/pests.ts";
import { prizes } from "./art/prizes.ts";
import { things } from "./art/things.ts";
import { tiles } from "./art/tiles.ts";
import { reactions } from "./reactions.ts";
import { amberWood } from "./worlds/amber-wood.ts";
import { blossomHills } from "./worlds/blossom-hills.ts";
import { frostPeaks } from "./worlds/frost-peaks.ts";

export { sounds } from "./sounds.ts";

export default orchard;

export const art: Record<string, Art> = {
  ...tiles,
  ...things,
  ...prizes,
  ...enemies,
  ...pests,
  ...bosses,
  ...heroine,
};

/** The second level of the wood is underground. */
const amberWoodAndCellar = [
  { ...amberWood, levels: 1 },
  { ...amberWood, levels: 1, backdrop: "cavern" },
  { ...amberWood, levels: 2 },
];

export const look: Look = {
  themes: [blossomHills, ...amberWoodAndCellar, frostPeaks],
  camera: { columns: 22, rows: 14, ahead: 10 },
  reactions,
  trueSize: true,
  accent: "#ffb070",
  cast: ["peach", "peach:player2", "fruit", "beetle", "spring"],
};
