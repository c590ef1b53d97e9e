import type { ComponentChildren } from "preact";
import { device } from "../../input/device.ts";
import { EndRun, Rewind, SaveReplay } from "../../player/choices.tsx";
import { PauseMenu } from "../../player/menus.tsx";
import { Ending, Interlude } from "../../player/prompts.tsx";
import { isInTable } from "../../storage/scores.ts";
import { changeSettings } from "../../storage/settings.ts";
import { Actions, Button, type Parent } from "../../ui/index.ts";
import { gameId } from "../catalog.ts";
import { pushScreen } from "../navigation/screen-stack.ts";
import { helpScreen, settingsScreen } from "../pages.ts";
import { Rank } from "../parts/marks.tsx";
import { NameField } from "../parts/name-field.tsx";
import { survivalOf } from "../parts/results.tsx";
import { viewerScreen } from "../replay/viewer.tsx";
import type { Records } from "./records.ts";
import { restart } from "./restart.ts";
import type { Play } from "./setup.ts";

interface OfPlay {
  play: Play;
}

type Noted = OfPlay & { note?: ComponentChildren };

export const SaveAndQuit = ({ play }: OfPlay) => (
  <Button text="Save and quit" icon="back" onPress={play.leave} />
);

/** Only some games have it. */
export function Restart({ play: { presentation, leave } }: OfPlay) {
  const press = () => restart(gameId(presentation.definition), leave);
  return presentation.restartInBar && <Button text="Restart" icon="restart" onPress={press} />;
}

export function WatchReplay({ play: { recorder, name } }: OfPlay) {
  const watch = () => pushScreen(viewerScreen(recorder.toReplay(), name.value));
  return <Button text="Watch replay" icon="film" onPress={watch} />;
}

/** The buttons to the screens that can be visited from a pause. */
export function OtherScreens({ play }: OfPlay) {
  const { presentation, player, setup } = play;
  const help = helpScreen({ presentation, game: player.game, goal: setup.goal });
  const settings = settingsScreen({ games: [presentation] });
  return (
    <>
      <WatchReplay play={play} />
      <Button text={presentation.manual.help.title} icon="help" onPress={() => pushScreen(help)} />
      <Button text="Settings" icon="gear" onPress={() => pushScreen(settings)} />
    </>
  );
}

/** The pause menu of a run that is saved. */
export function SitePause({ play, note }: Noted) {
  return (
    <PauseMenu note={note}>
      <Restart play={play} />
      <OtherScreens play={play} />
      <EndRun />
      <SaveAndQuit play={play} />
    </PauseMenu>
  );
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
  const takesKeys = !play.setup.fromEditor && device.value === "keyboard";
  return (
    <>
      {survival && <p class="muted">{survival}</p>}
      <Rank rank={records.rank.value} marks={result.marks} isHighScore={result.score > 0} />
      {isInTable(result) && !manual.asksName && (
        <NameField value={result.name} focusFirst={takesKeys} onChange={rename} onEnter={play.leave} />
      )}
    </>
  );
}

/** The end of a run, with its rank. `note` leads it, and the children follow the site's own words and actions. */
export const SiteEnding = ({ play, note, children }: Noted & Partial<Parent>) => (
  <Ending note={note}>
    {play.records && <Ranking play={play} records={play.records} />}
    <Actions>
      <Button text="OK" icon="check" primary back onPress={play.leave} />
      <WatchReplay play={play} />
      <SaveReplay recorder={play.recorder} />
      <Rewind />
    </Actions>
    {children}
  </Ending>
);

/** The prompt between lives and levels. */
export const SiteInterlude = ({ play }: OfPlay) => (
  <Interlude>
    <SaveAndQuit play={play} />
  </Interlude>
);
