import type { ComponentChildren } from "preact";
import { device } from "../../input/device.ts";
import { EndRun, Rewind, SaveReplay } from "../../player/choices.tsx";
import { PauseMenu } from "../../player/menus.tsx";
import { Ending } from "../../player/prompts.tsx";
import { isInTable } from "../../storage/scores.ts";
import { changeSettings } from "../../storage/settings.ts";
import { Button } from "../../ui/button.tsx";
import { gameId } from "../catalog.ts";
import { pushScreen } from "../navigation/screen-stack.ts";
import { helpScreen, settingsScreen } from "../pages.ts";
import { MarkBadges } from "../parts/marks.tsx";
import { NameField } from "../parts/name-field.tsx";
import { survivalOf } from "../parts/results.tsx";
import { viewerScreen } from "../replay/viewer.tsx";
import type { Records } from "./records.ts";
import { restart } from "./restart.ts";
import type { Play } from "./setup.ts";

interface OfPlay {
  play: Play;
}

export function SaveAndQuit({ play }: OfPlay) {
  return (
    <Button icon="back" onPress={play.leave}>
      Save and quit
    </Button>
  );
}

/** Only some games have it. */
export function Restart({ play: { presentation, leave } }: OfPlay) {
  if (!presentation.restartInBar) return null;
  return (
    <Button icon="restart" onPress={() => restart(gameId(presentation.definition), leave)}>
      Restart
    </Button>
  );
}

export function WatchReplay({ play: { recorder, name } }: OfPlay) {
  return (
    <Button icon="film" onPress={() => pushScreen(viewerScreen(recorder.toReplay(), name.value))}>
      Watch replay
    </Button>
  );
}

/** The buttons to the screens that can be visited from a pause. */
export function OtherScreens({ play }: OfPlay) {
  const { presentation, player, setup } = play;
  const help = helpScreen({ presentation, game: player.game, goal: setup.goal });
  return (
    <>
      <WatchReplay play={play} />
      <Button icon="help" onPress={() => pushScreen(help)}>
        {presentation.manual.help.title}
      </Button>
      <Button icon="gear" onPress={() => pushScreen(settingsScreen({ games: [presentation] }))}>
        Settings
      </Button>
    </>
  );
}

/** The pause menu of a run that is saved. */
export function SitePause({ play, note }: OfPlay & { note?: ComponentChildren }) {
  const actions = (
    <>
      <Restart play={play} />
      <OtherScreens play={play} />
      <EndRun />
      <SaveAndQuit play={play} />
    </>
  );
  return <PauseMenu note={note} actions={actions} />;
}

/** How the run did. Its score is in the table already, and follows each letter of the name. */
function Ranking({ play, records }: OfPlay & { records: Records }) {
  const { manual } = play.presentation;
  const result = records.result();
  const survival = manual.endless && survivalOf(result);

  function rename(name: string): void {
    play.name.value = name;
    changeSettings({ name });
    records.enterScore();
  }

  // A letter that leaves must not be typed into the box.
  const takesKeys = !play.setup.leaveKey && device.value === "keyboard";
  return (
    <>
      {survival && <p class="muted">{survival}</p>}
      {records.rank.value > 0 && (
        <p class="rank">
          {result.score > 0 && "High score! "}Rank {records.rank.value}
          <MarkBadges marks={result.marks} />
        </p>
      )}
      {isInTable(result) && !manual.asksName && (
        <NameField
          label="Your name"
          value={result.name}
          focusFirst={takesKeys}
          onChange={rename}
          onEnter={play.leave}
        />
      )}
    </>
  );
}

interface SiteEndingProps extends OfPlay {
  note?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** The end of a run, with its rank. `note` leads it, and `actions` and the children follow the site's own. */
export function SiteEnding({ play, note, actions, children }: SiteEndingProps) {
  const allActions = (
    <>
      <Button primary back icon="check" onPress={play.leave}>
        OK
      </Button>
      <WatchReplay play={play} />
      <SaveReplay recorder={play.recorder} />
      <Rewind />
      {actions}
    </>
  );
  return (
    <Ending note={note} actions={allActions}>
      {play.records && <Ranking play={play} records={play.records} />}
      {children}
    </Ending>
  );
}
