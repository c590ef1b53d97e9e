import { box } from "../../components/body.ts";
import { Collector, onTouch } from "../../components/contact.ts";
import { Player } from "../../components/player.ts";
import { Position } from "../../components/position.ts";
import { moves } from "../../components/velocity.ts";
import { definePrefab } from "../../engine/prefab.ts";
import { TileFlag } from "../../engine/tile-set.ts";
import { describePacman } from "./abilities.ts";
import { Course, Demon, Home } from "./components.ts";
import { describeDemon, fight, stealGift } from "./demons.ts";
import { breakDoor } from "./doors.ts";
import { pickUp } from "./pickups.ts";
import { DOOR, GIFT, TREAT } from "./tiles.ts";
import { tuning } from "./tuning.ts";

const depth = tuning.collectDepth;
const dweller = [
  Position.with(),
  box(tuning.cell, tuning.cell, tuning.contactInset),
  Course.with(),
  Home.with(),
];

export const pacman = definePrefab(
  "pacman",
  [
    ...dweller,
    Player.with({}),
    moves({ blockedBy: TileFlag.Wall | DOOR, onWall: breakDoor, onCeiling: breakDoor, onFloor: breakDoor }),
    Collector.with({ mask: TREAT | GIFT, depth, collect: pickUp }),
  ],
  { describe: describePacman },
);

/** A demon only ever heads for a cell that it may enter, so nothing needs to stop it. */
export const demon = definePrefab(
  "demon",
  [
    ...dweller,
    Demon.with(),
    moves(),
    onTouch(fight),
    Collector.with({ mask: GIFT, depth, collect: stealGift }),
  ],
  { describe: describeDemon },
);
