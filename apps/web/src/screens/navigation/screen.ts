import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { provided } from "../../ui/context.ts";
import { announce } from "../../ui/notices.ts";
import { useWhileShown } from "../../ui/showing.ts";

const SITE_NAME = "Tick Arcade";

/** What a screen is given when it opens. */
export interface ScreenContext {
  /** Aborts when the screen closes. Stop its timers and workers on it. */
  signal: AbortSignal;
  /** What follows the route's own path: `"abc"` for `#/share/abc` on the route `/share/*`. */
  rest: string;
  /** Leaves: back to the screen underneath, or else up to the parent route. */
  close(): void;
}

/** Gives what a screen shows. It may first fetch what that needs, while the screen before it stays. */
export type Screen = (context: ScreenContext) => JSX.Element | Promise<JSX.Element>;

/** A screen that is open. */
export interface Layer extends ScreenContext {
  content: JSX.Element;
  life: AbortController;
  /** Aborted while another screen covers it. */
  showing: Signal<AbortController>;
  onBack?: () => void;
}

/** The screen that a component is part of. */
export const [CurrentLayer, useScreen] = provided<Layer>("a screen");

/** Names the browser's tab, and gives the page and its dialogs a colour for highlights, while the screen shows. */
export function useTitle(title = SITE_NAME, accent?: string): void {
  useWhileShown(() => {
    document.title = title === SITE_NAME ? title : `${title} - ${SITE_NAME}`;
    document.body.style.setProperty("--accent", accent ?? null);
    announce(title);
  }, [title, accent]);
}

/** Says what the browser's Back does while this screen covers another. By default it closes. */
export function useBack(onBack: (() => void) | undefined): void {
  const layer = useScreen();
  useWhileShown(() => (layer.onBack = onBack), [onBack]);
}
