import { signal } from "@preact/signals";
import type { BotSource, Frame, Mode, Session, SessionOptions } from "@tick-arcade/core";
import type { Control } from "../input/actions.ts";
import { connectedPads } from "../input/pads.ts";
import { secondPad } from "../input/second-pad.ts";
import { controlsWith, type Partner } from "../input/two-players.ts";
import { keepAwake } from "../ui/frames.ts";
import { startPartner } from "./bot.ts";
import { createCommentary } from "./commentary.ts";
import { connectDevices } from "./devices.ts";
import { createDisplay, type DisplayOptions } from "./display.ts";
import { createOwnDialog } from "./own-dialog.ts";
import { createBotSeat } from "./partner.ts";
import { createPlayerInput } from "./player-input.ts";
import { joinSeats } from "./seats.ts";

const CENTRED = { x: 0, y: 0 };
/** A prompt holds back this long, so that the player sees what happened and does not mash through it. */
const PROMPT_DELAY_MS = 500;
const NOTICEABLE_WAIT_MS = 300;

/** What to play, and what the page around it wants to know. */
export interface PlayerOptions extends DisplayOptions {
  /**
   * Makes what moves the game. The player only draws `game`, and gives the session the input of those who sit here:
   * where any other input comes from, and what is recorded, is the session's business.
   */
  startSession(options: SessionOptions): Session;
  /** What works the second player at first, if two sit here. The pause menu can change it. */
  partner?: Partner | undefined;
  /** The controls as they are bound now. By default they are the game's own. */
  controls?(partner: Partner | undefined): readonly Control[];
  /** The levels are not the game's own, so its story may not hold. */
  ownLevels: boolean;
  /** Makes the bot for Show me. Without it, that is not offered. */
  startBot: ((onFailure: () => void) => BotSource) | undefined;
  onPartner?(partner: Partner): void;
  onMode(mode: Mode): void;
  /** Follows each step forward. */
  onTick?(): void;
  /** Tells that the run is over: won, lost, or by End run. */
  onEnd?(): void;
  /** Tells of each kind of help that the run gets, each time. */
  onHelp?(help: "rewind" | "bot" | "slow" | "partner"): void;
}

/** Joins any game to its devices, its stage and its dialogs, for `PlayerView` to show. It starts at a standstill. */
export function createPlayer(options: PlayerOptions) {
  const { host, game, startBot, onHelp, online } = options;
  const display = createDisplay(options);
  const { presentation, stage } = display;
  const dialog = createOwnDialog(host.area);
  const comment = createCommentary(presentation, game, host.announce);
  const input = createPlayerInput(game, () => session, dialog.isCovered);
  const partner = signal(options.partner);
  const botSeat = createBotSeat(game, () => startPartner(presentation), onBotFailure);
  const [firstSeat] = input.latches;
  const seats = () => (partner.value === "bot" ? [firstSeat, botSeat] : input.latches);
  const session: Session = options.startSession({
    input: options.partner ? joinSeats(game, seats) : firstSeat,
    predict: true,
    onMode,
    onTick,
    onRewind: () => onHelp?.("rewind"),
    startBot: startBot && (() => startBot(onBotFailure)),
  });
  const mode = signal(session.mode);
  const banner = signal("");
  const isHoldingBack = signal(false);
  let botThinkingMs = 0;
  let isListening = false;
  let wasOver = false;

  const controls = () =>
    options.controls?.(partner.value) ?? controlsWith(partner.value, presentation.controls);

  function onBotFailure(): void {
    host.warn("The bot could not play on. Over to you.");
    session.pause();
  }

  function onTick(): void {
    if (session.clock.speed < 1) onHelp?.("slow");
    if (partner.value === "bot") onHelp?.("partner");
    if (!online) display.react();
    comment();
    options.onTick?.();
  }

  function focusField(): void {
    if (session.isMoving && isListening) display.field.current?.focus({ preventScroll: true });
  }

  function bannerNow(): string {
    if (session.mode === "rewinding") return "Rewinding";
    if (session.mode === "bot")
      return `Bot ${botThinkingMs > NOTICEABLE_WAIT_MS ? "thinks" : "plays"}. Move to take over.`;
    if (!session.isMoving) return "";
    if (partner.value === "gamepad" && !secondPad()) return "P2, press a button on a gamepad";
    const { status } = game;
    if (partner.value === "bot" && status.players[0].down) return "You are down. Wait for help";
    const notice = presentation.manual.notice(status) ?? "";
    return online?.banner(notice) ?? notice;
  }

  function onMode(next: Mode): void {
    keepAwake();
    input.refresh();
    mode.value = next;
    banner.value = bannerNow();
    if (next === "paused") dialog.openAfter(0, "pause");
    else if (next === "prompt")
      dialog.openAfter(PROMPT_DELAY_MS + stage.effectsDueMs, session.isOver ? "ending" : "interlude");
    else dialog.open(undefined);
    if (next === "bot") onHelp?.("bot");
    if (next === "rewinding") stage.clearEffects();
    options.onMode(next);
    const isOver = session.isOver && !session.isMoving;
    if (isOver && !wasOver) options.onEnd?.();
    wasOver = isOver;
    if (session.isMoving) host.audio.resume();
    else host.audio.suspend();
    focusField();
  }

  function frame(elapsedMs: number): Frame {
    dialog.frame(elapsedMs);
    if (dialog.count() > 0 || !stage.canBeSeen) session.pause();
    if (game.definition.pointer && session.isMoving)
      input.aim(connectedPads().find(({ aim }) => aim.x || aim.y)?.aim ?? CENTRED, elapsedMs);
    stage.setCrosshair(input.crosshair.shown ? input.crosshair.point : undefined);
    const drawn = session.frame(elapsedMs);
    botThinkingMs = session.isBotThinking ? botThinkingMs + elapsedMs : 0;
    banner.value = bannerNow();
    if (partner.value !== "bot") botSeat.stop();
    else if (session.mode === "playing") void botSeat.think();
    return drawn;
  }

  return {
    host,
    game,
    presentation,
    session,
    display,
    input,
    dialog,
    mode,
    banner,
    partner,
    /** Whether a press that was meant for play has just been kept from a dialog. */
    isHoldingBack,
    ownLevels: options.ownLevels,
    canRewind: !online,
    canShowMe: startBot !== undefined,
    controls,
    /** Gives the keys back to a game that moves. */
    focusField,

    choosePartner(chosen: Partner): void {
      partner.value = chosen;
      options.onPartner?.(chosen);
    },

    /** Shows the game until the signal aborts. Follow it with `session.proceed` or `session.hold`. */
    show(whileShown: AbortSignal): void {
      display.show(whileShown);
      whileShown.addEventListener("abort", () => {
        dialog.open(undefined);
        session.stop();
        botSeat.stop();
      });
    },

    /** Moves it on at each frame until the signal aborts. */
    run: (whileRunning: AbortSignal) =>
      display.run({ frame, isMoving: () => session.isMoving }, whileRunning),

    /** Takes the keys and the pads until the signal aborts. */
    listen(whileInUse: AbortSignal): void {
      isListening = true;
      whileInUse.addEventListener("abort", () => (isListening = false));
      connectDevices(
        { area: host.area, session, display, input, controls, countDialogs: dialog.count, isHoldingBack },
        whileInUse,
      );
      // The bot gets ready while the person reads How to play, or the pause menu.
      if (partner.value === "bot") void botSeat.think();
    },
  };
}

/** A game that can be played. */
export type Player = ReturnType<typeof createPlayer>;
