import { batch, signal } from "@preact/signals";
import { dialogClosers } from "../../ui/modal.ts";
import { failurePage } from "./failures.tsx";
import type { Layer, Screen, ScreenContext } from "./screen.ts";

/** The screens that are open: the route's own first, the visible one last. */
export const layers = signal<readonly Layer[]>([]);

/** A screen that is still loading. A later one takes its place. */
export const opening = signal<{ life: AbortController; covers: boolean }>();

function stopOpening(): void {
  opening.value?.life.abort();
  opening.value = undefined;
}

/** Closes the screens from this depth on, and puts another on top, or else brings the top one back. */
function restack(depth: number, added?: Layer): void {
  const kept = layers.value.slice(0, depth);
  batch(() => {
    // No dialog lingers over a screen that it is not about.
    for (const closer of dialogClosers()) closer.click();
    layers.value.at(-1)?.showing.value.abort();
    for (const { life } of layers.value.slice(depth).reverse()) life.abort();
    if (!added) kept[depth - 1].showing.value = new AbortController();
    layers.value = added ? [...kept, added] : kept;
  });
}

/** Loads a screen while the old one still shows. It takes the place of all others on a `route`, and else covers them. */
async function open(screen: Screen, route?: Omit<ScreenContext, "signal">): Promise<void> {
  const life = new AbortController();
  const close = () => depthOf(life.signal) > 0 && restack(depthOf(life.signal));
  const context = { signal: life.signal, rest: "", close, ...route };
  batch(() => {
    stopOpening();
    opening.value = { life, covers: !route };
  });
  const content = await (async () => screen(context))().catch(failurePage);
  if (life.signal.aborted) return;
  const showing = signal(new AbortController());
  batch(() => {
    opening.value = undefined;
    restack(route ? 0 : layers.value.length, { ...context, content, life, showing });
  });
}

const depthOf = (life: AbortSignal) => layers.value.findIndex((layer) => layer.signal === life);

/** Closes every screen and shows this one. */
export const showScreen = (screen: Screen, route: Omit<ScreenContext, "signal">) => open(screen, route);

/** Covers the visible screen with another, at the same URL. The covered one keeps its state. */
export const pushScreen = (screen: Screen) => open(screen);

/** Closes all that covers the screen with this signal, and any screen that is still opening over it. */
export function uncover(life: AbortSignal): void {
  const depth = depthOf(life);
  if (depth < 0) return;
  stopOpening();
  if (depth < layers.value.length - 1) restack(depth + 1);
}

/** Whether a dialog or a screen covers the route's own, or is about to. */
export function isCovered(): boolean {
  return layers.value.length > 1 || opening.value?.covers === true || dialogClosers().length > 0;
}

/** Takes one step back among what covers the route's own screen. */
export function stepBack(): void {
  const top = layers.value.at(-1);
  const closer = dialogClosers().at(-1);
  if (opening.value) stopOpening();
  else if (closer) closer.click();
  else (top?.onBack ?? top?.close)?.();
}
