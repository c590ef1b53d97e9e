import { createSession, type Frame, type Mode, manualOf } from "@tick-arcade/core";
import { connectedPads } from "../input/pads.ts";
import { touchControls } from "../input/touch.ts";
import { controlsWith } from "../input/two-players.ts";
import { fill } from "../ui/dom.ts";
import { keepAwake } from "../ui/frames.ts";
import { startPartner } from "./bot.ts";
import { createCommentary } from "./commentary.ts";
import type { PlayerContext, PlayerOptions } from "./context.ts";
import { barButtons, connectDevices } from "./devices.ts";
import { createDisplay } from "./display.ts";
import { briefing } from "./menus.ts";
import { createOverlay } from "./overlay.ts";
import { createBotSeat } from "./partner.ts";
import { createPlayerInput } from "./player-input.ts";
import { joinSeats } from "./seats.ts";

const CENTRED = { x: 0, y: 0 };

/** Runs any game in an element: loop, input, status bar, prompts and rewind. It starts at a standstill. */
export function createPlayer(options: PlayerOptions) {
  const { host, recorder, startBot, onHelp } = options;
  const { game } = recorder;
  const presentation = { ...options.presentation, manual: manualOf(game) };
  const display = createDisplay(host, presentation, game, options.name, options.readouts);
  const comment = createCommentary(presentation, game, host.announce);
  const input = createPlayerInput(
    game,
    () => session,
    (): boolean => overlay.isCovered(),
  );
  const botSeat = createBotSeat(game, () => startPartner(presentation), onBotFailure);
  const [firstSeat] = input.latches;
  const seats = () => (context.partner === "bot" ? [firstSeat, botSeat] : input.latches);
  const session = createSession(recorder, {
    input: input.latches.length > 1 ? joinSeats(game, seats) : firstSeat,
    predict: true,
    onMode,
    onTick,
    onRewind: () => onHelp?.("rewind"),
    startBot: startBot && (() => startBot(onBotFailure)),
  });
  const context: PlayerContext = {
    ...options,
    presentation,
    partner: input.latches.length > 1 ? (options.partner ?? "keyboard") : undefined,
    controls: (partner = context.partner) =>
      options.controls?.(partner) ?? controlsWith(partner, presentation.controls),
    session,
    input,
    display,
  };
  const overlay = createOverlay(context);
  const element = display.layout("play", ...touchControls(context.controls(), input.sink));
  let isListening = false;
  let wasOver = false;

  function onBotFailure(): void {
    host.warn("The bot could not play on. Over to you.");
    session.pause();
  }

  function onTick(): void {
    if (session.clock.speed < 1) onHelp?.("slow");
    if (context.partner === "bot") onHelp?.("partner");
    display.react();
    comment();
    options.onTick?.();
  }

  function onMode(mode: Mode): void {
    keepAwake();
    if (mode === "bot") onHelp?.("bot");
    input.refresh();
    element.dataset.mode = mode;
    options.onMode?.(mode);
    overlay.show(mode);
    const isOver = session.isOver && !session.isMoving;
    if (isOver && !wasOver) options.onEnd?.();
    wasOver = isOver;
    if (mode === "rewinding") display.stage.clearEffects();
    if (session.isMoving) host.audio.resume();
    else host.audio.suspend();
    if (session.isMoving && isListening) display.field.focus({ preventScroll: true });
  }

  function frame(elapsedMs: number): Frame {
    overlay.frame(elapsedMs);
    if (display.isOutOfSight()) session.pause();
    if (game.definition.pointer && session.isMoving)
      input.aim(connectedPads().find(({ aim }) => aim.x || aim.y)?.aim ?? CENTRED, elapsedMs);
    display.stage.setCrosshair(input.crosshair.shown ? input.crosshair.point : undefined);
    const shown = session.frame(elapsedMs);
    if (context.partner !== "bot") botSeat.stop();
    else if (session.mode === "playing") void botSeat.think();
    return shown;
  }

  element.addEventListener("contextmenu", (event) => event.preventDefault());
  // With the focus, a button would take Space and Enter from the game.
  display.barButtons.addEventListener("mousedown", (event) => event.preventDefault());

  return {
    element,
    session,
    display,
    /** Lays a dialog over the standing game, in place of any other of its own. */
    openDialog: overlay.open,
    controls: () => context.controls(),
    /** The goal, and who has which controls. */
    briefing: (play = session.proceed) => briefing(context, play),

    /** Shows the game until the signal aborts. Follow it with `session.proceed` or `session.hold`. */
    show(signal: AbortSignal): void {
      fill(display.barButtons, ...(options.barButtons?.() ?? []), ...barButtons(context));
      display.show(signal);
      signal.addEventListener("abort", () => {
        overlay.clear();
        session.stop();
        botSeat.stop();
      });
    },

    /** Moves it on at each frame until the signal aborts. */
    run: (signal: AbortSignal) => display.run({ frame, isMoving: () => session.isMoving }, signal),

    /** Takes the keys and the pads until the signal aborts. */
    listen(signal: AbortSignal): void {
      isListening = true;
      signal.addEventListener("abort", () => (isListening = false));
      connectDevices(context, element, signal);
      // The bot gets ready while the person reads How to play, or the pause menu.
      if (context.partner === "bot") void botSeat.think();
    },
  };
}

/** A game that can be played, in an element. */
export type Player = ReturnType<typeof createPlayer>;
