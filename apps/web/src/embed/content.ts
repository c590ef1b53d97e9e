import type { Game } from "@tick-arcade/core";
import type { ComponentChildren } from "preact";

/** What a frame shows: a game to play, or a replay. */
export interface Content {
  view: ComponentChildren;
  game: Game;
  show(whileShown: AbortSignal): void;
  run(whileInView: AbortSignal): void;
  listen(whileInUse: AbortSignal): void;
  play(): void;
  pause(): void;
  isPaused(): boolean;
}
