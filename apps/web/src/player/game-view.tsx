import type { ComponentChildren, HTMLAttributes } from "preact";
import { Button } from "../ui/button.tsx";
import type { Display } from "./display.ts";
import { LevelName } from "./level-name.tsx";
import { StatusBar } from "./status-bar.tsx";

/** Keeps a press of the mouse from giving a button the focus, with which it would take Space and Enter from the game. */
export const keepFocus = (press: MouseEvent) => press.preventDefault();

function LevelCaption({ display: { game, captionedLevel } }: { display: Display }) {
  const level = captionedLevel.value;
  return (
    <div class="level-caption" hidden={!level}>
      {level && <LevelName game={game} level={level} />}
    </div>
  );
}

/** Switches between following the player and the whole level. It shows only where there is a choice. */
function CameraButton({ display: { cameraView, toggleCamera } }: { display: Display }) {
  return (
    <Button
      class="camera-button"
      icon="frame"
      label="Whole level"
      hidden={!cameraView.value}
      aria-pressed={cameraView.value === "whole"}
      onMouseDown={keepFocus}
      onPress={toggleCamera}
    />
  );
}

interface GameViewProps extends Omit<HTMLAttributes<HTMLDivElement>, "class"> {
  display: Display;
  class: string;
  /** A press on the playfield is a click in the game. */
  isAimed?: boolean;
  /** The end of the status bar. */
  buttons: ComponentChildren;
  /** A line under the playfield, which shows while it has words. */
  banner: ComponentChildren;
}

/** What play and the replay viewer have in common. The style sheet places the children around the playfield. */
export function GameView({
  display,
  class: kind,
  isAimed,
  buttons,
  banner,
  children,
  ...attributes
}: GameViewProps) {
  const { title } = display.game.definition;
  return (
    <div class={`player-view ${kind}`} {...attributes}>
      <h1 class="visually-hidden">{title}</h1>
      <StatusBar display={display}>{buttons}</StatusBar>
      <div
        ref={display.field}
        class={isAimed ? "playfield aimed" : "playfield"}
        role="application"
        aria-label={title}
        tabIndex={-1}
      />
      <div class="news">
        <LevelCaption display={display} />
        <p class="banner" role="status">
          {banner}
        </p>
      </div>
      <CameraButton display={display} />
      {children}
    </div>
  );
}
