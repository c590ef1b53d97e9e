import { useId } from "preact/hooks";
import type { Presentation } from "../../stage/presentation.ts";
import { Button } from "../../ui/button.tsx";
import { showMessage } from "../../ui/messages.tsx";
import { waysToPlay } from "./index.ts";
import type { WayToPlay } from "./way.ts";

interface WaysProps {
  presentation: Presentation;
  mayStart(): boolean;
}

function WayButton({ way, presentation, mayStart }: WaysProps & { way: WayToPlay }) {
  const id = useId();
  const description = way.describe(presentation);
  if (description === undefined) return null;
  const news = way.news?.(presentation);
  const start = () =>
    way.start(presentation).catch((error: Error) => showMessage(`${way.label} did not start`, error.message));
  return (
    <div class="way">
      <Button icon={way.icon} title={description} aria-describedby={id} onPress={() => mayStart() && start()}>
        {way.label}
      </Button>
      {news ? (
        <p id={id} class="way-news">
          <span>{news[0]}</span> <span>{news[1]}</span>
        </p>
      ) : (
        <p id={id} class="way-hint">
          {way.hint}
        </p>
      )}
    </div>
  );
}

/** A button for each way in which a game can be played, besides its campaign. */
export function WayButtons(props: WaysProps) {
  return (
    <div class="way-buttons">
      {waysToPlay.map((way) => (
        <WayButton way={way} {...props} />
      ))}
    </div>
  );
}
