import { defineTiles, TileFlag } from "../../engine.ts";
import { crack } from "./crumble.ts";
import { pickFruit } from "./fruit.ts";
import { kit } from "./rules.ts";

const { Solid, OneWay, Hurts, Changes, Pickup } = TileFlag;
const { cell, pixel } = kit;

export const tiles = defineTiles(cell, {
  air: 0,
  ground: { char: "#", flags: Solid, help: "Solid on every side." },
  ledge: { char: "=", flags: OneWay, help: "Jump up through it, and drop through it with Down." },
  fruit: {
    char: "o",
    flags: Pickup,
    onTouch: pickFruit,
    help: (rule) => `Worth ${rule.fruitPoints}. Every ${rule.fruitPerLife} win back a lost life.`,
  },
  spikes: {
    char: "^",
    flags: Hurts,
    inset: { sides: 3 * pixel, top: 9 * pixel },
    help: "A touch costs a life.",
  },
  track: { char: ":", help: "Shows where a lift or a bee goes." },
  crumbly: {
    char: "%",
    label: "crumbling ground",
    flags: Solid | Changes,
    onStand: crack,
    spawns: 1,
    help: "Falls away soon after you step on it, and grows back later.",
  },
  cracked: Solid | Changes,
  crumbled: Changes,
});
