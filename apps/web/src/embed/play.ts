import { createGame, createRecorder, type Game, type GameOptions } from "@tick-arcade/core";
import { namesOfKey } from "../input/key-names.ts";
import { liesUnder } from "../input/play-guard.ts";
import { controlsWith, type Partner } from "../input/two-players.ts";
import { startExpert } from "../player/bot.ts";
import { workerCanLoad } from "../player/bot-thread.ts";
import type { DialogKind, PlayDialog } from "../player/context.ts";
import type { Display } from "../player/display.ts";
import { freshSeed } from "../player/fresh-seed.ts";
import type { Host } from "../player/host.ts";
import { createPlayer } from "../player/player.ts";
import { playersDialog, playersLabel } from "../player/players-dialog.ts";
import { whoHasWhat } from "../player/seat-list.ts";
import type { Presentation } from "../stage/presentation.ts";
import { type DialogAction, openDialog } from "../ui/dialog.ts";
import { type Child, focusedIn } from "../ui/dom.ts";

/** What a frame shows: a game to play, or a replay. */
export interface Content {
  element: HTMLElement;
  display: Display;
  show(whileShown: AbortSignal): void;
  run(whileInView: AbortSignal): void;
  listen(whileInUse: AbortSignal): void;
  play(): void;
  pause(): void;
  isPaused(): boolean;
}

interface PlayOptions {
  host: Host;
  presentation: Presentation;
  options: GameOptions;
  barButtons: Child[];
  autoplay: boolean;
  partner: Partner | undefined;
  /** Seats another partner, or none, for the runs to come. */
  onPartner(partner: Partner | undefined): void;
  /** Starts a new run in this one's place. */
  restart(autoplay: boolean): void;
  onEnd(game: Game): void;
}

/** A run in someone's page. While it is not in use, a cover stands in for the pause menu. */
export function createPlay({
  host,
  presentation,
  options,
  barButtons,
  autoplay,
  partner,
  onPartner,
  restart,
  onEnd,
}: PlayOptions): Content {
  const { definition } = presentation;
  const again = () => restart(true);
  const { seed = freshSeed(), levels, startLevel, rules, rulesVersion } = options;
  const players = partner ? 2 : 1;
  const recorder = createRecorder(
    createGame(definition, { seed, players, levels, startLevel, rules, rulesVersion }),
  );
  const { game } = recorder;
  let wantsCover = true;
  let isCovered = false;
  let startsItself = autoplay;
  const player = createPlayer({
    host,
    presentation,
    recorder,
    ownLevels: levels !== undefined,
    startBot:
      presentation.hasBots && workerCanLoad(presentation)
        ? (onFailure) => startExpert(presentation, recorder, onFailure)
        : undefined,
    partner,
    onPartner,
    barButtons: () => barButtons,
    completeDialog,
    onMode(mode) {
      isCovered = mode === "paused" && wantsCover;
      wantsCover = false;
      if (session.isMoving && focusedIn(host.area)) bringIntoView();
    },
    onEnd: () => queueMicrotask(() => onEnd(game)),
  });
  const { session } = player;

  /** Once play has begun, a finger on the player no longer scrolls the page. If it cannot all fit, the pad does. */
  function bringIntoView(): void {
    for (const part of [host.area, host.area.querySelector(".direction-pad")])
      part?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  function choosePlayers(): void {
    const dialog = playersDialog({
      presentation,
      partner,
      controls: (other) => controlsWith(other, presentation.controls),
      area: host.area,
      choose: onPartner,
      onDone: () => restart(false),
    });
    // Not as a dialog of the run, which the pause key would start under the old choice.
    openDialog(dialog);
  }

  function cover(): PlayDialog {
    const isNew = recorder.steps === 0;
    const canJoin = isNew && (definition.maxPlayers ?? 1) > 1;
    return {
      title: isNew ? definition.title : "Paused",
      class: "cover",
      body: isNew ? [whoHasWhat(presentation, player.controls(), partner)] : [],
      actions: [
        { label: isNew ? "Play" : "Resume", icon: "play", primary: true, run: session.proceed },
        canJoin && { label: playersLabel(partner), icon: "players", run: choosePlayers },
      ],
      onClickAnywhere(event) {
        // Whoever turns the sound off first does not want the game to start with it on.
        if (liesUnder(event, host.area, ".mute")) host.area.querySelector<HTMLElement>(".mute")?.click();
        else session.proceed();
      },
    };
  }

  function completeDialog(kind: DialogKind, dialog: PlayDialog): PlayDialog {
    if (isCovered) return cover();
    const help = () => player.openDialog(player.briefing());
    const more: DialogAction[] = [
      { label: "How to play", icon: "help", run: help },
      { label: "Restart", icon: "restart", run: again },
    ];
    if (kind === "pause") return { ...dialog, actions: [...dialog.actions, ...more] };
    const playAgain: DialogAction = { label: "Play again", icon: "restart", primary: true, run: again };
    return { ...dialog, actions: [kind === "ending" && playAgain, ...dialog.actions] };
  }

  function pause(): void {
    wantsCover = session.isMoving;
    session.pause();
  }

  /** Under the cover, a key of the game starts it. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat || event.ctrlKey || event.metaKey || !host.area.querySelector(".cover")) return;
    const [target] = event.composedPath();
    if (target instanceof HTMLButtonElement && /^(Enter| )$/.test(event.key)) return;
    const names = namesOfKey(event);
    const action = player.controls().find(({ keys }) => keys.some((key) => names.includes(key)))?.action;
    if (action ? action !== "pause" : /^(Enter| )$/.test(event.key)) {
      event.preventDefault();
      session.proceed();
    }
  }

  return {
    ...player,
    pause,
    isPaused: () => !session.isMoving,
    play: () => session.mode === "paused" && session.proceed(),
    show(whileShown) {
      player.show(whileShown);
      wantsCover = true;
      if (startsItself) session.proceed();
      else session.hold();
      startsItself = false;
    },
    listen(whileInUse) {
      addEventListener("keydown", onKeyDown, { capture: true, signal: whileInUse });
      player.listen(whileInUse);
      whileInUse.addEventListener("abort", pause);
    },
  };
}
