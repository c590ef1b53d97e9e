import { useId } from "preact/hooks";
import type { Presentation } from "../../stage/presentation.ts";
import type { SavedRun } from "../../storage/saved-run.ts";
import { Button, showMessage } from "../../ui/index.ts";
import { continueAnyRun, wayNameOf } from "./index.ts";
import type { WayToPlay } from "./way.ts";

interface WayProps {
  way: WayToPlay;
  presentation: Presentation;
  mayStart(): boolean;
}

/** The button for a way to play, if this game can be played so. */
export function WayButton({ way, presentation, mayStart }: WayProps) {
  const id = useId();
  const description = way.describe(presentation);
  if (description === undefined) return null;
  const news = way.news?.(presentation);
  const start = () =>
    way.start(presentation).catch((error: Error) => showMessage(`${way.label} did not start`, error.message));
  return (
    <div class="way">
      <Button
        text={way.label}
        icon={way.icon}
        title={description}
        aria-describedby={id}
        onPress={() => mayStart() && start()}
      />
      <p id={id} class={news ? "way-news" : "way-hint"}>
        {news ? [<span>{news[0]}</span>, " ", <span>{news[1]}</span>] : way.hint}
      </p>
    </div>
  );
}

/** The button that takes up a run, under the name of its way to play if that says more than its level. */
export function ContinueButton({ run, primary }: { run: SavedRun; primary?: boolean }) {
  const isForTwo = run.category.players > 1;
  return (
    <Button
      text={`Continue ${wayNameOf(run) ?? `level ${run.level}`}`}
      icon={isForTwo ? "players" : "play"}
      aria-description={isForTwo ? "Two players" : undefined}
      primary={primary}
      onPress={() => continueAnyRun(run)}
    />
  );
}
