import { minutesAndSeconds } from "@tick-arcade/core";
import type { ComponentChildren } from "preact";
import { Button, type Parent } from "../ui/index.ts";
import { GameView } from "./game-view.tsx";
import type { Viewer } from "./viewer.ts";

interface Viewed {
  viewer: Viewer;
  /** What acts on the moment that the replay has reached. It follows the time. */
  atCursor?: ComponentChildren;
}

/** The slider counts seconds, so that an arrow key or a pad moves it a useful way; the step buttons do the rest. */
function TransportBar({ viewer, atCursor }: Viewed) {
  const { transport, position, length, isAtEnd, isRunning, speed } = viewer;
  const [now, whole] = [position.value, Math.floor(length)].map((seconds) => minutesAndSeconds(seconds));
  const [last, plays] = [Math.ceil(length), isRunning.value];
  return (
    <section class="transport row" aria-label="Replay">
      <div class="timeline row">
        <input
          type="range"
          min={0}
          max={last}
          value={isAtEnd.value ? last : position.value}
          aria-label="Position"
          aria-valuetext={`${now} of ${whole}`}
          onInput={({ currentTarget }) => viewer.seek(currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">
          {now} / {whole}
        </span>
        {atCursor}
      </div>
      <Button repeats icon="step-back" label="Step back" onPress={() => transport.nudge(-1)} />
      <Button
        primary
        icon={plays ? "pause" : "play"}
        label={plays ? "Pause" : "Play"}
        onPress={transport.toggle}
      />
      <Button repeats icon="step-on" label="Step forward" onPress={() => transport.nudge(1)} />
      <Button text={`Speed ${speed.value}x`} repeats class="speed" onPress={transport.nextSpeed} />
    </section>
  );
}

/** A replay with its controls. The children are the status bar's buttons. */
export function ViewerView({ viewer, atCursor, children }: Viewed & Parent) {
  const { display } = viewer;
  const phase = viewer.phase.value;
  return (
    <GameView
      display={display}
      class="viewer"
      buttons={<div class="bar-buttons">{children}</div>}
      banner={phase !== "playing" && display.presentation.manual.prompts[phase].title}
    >
      <TransportBar viewer={viewer} atCursor={atCursor} />
    </GameView>
  );
}
