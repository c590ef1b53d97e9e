import { navigate } from "../navigation/router.ts";

/** The game whose title screen is next to offer Start, and not Continue. */
let restarting: string | undefined;

/** Leaves a run for its game's title screen, where Enter then begins a new one. */
export function restart(game: string, leave: () => void): void {
  restarting = game;
  leave();
  // The run may have been taken up from the list of runs.
  if (location.hash.startsWith(`#/${game}/`)) navigate(`/${game}`);
  else restarting = undefined;
}

/** Whether a title screen shows because of Restart. It is so for one showing. */
export function takeRestart(game: string): boolean {
  const isSo = restarting === game;
  restarting = undefined;
  return isSo;
}
