import type { Signal } from "@preact/signals";
import type { Session } from "@tick-arcade/core";
import type { Control } from "../input/actions.ts";
import { listenToGamepad } from "../input/gamepad.ts";
import { listenToKeyboard } from "../input/keyboard.ts";
import { guardDialogs } from "../input/play-guard.ts";
import { onFrame } from "../ui/frames.ts";
import type { Display } from "./display.ts";
import type { PlayerInput } from "./player-input.ts";
import { assistTap } from "./tap-assist.ts";

/** The parts of a player that devices act on. */
interface Played {
  area: HTMLElement;
  session: Session;
  display: Display;
  input: PlayerInput;
  controls(): readonly Control[];
  countDialogs(): number;
  isHoldingBack: Signal<boolean>;
}

/** Makes a press on the playfield a click in the next tick's input. */
function connectPointer({ input, display }: Played, signal: AbortSignal): void {
  const { drawn, presentation, stage, field } = display;
  function onPress({ clientX, clientY, button }: PointerEvent): void {
    if (button !== 0 || !input.sink.isPlaying()) return;
    const tap = stage.toView(clientX, clientY);
    const viewPxPerCssPx = 1 / (stage.toClient(1, 0).x - stage.toClient(0, 0).x);
    const targets = drawn.entities().filter(({ kind }) => presentation.manual.clickTargets.includes(kind));
    input.crosshair.shown = false;
    input.click(assistTap(tap, targets, viewPxPerCssPx));
  }
  field.current?.addEventListener("pointerdown", onPress, { signal });
}

/** Connects keys, pads and pointer to a game until the signal aborts. Losing the focus lets go, and pauses a local run. */
export function connectDevices(played: Played, signal: AbortSignal): void {
  const { area, session, display, input, controls, countDialogs, isHoldingBack } = played;
  const hasDialog = () => countDialogs() > 0;
  const isAtPrompt = () =>
    (session.mode === "prompt" || Boolean(display.online?.isInterrupted())) && countDialogs() === 1;
  const guard = guardDialogs({ element: area, sink: input.sink, hasDialog, isAtPrompt }, signal);
  onFrame((elapsedMs) => {
    guard.frame(elapsedMs);
    isHoldingBack.value = guard.isHoldingBack();
  }, signal);
  listenToKeyboard(controls, guard.sink, signal);
  if (display.game.definition.pointer) connectPointer(played, signal);
  const standBy = () => {
    input.letGo();
    session.pause();
  };
  const onAway = display.online ? input.letGo : standBy;
  addEventListener("blur", onAway, { signal });
  listenToGamepad(controls, guard.sink, area, standBy, signal);
  document.addEventListener("visibilitychange", () => document.hidden && onAway(), { signal });
  signal.addEventListener("abort", input.letGo);
}
