import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Presentation } from "../stage/presentation.ts";
import { recentRuns, runToContinue } from "../storage/runs.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { focusFirst } from "../ui/menu-navigation.ts";
import { useWhileShown } from "../ui/showing.ts";
import { gameId } from "./catalog.ts";
import { OnlineButton } from "./online/button.tsx";
import { LevelSelect } from "./parts/level-select.tsx";
import { NameField } from "./parts/name-field.tsx";
import { PlayersButton } from "./parts/players-button.tsx";
import { ContinueButton } from "./parts/results.tsx";
import { startNewRun } from "./play/index.ts";
import { restarting } from "./play/restart.ts";
import { audio } from "./site/sound.ts";
import { continueAnyRun, wayNameOf } from "./ways/index.ts";
import { WayButtons } from "./ways/menu.tsx";

/** The name box of a game that asks for one. `take` keeps what it holds, or says that it is empty. */
function useUsername(isAsked: boolean | undefined) {
  const ref = useRef<HTMLInputElement>(null);
  const typed = useSignal<string>();
  const error = useSignal("");
  const value = typed.value ?? settings.read().name;

  function onChange(text: string): void {
    typed.value = text;
    error.value = "";
  }

  function take(): boolean {
    if (!isAsked) return true;
    if (value.trim() === "") {
      error.value = "Please enter a username to start.";
      ref.current?.focus();
      audio.playUi("error");
      return false;
    }
    changeSettings({ name: value });
    typed.value = undefined;
    return true;
  }

  return { field: { ref, value, onChange, error: error.value, focusFirst: value === "" }, take };
}

/** The link to the list of runs, which counts the unfinished ones unless Continue has them all. */
function RunsLink({ game }: { game: string }) {
  const { length } = recentRuns(game).filter(({ open }) => open);
  const count = length > (runToContinue(game) ? 1 : 0) && (
    <span class="count">
      {length}
      <span class="visually-hidden"> unfinished</span>
    </span>
  );
  return (
    <LinkButton icon="film" to={`/${game}/replays`} after={count}>
      Runs
    </LinkButton>
  );
}

/** A game's menu: the ways to play it, and then the rest. */
export function GameMenu({ presentation }: { presentation: Presentation }) {
  const { definition, manual } = presentation;
  const game = gameId(definition);
  const saved = runToContinue(game);
  const continues = saved !== undefined && restarting.value !== game;
  const username = useUsername(manual.asksName);
  const start = (level = 1) => username.take() && startNewRun(definition, level);

  const menu = useRef<HTMLElement>(null);
  useWhileShown((signal) => {
    // Play may have left a run to continue, so the focus does not go back to where it was.
    if (menu.current) focusFirst(menu.current);
    signal.addEventListener("abort", () => (restarting.value = undefined));
  });

  return (
    <nav ref={menu} class="menu" aria-label="Menu">
      {manual.asksName && <NameField label="Username" onEnter={start} {...username.field} />}
      {saved && (
        <ContinueButton
          run={saved}
          way={wayNameOf(saved)}
          primary={continues}
          onPress={() => continueAnyRun(saved)}
        />
      )}
      <div class="starts">
        <Button primary={!continues} icon={saved ? undefined : "play"} onPress={start}>
          Start
        </Button>
        <PlayersButton presentation={presentation} />
        <OnlineButton
          definition={definition}
          onLeave={() => username.field.value.trim() && username.take()}
        />
      </div>
      <WayButtons presentation={presentation} mayStart={username.take} />
      <div class="minor">
        <LinkButton icon="help" to={`/${game}/help`}>
          {manual.help.title}
        </LinkButton>
        <LinkButton icon="trophy" to={`/${game}/scores`}>
          Scores
        </LinkButton>
        <RunsLink game={game} />
        {!manual.endless && (
          <DialogButton
            icon="grid"
            dialog={(close) => <LevelSelect definition={definition} onChoose={start} onClose={close} />}
          >
            Levels
          </DialogButton>
        )}
        <LinkButton icon="gear" to={`/${game}/settings`}>
          Settings
        </LinkButton>
        <LinkButton icon="back" to="/" back>
          Exit
        </LinkButton>
      </div>
    </nav>
  );
}
