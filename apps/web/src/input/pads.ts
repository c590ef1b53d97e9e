import { signal } from "@preact/signals";
import { isDozing, keepAwake, onFrame } from "../ui/frames.ts";
import { isStandard, NO_SIGNAL, type Signal } from "./pad-signals.ts";
import {
  createPadReader,
  type PadInput,
  type PadLayout,
  type PadState,
  PUSHED,
  signalLabel,
} from "./pad-state.ts";

/** Asking for the pads is a good share of a frame's work, so with none connected it is done this seldom. */
const LOOK_FOR_PADS_MS = 250;
/** Shorter than the quickest tap of a button. */
const DOZING_POLL_MS = 40;

/** A connected gamepad. */
export interface Pad extends PadState {
  /** Its place among the browser's pads. */
  index: number;
  /** The model's name, under which its layout is kept. */
  model: string;
  isStandard: boolean;
  signalOf(input: PadInput): Signal | undefined;
}

/** Hears the pads while the page has the focus. Only the listener that came last does. */
export interface PadListener {
  press?(input: PadInput, pad: Pad): void;
  release?(input: PadInput, pad: Pad): void;
  unplug?(pad: Pad): void;
  /** A button or an axis came on, whatever it is mapped to. */
  signal?(signal: Signal, pad: Pad): void;
  frame?(elapsedMs: number): void;
}

const listeners: PadListener[] = [];
const followed = new Map<number, ReturnType<typeof follow>>();
const connected = signal<readonly Pad[]>([]);
let layoutOf: (model: string) => PadLayout | undefined = () => undefined;
const lastUsed = signal<Pad>();
let lookAgainInMs = 0;
let nextPoll: ReturnType<typeof setTimeout> | undefined;
let polling: AbortController | undefined;

function follow(first: Gamepad, index: number) {
  const reader = createPadReader();
  const wasHeld = new Set<PadInput>();
  let wasOn: Signal[] = [];
  let raw = first;
  const pad: Pad = {
    ...reader.state,
    index,
    model: first.id,
    isStandard: isStandard(first),
    signalOf: (input) => reader.signalOf(raw, layoutOf(pad.model), input),
  };

  function report(isHeard: boolean): void {
    for (const input of wasHeld) {
      if (pad.held.has(input)) continue;
      wasHeld.delete(input);
      for (const listener of listeners) listener.release?.(input, pad);
    }
    for (const input of pad.held) {
      if (wasHeld.has(input)) continue;
      wasHeld.add(input);
      if (!isHeard) continue;
      lastUsed.value = pad;
      listeners.at(-1)?.press?.(input, pad);
    }
  }

  function read(now: Gamepad, elapsedMs: number, isHeard: boolean): void {
    raw = now;
    const listener = listeners.at(-1);
    const signals = reader.read(raw, layoutOf(pad.model), elapsedMs);
    const on = [...signals.keys()].filter((signal) => (signals.get(signal) ?? 0) > PUSHED);
    const fresh = on.find((signal) => !wasOn.includes(signal));
    wasOn = on;
    report(isHeard);
    if (!isHeard || !fresh || !listener?.signal) return;
    listener.signal(fresh, pad);
    // The press that chose a signal does not also do that signal's new job.
    reader.read(raw, layoutOf(pad.model), 0);
    for (const input of pad.held) wasHeld.add(input);
  }

  function unplug(): void {
    pad.held.clear();
    report(false);
    followed.delete(index);
    connected.value = connected.value.filter((other) => other !== pad);
    if (lastUsed.value === pad) lastUsed.value = undefined;
    for (const listener of listeners) listener.unplug?.(pad);
  }

  connected.value = [...connected.value, pad];
  return { pad, read, unplug };
}

function askBrowser(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // Missing on plain-HTTP pages in some browsers, and forbidden in some frames.
    return [];
  }
}

function poll(elapsedMs: number): void {
  lookAgainInMs -= elapsedMs;
  if (lookAgainInMs > 0) return;
  const found = [...askBrowser()].map((raw) => (raw?.connected === false ? null : raw));
  for (const [index, { pad, unplug }] of followed)
    if (!found[index] || found[index].id !== pad.model) unplug();
  // One press makes the browser show every pad, and whose it is depends on which others are there.
  for (const [index, raw] of found.entries())
    if (raw && !followed.has(index)) followed.set(index, follow(raw, index));
  // Unlike keys, a pad goes on reporting to a page that is only in sight, while it works another window.
  const isHeard = document.hasFocus();
  for (const [index, raw] of found.entries()) if (raw) followed.get(index)?.read(raw, elapsedMs, isHeard);
  if (connected.value.some(({ held }) => held.size > 0)) keepAwake();
  clearTimeout(nextPoll);
  // A pad sends no event for a press, and a dozing loop would miss a tap.
  if (followed.size > 0 && isDozing() && listeners.length > 0)
    nextPoll = setTimeout(poll, DOZING_POLL_MS, DOZING_POLL_MS);
  lookAgainInMs = followed.size > 0 ? 0 : LOOK_FOR_PADS_MS;
  if (isHeard) listeners.at(-1)?.frame?.(elapsedMs);
}

/** Gives a listener the pads, ahead of all earlier ones, until the signal aborts. With none, no pad is read. */
export function listenToPads(listener: PadListener, signal?: AbortSignal): void {
  if (signal?.aborted) return;
  listeners.push(listener);
  signal?.addEventListener("abort", () => {
    listeners.splice(listeners.indexOf(listener), 1);
    if (listeners.length === 0) polling?.abort();
  });
  if (polling?.signal.aborted === false) return;
  polling = new AbortController();
  addEventListener("gamepadconnected", () => (lookAgainInMs = 0), { signal: polling.signal });
  polling.signal.addEventListener("abort", () => clearTimeout(nextPoll));
  onFrame(poll, polling.signal);
}

/** The pads that are connected. A browser shows none until a button is pressed. */
export const connectedPads = (): readonly Pad[] => connected.value;

/** Says where the player's own layouts are found. */
export function usePadLayouts(find: typeof layoutOf): void {
  layoutOf = find;
}

/** What to call the button that works an input, on a pad or else on the one last used. */
export function padLabel(input: PadInput, pad = lastUsed.value): string {
  if (!pad) return input;
  const signal = pad.signalOf(input);
  return signal && signal !== NO_SIGNAL ? signalLabel(signal, pad.isStandard) : "None";
}
