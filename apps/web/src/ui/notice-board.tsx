import { useLayoutEffect } from "preact/hooks";
import { LiveRegion } from "./live-region.tsx";
import { pageDialogs } from "./modal.ts";
import { PAGE, toasts } from "./notices.ts";
import { useElement } from "./showing.ts";
import { IconText } from "./text.tsx";
import { watchSize } from "./watch.ts";

/** The page's announcements and toasts. */
export function NoticeBoard() {
  const list = useElement<HTMLDivElement>((made, signal) => {
    // A game moves down by as much, so that no toast lies over it.
    const makeRoom = ([{ contentRect }]: ResizeObserverEntry[]) =>
      document.body.style.setProperty("--toasts-height", `${contentRect.height}px`);
    watchSize(made, makeRoom, signal);
  });
  useLayoutEffect(() => {
    if (toasts.value.length === 0) return;
    // Opening it afresh lifts it over any dialog, whichever came first.
    for (const open of [false, true]) list.current?.togglePopover?.(open);
  }, [toasts.value, pageDialogs.value]);
  return (
    <aside aria-label="Notices">
      <LiveRegion place={PAGE} />
      <div ref={list} class="toasts" role="status" popover="manual">
        {toasts.value.map(({ text, tone }) => (
          <IconText key={text} class={`toast ${tone}`} icon={tone} text={<span>{text}</span>} />
        ))}
      </div>
    </aside>
  );
}
