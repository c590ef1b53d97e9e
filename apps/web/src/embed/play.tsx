import { type Signal, signal } from "@preact/signals";
import { createRecorder, createSession, type Game, type Run, startRun } from "@tick-arcade/core";
import type { ComponentChildren } from "preact";
import { namesOfKey } from "../input/key-names.ts";
import { PRESSES_BUTTONS } from "../input/keyboard.ts";
import { controlsWith, type Partner } from "../input/two-players.ts";
import { startExpert } from "../player/bot.ts";
import { workerCanLoad } from "../player/bot-thread.ts";
import { EndRun, Rewind, SaveReplay } from "../player/choices.tsx";
import type { Host } from "../player/host.ts";
import { Briefing, PauseMenu } from "../player/menus.tsx";
import { createPlayer } from "../player/player.ts";
import { PlayerView } from "../player/player-view.tsx";
import { PlayersDialog } from "../player/players-dialog.tsx";
import { Ending, Interlude } from "../player/prompts.tsx";
import type { Presentation } from "../stage/presentation.ts";
import { Actions, Button, Closer, focusedIn } from "../ui/index.ts";
import type { Content } from "./content.ts";
import { Cover } from "./cover.tsx";

interface PlayOptions {
  host: Host;
  presentation: Presentation;
  run: Run;
  ownLevels: boolean;
  barButtons: ComponentChildren;
  autoplay: boolean;
  /** What works the second player, in this run and those to come. */
  partner: Signal<Partner | undefined>;
  /** Starts a new run in this one's place. */
  restart(autoplay: boolean): void;
  onEnd(game: Game): void;
}

/** Once play has begun, a finger on the player no longer scrolls the page. If it cannot all fit, the pad does. */
function bringIntoView(area: HTMLElement): void {
  for (const part of [area, area.querySelector(".direction-pad")])
    part?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** A run in someone's page. */
export function createPlay(options: PlayOptions): Content {
  const { host, presentation, run, ownLevels, barButtons, autoplay, partner, restart, onEnd } = options;
  const game = startRun(presentation.definition, run);
  const recorder = createRecorder(game);
  const canShowMe = presentation.hasBots && workerCanLoad(presentation);
  const player = createPlayer({
    host,
    presentation,
    game,
    startSession: (hooks) => createSession(recorder, hooks),
    ownLevels,
    startBot: canShowMe ? (onFailure) => startExpert(presentation, recorder, onFailure) : undefined,
    partner: partner.value,
    onPartner: (chosen) => (partner.value = chosen),
    onMode: () => session.isMoving && focusedIn(host.area) && bringIntoView(host.area),
    onEnd: () => queueMicrotask(() => onEnd(game)),
  });
  const { session, dialog } = player;
  const isChoosingPlayers = signal(false);
  let startsItself = autoplay;

  function standBy(): void {
    session.hold();
    if (session.mode === "paused") dialog.open("cover");
  }

  const pause = () => session.isMoving && standBy();

  function choosePlayers(): void {
    dialog.open(undefined);
    isChoosingPlayers.value = true;
  }

  /** Under the cover, a key of the game starts it. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat || event.ctrlKey || event.metaKey) return;
    if (dialog.shown.value?.name !== "cover" || dialog.isCovered()) return;
    const [target] = event.composedPath();
    if (target instanceof HTMLButtonElement && PRESSES_BUTTONS.test(event.key)) return;
    const names = namesOfKey(event);
    const action = player.controls().find(({ keys }) => keys.some((key) => names.includes(key)))?.action;
    if (action ? action !== "pause" : PRESSES_BUTTONS.test(event.key)) {
      event.preventDefault();
      session.proceed();
    }
  }

  const RunCover = () =>
    isChoosingPlayers.value ? null : <Cover isNew={recorder.steps === 0} onPlayers={choosePlayers} />;

  /** It is no dialog of the run, which the pause key would start under the old choice. */
  function NextPlayers() {
    if (!isChoosingPlayers.value) return null;
    const seating = {
      presentation,
      partner: partner.value,
      controls: controlsWith(partner.value, presentation.controls),
    };
    return (
      <Closer value={() => restart(false)}>
        <PlayersDialog {...seating} onChoose={(chosen) => (partner.value = chosen)} />
      </Closer>
    );
  }

  const dialogs = {
    cover: <RunCover />,
    briefing: <Briefing onPlay={session.proceed} />,
    pause: (
      <PauseMenu>
        <EndRun />
        <Button text="How to play" icon="help" onPress={() => dialog.open("briefing")} />
        <Button text="Restart" icon="restart" onPress={() => restart(true)} />
      </PauseMenu>
    ),
    interlude: <Interlude />,
    ending: (
      <Ending>
        <Actions>
          <Button text="Play again" primary icon="restart" onPress={() => restart(true)} />
          <SaveReplay recorder={recorder} />
          <Rewind />
        </Actions>
      </Ending>
    ),
  };

  return {
    view: (
      <>
        <PlayerView player={player} barButtons={barButtons} dialogs={dialogs} />
        <NextPlayers />
      </>
    ),
    game,
    run: player.run,
    pause,
    isPaused: () => !session.isMoving,
    play: () => session.mode === "paused" && session.proceed(),
    show(whileShown) {
      player.show(whileShown);
      if (startsItself) session.proceed();
      else standBy();
      startsItself = false;
    },
    listen(whileInUse) {
      addEventListener("keydown", onKeyDown, { capture: true, signal: whileInUse });
      player.listen(whileInUse);
      whileInUse.addEventListener("abort", pause);
    },
  };
}
