import type { Tune } from "../arrange.ts";
import { menu } from "./menu.ts";
import { pacmen } from "./pacmen.ts";
import { peach } from "./peach.ts";
import { stars } from "./stars.ts";

/** The menu's tune, and each game's under the game's name. */
export const TUNES: Readonly<Record<string, Tune>> = { menu, peach, pacmen, stars };
