import { useElement } from "./showing.ts";

/** What scrolls keeps this much in sight, in CSS pixels. */
const LEAST_HEIGHT_PX = 72;

/** Sets `data-more` to "above", "below" or both on an element that scrolls, while it hides something there. */
function signScrolling(element: HTMLElement, signal: AbortSignal): void {
  function update(): void {
    const { scrollTop, scrollHeight, clientHeight } = element;
    const sides = [scrollTop > 1 && "above", scrollHeight - scrollTop - clientHeight > 1 && "below"];
    element.dataset.more = sides.filter(Boolean).join(" ");
    // Kept from then on: if this is room enough, taking it back would hide something again, for ever.
    if (element.dataset.more) element.style.minHeight = `${Math.min(LEAST_HEIGHT_PX, scrollHeight)}px`;
    // Keys can only scroll what can take the focus.
    if (element.dataset.more && !element.querySelector("a, button, input")) element.tabIndex = 0;
  }
  const sizes = new ResizeObserver(update);
  function watchSizes(): void {
    sizes.disconnect();
    for (const each of [element, ...element.children]) sizes.observe(each);
  }
  const contents = new MutationObserver(watchSizes);
  contents.observe(element, { childList: true });
  watchSizes();
  element.addEventListener("scroll", update, { signal });
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    contents.disconnect();
  });
}

/** A ref for an element that scrolls, which `signScrolling` then marks. */
export const useScrollSign = <Scroller extends HTMLElement>() => useElement<Scroller>(signScrolling);
