import type { GameDefinition, Level, Recorder } from "@tick-arcade/core";
import type { Look } from "../looks/look.ts";
import type { TerminalEvent } from "../terminal/events.ts";
import type { Screen } from "../terminal/screen.ts";

/** What fills the terminal at one time. */
export interface Scene {
  handle(event: TerminalEvent): void;
  /** Lets real time pass, and tells whether there is anything new to draw. */
  update?(elapsedMs: number): boolean;
  draw(screen: Screen): void;
}

/** A game as the menu offers it. */
export interface Cabinet {
  readonly definition: GameDefinition;
  readonly look: Look;
  readonly levels?: readonly Level[] | undefined;
}

/** What a scene may ask of the program around it. */
export interface Host {
  /** Whether the terminal tells when keys are let go. */
  readonly reportsReleases: boolean;
  show(scene: Scene): void;
  quit(): void;
}

/** The ways from one scene to another. */
export interface Lobby {
  readonly host: Host;
  /** The player's name, which stays from one game to the next. */
  name: string;
  showMenu(from?: Cabinet): void;
  /** Goes to a game's first scene. */
  enter(cabinet: Cabinet): void;
  /** Starts a run at once. */
  play(cabinet: Cabinet): void;
}

/** Makes the recorder of a new run. */
export type StartRun = (cabinet: Cabinet) => Recorder;
