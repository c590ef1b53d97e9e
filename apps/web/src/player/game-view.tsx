import type { ComponentChildren, HTMLAttributes } from "preact";
import { Button, classes } from "../ui/index.ts";
import type { Display } from "./display.ts";
import { LevelName } from "./level-name.tsx";
import { StatusBar } from "./status-bar.tsx";

/** Keeps a press of the mouse from giving a button the focus, with which it would take Space and Enter from the game. */
export const keepFocus = (press: MouseEvent) => press.preventDefault();

interface GameViewProps extends HTMLAttributes<HTMLDivElement> {
  display: Display;
  /** A press on the playfield is a click in the game. */
  isAimed?: boolean;
  /** The end of the status bar. */
  buttons: ComponentChildren;
  /** A line under the playfield, which shows while it has words. */
  banner: ComponentChildren;
}

/** What play and the replay viewer have in common. The style sheet places the children around the playfield. */
export function GameView({ display, isAimed, buttons, banner, children, ...attributes }: GameViewProps) {
  const { game, field, captionedLevel, cameraView, toggleCamera } = display;
  const { title } = game.definition;
  const fieldClass = classes("playfield", isAimed && "aimed");
  return (
    <div {...attributes} class={classes("player-view", attributes.class)}>
      <h1 class="visually-hidden">{title}</h1>
      <StatusBar display={display}>{buttons}</StatusBar>
      <div ref={field} class={fieldClass} role="application" aria-label={title} tabIndex={-1} />
      <div class="news">
        <div class="level-caption" hidden={!captionedLevel.value}>
          {captionedLevel.value && <LevelName game={game} level={captionedLevel.value} />}
        </div>
        <p class="banner row" role="status">
          {banner}
        </p>
      </div>
      <Button
        class="camera-button"
        icon="frame"
        label="Whole level"
        hidden={!cameraView.value}
        aria-pressed={cameraView.value === "whole"}
        onMouseDown={keepFocus}
        onPress={toggleCamera}
      />
      {children}
    </div>
  );
}
