import type { Mode } from "@tick-arcade/core";
import { isOverTouchControl } from "../input/play-guard.ts";
import { secondPad } from "../input/second-pad.ts";
import { type Dialog, openDialog } from "../ui/dialog.ts";
import { fill, h, setText } from "../ui/dom.ts";
import { icon } from "../ui/icons.ts";
import type { DialogKind, PlayDialog, PlayerContext } from "./context.ts";
import { pauseMenu } from "./menus.ts";
import { prompt } from "./prompts.ts";

/** A prompt holds back this long, so that the player sees what happened and does not mash through it. */
const PROMPT_DELAY_MS = 500;
const NOTICEABLE_WAIT_MS = 300;

/** What each mode shows besides the game: a dialog over it, a banner under it, or nothing. */
export function createOverlay(context: PlayerContext) {
  const { game } = context.recorder;
  const { area } = context.host;
  const dialogs = area.getElementsByTagName("dialog");
  const { banner } = context.display;
  const botNews = h("span");
  let thinkingMs = 0;
  let current: Dialog | undefined;
  /** A dialog that waits for its moment, and for any other dialog to close. */
  let coming: { kind: DialogKind; inMs: number } | undefined;

  const isCovered = () => [...dialogs].some((dialog) => dialog !== current?.element);

  function clear(): void {
    current?.close();
    current = coming = undefined;
    fill(banner);
  }

  function open({ onClickAnywhere, ...options }: PlayDialog): void {
    clear();
    current = openDialog({ ...options, area });
    current.element.querySelector<HTMLInputElement>("input:focus")?.select();
    current.backdrop.addEventListener("click", (event) => {
      const onButton = event.target instanceof Element && event.target.closest(".actions");
      if (!onButton && !isOverTouchControl(event, area)) onClickAnywhere?.(event);
    });
  }

  function openWhenDue(elapsedMs: number): void {
    if (!coming) return;
    coming.inMs -= elapsedMs;
    if (coming.inMs > 0 || isCovered()) return;
    const dialog = coming.kind === "pause" ? pauseMenu(context, open) : prompt(context);
    open(context.completeDialog?.(coming.kind, dialog) ?? dialog);
  }

  function notice(): string {
    if (context.partner === "gamepad" && !secondPad()) return "P2, press a button on a gamepad";
    const { status } = game;
    if (context.partner === "bot" && status.players[0].down) return "You are down. Wait for help";
    return context.presentation.manual.notice(status) ?? "";
  }

  return {
    clear,
    open,
    /** Whether a dialog from elsewhere is open. */
    isCovered,

    show(mode: Mode): void {
      clear();
      if (mode === "paused") coming = { kind: "pause", inMs: 0 };
      if (mode === "prompt")
        coming = { kind: context.session.isOver ? "ending" : "interlude", inMs: PROMPT_DELAY_MS };
      if (mode === "rewinding") fill(banner, icon("rewind"), "Rewinding");
      if (mode === "bot") fill(banner, icon("robot"), botNews);
      openWhenDue(0);
    },

    frame(elapsedMs: number): void {
      thinkingMs = context.session.isBotThinking ? thinkingMs + elapsedMs : 0;
      setText(botNews, `Bot ${thinkingMs > NOTICEABLE_WAIT_MS ? "thinks" : "plays"}. Move to take over.`);
      if (context.session.mode === "playing") setText(banner, notice());
      openWhenDue(elapsedMs);
    },
  };
}
