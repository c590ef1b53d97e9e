import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Player } from "./player.ts";

/** The player that a dialog or a button belongs to. */
export const CurrentPlayer = createContext<Player | undefined>(undefined);

/** The player of the `PlayerView` around a component. */
export function usePlayer(): Player {
  const player = useContext(CurrentPlayer);
  if (!player) throw new Error("This component must be part of a player.");
  return player;
}
