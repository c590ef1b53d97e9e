import { decodeReplay, LevelError, type Problem } from "@tick-arcade/core";
import { useRef } from "preact/hooks";
import type { Category } from "../../storage/category.ts";
import { runToContinue } from "../../storage/runs.ts";
import { highScores } from "../../storage/scores.ts";
import { Button, counted, WarningLine } from "../../ui/index.ts";
import { presentationOf } from "../catalog.ts";
import { campaignWarning, playFault } from "../drafts/campaign-files.ts";
import {
  type Campaign,
  type Draft,
  drawnGame,
  fullTitle,
  levelTitle,
  MAX_NAME_LENGTH,
  titleOf,
} from "../drafts/draft.ts";
import { addDraft } from "../drafts/drafts.ts";
import { attempt, readLevel } from "../drafts/faults.ts";
import { openInEditor } from "../drafts/open-in-editor.ts";
import { optionsOf } from "../drafts/play-options.ts";
import { goHome } from "../navigation/address.ts";
import { badLinkPage } from "../navigation/failures.tsx";
import { PanelPage } from "../navigation/page.tsx";
import type { Screen } from "../navigation/screen.ts";
import { OnlineButton } from "../online/button.tsx";
import { PlayersButton } from "../parts/players-button.tsx";
import { RulesLine } from "../parts/rules-line.tsx";
import { playersFor } from "../parts/seats.ts";
import { viewerScreen } from "../replay/viewer.tsx";
import { type LinkContent, unpack } from "../share/link.ts";
import { ContinueButton } from "../ways/menu.tsx";
import { LevelCards } from "./level-cards.tsx";
import { campaignCategory, playCampaign, raceFirstLevel } from "./play-campaign.ts";
import { ProblemList } from "./problem-list.tsx";

interface SharedLevels {
  campaign: Campaign;
  /** Why some of the link's levels are not among the campaign's. */
  leftOut: readonly Problem[];
}

function readShared({ game, name, levels: files, rules }: LinkContent & { kind: "levels" }): SharedLevels {
  const readings = files.map((file) => attempt(() => readLevel(drawnGame(game), file.text, file.name).level));
  const levels = readings.flatMap(({ value }) => value ?? []);
  const leftOut = readings.flatMap(({ problems }, index) =>
    problems.map((problem) => ({ ...problem, file: levelTitle(files[index], index) })),
  );
  if (levels.length === 0) throw new LevelError(leftOut);
  return { campaign: { game, name: name.slice(0, MAX_NAME_LENGTH), levels, rules }, leftOut };
}

/** Buttons for the unfinished run and the best score of some levels, if they have any. */
function EarlierRuns({ game, category }: { game: string; category: Category }) {
  const playing = playersFor(drawnGame(game));
  // A reload forgets who had joined, so a run for either number is offered.
  const saved = [playing, 1, 2].map((players) => runToContinue(game, { ...category, players })).find(Boolean);
  const best = highScores(game, { ...category, players: playing }).at(0);
  return (
    <>
      {saved && <ContinueButton run={saved} />}
      {best && <Button text={`Best ${best.score}`} icon="trophy" to={`/${game}/scores`} />}
    </>
  );
}

/** Shows shared levels. They become a draft only if the visitor asks to edit them. */
function SharedPage({ campaign, leftOut }: SharedLevels) {
  const { levels, rules } = campaign;
  const game = drawnGame(campaign.game);
  const presentation = presentationOf(game);
  const canPlay = !playFault(campaign);
  const isAlone = levels.length === 1;
  const title = isAlone ? "A level for you" : "A campaign for you";
  const copy = useRef<Draft>(undefined);
  const play = (index = 0) => playCampaign(campaign, { startLevel: index + 1 });
  function edit(index = 0): void {
    // The page can be pressed again while the editor loads.
    copy.current ??= addDraft(campaign);
    openInEditor(copy.current, index);
  }
  return (
    <PanelPage title={title} heading={titleOf(campaign)} accent={presentation.accent} onLeave={goHome}>
      <p>
        {counted(levels.length, "level")} of {fullTitle(game)}.
      </p>
      <RulesLine rules={rules} />
      <WarningLine text={campaignWarning(campaign)} />
      {leftOut.length > 0 && <p>Left out, since there is nothing to draw:</p>}
      <ProblemList problems={leftOut} />
      <div class="actions start-actions">
        {canPlay && (
          <>
            <Button text="Play" icon="play" primary onPress={play} />
            <EarlierRuns game={campaign.game} category={campaignCategory(campaign)} />
            {isAlone && !game.endless && (
              <Button text="Time trial" icon="clock" onPress={() => raceFirstLevel(campaign)} />
            )}
            {(game.maxPlayers ?? 1) > 1 && <PlayersButton presentation={presentation} />}
            <OnlineButton definition={game} levels={() => optionsOf(campaign)} />
          </>
        )}
        <Button text="Edit a copy" icon="pencil" primary={!canPlay} onPress={edit} />
      </div>
      <LevelCards game={game} levels={levels} onChoose={canPlay ? play : edit} />
    </PanelPage>
  );
}

/** Opens a share link: levels to play or edit, a replay to watch, or the reason why it cannot. */
export const shareScreen: Screen = async (context) => {
  try {
    const content = await unpack(context.rest);
    if (content.kind === "levels") return <SharedPage {...readShared(content)} />;
    return await viewerScreen(decodeReplay(content.text))({ ...context, close: goHome });
  } catch (error) {
    return badLinkPage("Cannot open the link", error as Error);
  }
};
