import type { Audio } from "../audio/index.ts";
import type { Stage } from "../stage/stage.ts";

/** As much of a sound system as a player uses. */
export type PlayerAudio = Pick<Audio, "playEvents" | "playMusic" | "suspend" | "resume">;

/** What a player needs of the page that it lives in: the site, or someone else's page. */
export interface Host {
  /** Holds the player and its dialogs. On the site it is the body. */
  area: HTMLElement;
  stage: Stage;
  audio: PlayerAudio;
  /** Whether motion is to be kept low. It reads signals, and so can be followed. */
  reducesMotion(): boolean;
  /** Says something to screen readers alone. */
  announce(text: string): void;
  /** Shows a notice that needs no answer. */
  warn(text: string): void;
  /** Hears of a game that has thrown, which is then moved on no further. */
  fail(error: unknown): void;
}
