import type { Game, Manual, Recorder } from "@tick-arcade/core";
import type { Look } from "../graphics/look.ts";
import type { TerminalEvent } from "../terminal/events.ts";
import type { Screen } from "../terminal/screen.ts";

/** What fills the terminal at one time. */
export interface Scene {
  handle(event: TerminalEvent): void;
  /** Lets real time pass, and tells whether there is anything new to draw. */
  update?(elapsedMs: number): boolean;
  draw(screen: Screen): void;
  /** Told when updates stop, for a suspended command or a screen that is too small, and when they go on. */
  setHidden?(isHidden: boolean): void;
}

/** A game as the menu offers it. */
export interface GameChoice {
  /** An unplayed run, which has the rules and the players that every run will have. */
  readonly sample: Game;
  readonly manual: Manual;
  readonly look: Look;
  startRun(): Recorder;
}

/** What a scene may ask of the program around it. */
export interface Host {
  /** Whether the terminal tells when keys are let go. */
  readonly reportsReleases: boolean;
  show(scene: Scene): void;
  quit(): void;
}

/** The ways from one scene to another. */
export interface Navigation {
  readonly host: Host;
  /** The player's name, which stays from one game to the next. */
  name: string;
  showMenu(from?: GameChoice): void;
  /** Goes to a game's first scene. */
  enter(choice: GameChoice): void;
  /** Starts a run at once. */
  play(choice: GameChoice): void;
}
