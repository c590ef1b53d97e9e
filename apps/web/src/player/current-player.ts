import { provided } from "../ui/context.ts";
import type { Player } from "./player.ts";

/** The player that a dialog or a button belongs to: that of the `PlayerView` around it. */
export const [CurrentPlayer, usePlayer] = provided<Player>("a player");
