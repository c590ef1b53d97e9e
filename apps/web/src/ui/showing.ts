import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";

/** Aborts the moment that the screen is covered or closed. A screen that comes back has a new one. */
export const Showing = createContext(new AbortController().signal);

/**
 * Starts something once the component is in the page, and again when its screen comes back or an input changes.
 * The signal aborts before each new start, and when the component goes or its screen is covered.
 */
export function useWhileShown(start: (signal: AbortSignal) => void, inputs: readonly unknown[] = []): void {
  const showing = useContext(Showing);
  useLayoutEffect(() => {
    if (showing.aborted) return;
    const life = new AbortController();
    const end = () => life.abort();
    showing.addEventListener("abort", end, { signal: life.signal });
    start(life.signal);
    return end;
  }, [showing, ...inputs]);
}

/** The same for the element that is given the ref which this returns. */
export function useElement<Made extends Element>(
  start: (element: Made, signal: AbortSignal) => void,
  inputs?: readonly unknown[],
) {
  const ref = useRef<Made>(null);
  useWhileShown((signal) => ref.current && start(ref.current, signal), inputs);
  return ref;
}
