import type { Presentation } from "../../stage/presentation.ts";
import { CAMPAIGN } from "../../storage/category.ts";
import { gameId, listGames } from "../catalog.ts";
import { replaceAddress } from "../navigation/router.ts";
import { showScreen } from "../navigation/screen-stack.ts";
import { releaseRunInPlay } from "../play/autosave.ts";
import { startNewRun } from "../play/index.ts";
import { loadFailureScreen } from "./failure-screen.tsx";
import { loadOwnGame } from "./load.ts";
import { reloadOnSave, takeLevelInPlay } from "./reload.ts";

/** Opens the site with the game that `arcade serve --game` offers, and again each time that it is saved. */
export async function openWithOwnGame(
  address: string,
  shipped: readonly Presentation[],
  openSite: () => Promise<void>,
): Promise<void> {
  const levelBefore = takeLevelInPlay();
  let own: Presentation;
  try {
    own = await loadOwnGame(address, shipped);
  } catch (error) {
    reloadOnSave(() => levelBefore);
    return showScreen(loadFailureScreen(error), { rest: "", close() {} });
  }
  const { definition } = own;
  reloadOnSave(() => {
    const play = releaseRunInPlay();
    const game = play?.recorder.game;
    return game?.definition === definition && play?.setup.keptIn?.way === CAMPAIGN.way
      ? game.level
      : undefined;
  });
  listGames(shipped, own);
  if (!location.hash) replaceAddress(`/${gameId(definition)}`);
  await openSite();
  // The saved run was played by the old code, so the level starts afresh.
  if (levelBefore) await startNewRun(definition, Math.min(levelBefore, definition.campaign().length));
}
