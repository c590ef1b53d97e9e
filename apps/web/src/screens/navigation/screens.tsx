import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { focusedIn, focusFirst, Showing } from "../../ui/index.ts";
import { failurePage } from "./failures.tsx";
import { CurrentLayer, type Layer } from "./screen.ts";
import { layers } from "./screen-stack.ts";

/** Holds one screen. When that comes back from under another, the focus returns to where it was. */
function Frame({ layer, isCovered }: { layer: Layer; isCovered: boolean }) {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  const frame = useRef<HTMLDivElement>(null);
  const lastFocused = useRef<HTMLElement>(undefined);
  const { content, showing } = layer;

  useLayoutEffect(() => {
    if (isCovered || !frame.current) return;
    lastFocused.current?.focus();
    if (!focusedIn(frame.current)) focusFirst(frame.current);
  }, [isCovered, error]);

  return (
    <div
      ref={frame}
      class="screen"
      hidden={isCovered}
      onFocusIn={({ currentTarget }) => (lastFocused.current = focusedIn(currentTarget))}
    >
      <CurrentLayer value={layer}>
        <Showing value={showing.value.signal}>{error ? failurePage(error) : content}</Showing>
      </CurrentLayer>
    </div>
  );
}

/** Every open screen. All but the last are hidden, and keep their state. */
export function Screens() {
  const top = layers.value.at(-1);
  return layers.value.map((layer) => <Frame key={layer} layer={layer} isCovered={layer !== top} />);
}
