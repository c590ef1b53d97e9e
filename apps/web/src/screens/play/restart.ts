import { signal } from "@preact/signals";
import { navigate } from "../navigation/address.ts";

/** The game whose title screen offers Start first, and not Continue, until that screen is left. */
export const restarting = signal<string>();

/** Leaves a run for its game's title screen, where Enter then begins a new one. */
export function restart(game: string, leave: () => void): void {
  const [, address, page] = location.hash.split(/[/?]/);
  if (address === encodeURI(game)) restarting.value = game;
  leave();
  // The run may have been taken up from the list of runs.
  if (restarting.value && page) navigate(`/${game}`);
}
