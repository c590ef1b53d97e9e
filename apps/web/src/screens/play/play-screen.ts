import { type Mode, manualOf } from "@tick-arcade/core";
import { restorePadSeats } from "../../input/second-pad.ts";
import type { Partner } from "../../input/two-players.ts";
import { startExpert } from "../../player/bot.ts";
import type { DialogKind, PlayDialog, PlayerOptions } from "../../player/context.ts";
import { createPlayer, type Player } from "../../player/player.ts";
import type { Presentation } from "../../stage/presentation.ts";
import { changeSettings, followSettings, settings } from "../../storage/settings.ts";
import { button } from "../../ui/button.ts";
import { type Child, takesText } from "../../ui/dom.ts";
import { gameId, presentationOf } from "../catalog.ts";
import type { Screen } from "../navigation/screen.ts";
import { controlsOf } from "../parts/chosen-keys.ts";
import { choosePartner, partnerFor } from "../parts/seats.ts";
import { restoreMenuTune, siteHost } from "../site/host.ts";
import { autosave } from "./autosave.ts";
import { withSiteChoices } from "./dialogs.ts";
import { restart } from "./restart.ts";
import type { Run } from "./run.ts";

/** What a way to play adds to the screen. */
export interface PlayHooks {
  /** A dialog to show before play begins. One of its choices must set the session going. */
  opening?(): PlayDialog;
  onMode?(mode: Mode): void;
  onTick?(): void;
  /** Changes a dialog after the site has added its own choices. */
  completeDialog?(kind: DialogKind, dialog: PlayDialog): PlayDialog;
  /** Called each time that the game takes the stage. The signal aborts when it leaves it. */
  onShow?(whileShown: AbortSignal): void;
}

/** How play begins and ends. */
export interface PlayOptions extends Pick<PlayerOptions, "readouts" | "goal"> {
  /** Opens on the pause menu, so that the player can get their bearings. */
  paused?: boolean;
  /** A key (`KeyboardEvent.code`) that leaves at once, as the browser's Back then does too. */
  leaveKey?: string;
  /** More buttons for the status bar, given the way to leave. */
  moreButtons?: (leave: () => void) => Child[];
  /** Called when the player leaves, once the screen underneath is back. */
  onExit?: () => void;
  /** Called once, when the player is made. */
  hooks?(play: { player: Player; run: Run; leave(): void; signal: AbortSignal }): PlayHooks;
}

function leaveOnKey(code: string, leave: () => void, signal: AbortSignal): void {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.code !== code || event.repeat || takesText(event.target)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    leave();
  }
  addEventListener("keydown", onKeyDown, { signal, capture: true });
}

/** What works a run's second player: whoever its save names, or else whoever has joined. */
function partnerIn({ recorder, seats }: Run, presentation: Presentation): Partner | undefined {
  if (recorder.game.options.players === 1) return undefined;
  if (seats) return seats.partner;
  const joined = partnerFor(presentation) ?? "keyboard";
  // A run that is under way and names nobody was played by two people.
  return joined === "bot" && recorder.steps > 0 ? "keyboard" : joined;
}

/** The screen on which any run of any game is played. */
export function playScreen(makeRun: () => Run, options: PlayOptions = {}): Screen {
  const { paused, leaveKey, moreButtons, onExit } = options;
  return async ({ signal, close }) => {
    const run = makeRun();
    const { recorder } = run;
    const { game } = recorder;
    const presentation = presentationOf(game.definition);
    const partner = partnerIn(run, presentation);
    if (run.seats?.pads) restorePadSeats(run.seats.pads);
    if (partner) seat(partner);
    const host = await siteHost();
    signal.throwIfAborted();
    const player = createPlayer({
      host,
      presentation,
      recorder,
      controls: (partner) => controlsOf(presentation, partner),
      partner,
      onPartner: seat,
      name: run.name,
      readouts: options.readouts,
      goal: options.goal ?? manualOf(game).help.goal,
      ownLevels: !run.official,
      startBot: presentation.hasBots
        ? (onFailure) => startExpert(presentation, recorder, onFailure)
        : undefined,
      onMode,
      onTick: () => hooks?.onTick?.(),
      onHelp: (mark) => run.marks.add(mark),
      barButtons: () => [
        ...(moreButtons?.(leave) ?? []),
        presentation.restartInBar && button("Restart", startAnew, { icon: "restart" }),
      ],
      completeDialog(kind, dialog) {
        const completed = withSiteChoices(kind, dialog, {
          goal: options.goal,
          presentation,
          run,
          leave,
          restart: startAnew,
          leaveKey,
        });
        return hooks?.completeDialog?.(kind, completed) ?? completed;
      },
    });
    const { session } = player;
    const hooks: PlayHooks | undefined = options.hooks?.({ player, run, leave, signal });
    const controlsName = partner ? `${game.definition.name}:${partner}` : game.definition.name;
    let begun = false;

    function seat(partner: Partner): void {
      run.seats = { partner };
      choosePartner(partner);
    }

    function startAnew(): void {
      restart(gameId(game.definition), leave);
    }

    function leave(): void {
      run.keep();
      close();
      onExit?.();
    }

    function onMode(mode: Mode): void {
      run.wasEnded = session.wasEnded;
      if (session.isOver && mode === "prompt") run.rank();
      if (!session.isMoving) run.save();
      hooks?.onMode?.(mode);
    }

    function begin(): void {
      if (hooks?.opening) player.openDialog(hooks.opening());
      else session.proceed();
    }

    function beginBriefed(): void {
      changeSettings({ briefed: [...new Set([...settings.read().briefed, controlsName])] });
      begin();
    }

    function onShow(whileShown: AbortSignal): void {
      player.show(whileShown);
      player.run(whileShown);
      restoreMenuTune(whileShown);
      hooks?.onShow?.(whileShown);
      if (leaveKey) leaveOnKey(leaveKey, leave, whileShown);
      player.listen(whileShown);
      if (begun || paused) session.hold();
      else if (settings.read().briefed.includes(controlsName)) begin();
      else player.openDialog(player.briefing(beginBriefed));
      begun = true;
    }

    autosave(run, signal);
    followSettings(({ speed }) => (session.clock.speed = speed), signal);
    const onBack = () => (session.isMoving && !leaveKey ? session.pause() : leave());
    const { element } = player;
    return { title: game.definition.title, accent: presentation.accent, element, onShow, onBack };
  };
}
