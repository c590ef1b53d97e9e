import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Presentation } from "../stage/presentation.ts";
import { recentRuns, runToContinue } from "../storage/runs.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { Button, focusFirst, useElement } from "../ui/index.ts";
import { gameId } from "./catalog.ts";
import { OnlineButton } from "./online/button.tsx";
import { LevelSelect } from "./parts/level-select.tsx";
import { NameField } from "./parts/name-field.tsx";
import { PlayersButton } from "./parts/players-button.tsx";
import { startNewRun } from "./play/index.ts";
import { restarting } from "./play/restart.ts";
import { audio } from "./site/sound.ts";
import { waysToPlay } from "./ways/index.ts";
import { ContinueButton, WayButton } from "./ways/menu.tsx";

/** The name box of a game that asks for one. `keep` stores what it holds; `take` also says if that is nothing. */
function useUsername(isAsked: boolean | undefined) {
  const ref = useRef<HTMLInputElement>(null);
  const typed = useSignal<string>();
  const error = useSignal("");
  const value = typed.value ?? settings.read().name;

  function onChange(text: string): void {
    typed.value = text;
    error.value = "";
  }

  function keep(): boolean {
    if (value.trim() === "") return false;
    changeSettings({ name: value });
    typed.value = undefined;
    return true;
  }

  function take(): boolean {
    if (!isAsked || keep()) return true;
    error.value = "Please enter a username to start.";
    ref.current?.focus();
    audio.playUi("error");
    return false;
  }

  return { field: { ref, value, onChange, error: error.value, focusFirst: value === "" }, keep, take };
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
    <Button text="Runs" icon="film" to={`/${game}/replays`}>
      {count}
    </Button>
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

  const menu = useElement<HTMLElement>((made, signal) => {
    // Play may have left a run to continue, so the focus does not go back to where it was.
    focusFirst(made);
    signal.addEventListener("abort", () => (restarting.value = undefined));
  });

  return (
    <nav ref={menu} class="menu" aria-label="Menu">
      {manual.asksName && <NameField label="Username" onEnter={start} {...username.field} />}
      {saved && <ContinueButton run={saved} primary={continues} />}
      <div class="starts">
        <Button text="Start" primary={!continues} icon={saved ? undefined : "play"} onPress={start} />
        <PlayersButton presentation={presentation} />
        <OnlineButton definition={definition} onLeave={username.keep} />
      </div>
      <div class="way-buttons">
        {waysToPlay.map((way) => (
          <WayButton way={way} presentation={presentation} mayStart={username.take} />
        ))}
      </div>
      <div class="minor">
        <Button text={manual.help.title} icon="help" to={`/${game}/help`} />
        <Button text="Scores" icon="trophy" to={`/${game}/scores`} />
        <RunsLink game={game} />
        {!manual.endless && (
          <Button
            text="Levels"
            icon="grid"
            opens={<LevelSelect definition={definition} onChoose={start} />}
          />
        )}
        <Button text="Settings" icon="gear" to={`/${game}/settings`} />
        <Button text="Exit" icon="back" to="/" back />
      </div>
    </nav>
  );
}
