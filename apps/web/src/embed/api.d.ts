// The public types of embed.js. They name no other package, so they fit whichever copy of the core a page uses.
import type { Art, Look, Sound } from "./look.d.ts";

export type { Art, Burst, Layer, Look, Reaction, Section, Sound, Theme, Tune } from "./look.d.ts";

/** The part of a running game that every game has. It is a whole `Game` of `@tick-arcade/core`. */
export interface RunningGame {
  readonly phase: "playing" | "life-lost" | "time-up" | "level-complete" | "game-over" | "won";
  readonly tick: number;
  readonly level: number;
  readonly lives: number;
  readonly score: number;
  /** Sixteen hex digits, equal for equal states. */
  hash(): string;
  /** The live entities, the players first. */
  entities(): { kind: string; x: number; y: number; width: number; height: number }[];
}

/** A game as `defineGame` or `extendGame` makes it. */
export interface OwnGame<Game extends RunningGame = RunningGame> {
  readonly name: string;
  create(): Game;
}

/** The pictures and sounds of a game or a mod. */
export interface OwnLook {
  /** By kind, tile name or `power:name`. After a kind may come `:state`, `:variant`, `:power` and `:player2`. */
  readonly art?: Readonly<Record<string, Art>>;
  /** By event type, or `type:kind`. */
  readonly sounds?: Readonly<Record<string, Sound>>;
  readonly look?: Look;
}

/** What to show. Give `game`, `replay` or both. */
export interface ArcadeOptions<Game extends RunningGame = RunningGame> extends OwnLook {
  /** The name of a shipped game, a game of your own, or a module whose default export is one. */
  readonly game?: string | OwnGame<Game> | (OwnLook & { readonly default: OwnGame<Game> });
  /** The address of a level file, or the number of the level to start at. */
  readonly level?: string | URL | number;
  /** Levels to play in turn: their text, or what `parseLevel` gave. */
  readonly levels?: readonly (string | { readonly text: string })[];
  /** The address of a replay file, or a replay as the core gives it. */
  readonly replay?: string | URL | { readonly game: string };
  /** By default each run has a fresh one. */
  readonly seed?: number;
  readonly rules?: Readonly<Record<string, string | number>>;
  readonly rulesVersion?: number;
  /** 1 or 2. People can also change it on the cover, before play starts. */
  readonly players?: number;
  /** What works the second player, which makes it a run for two. By default it is the keyboard's right half. */
  readonly partner?: "keyboard" | "gamepad" | "bot";
  /** Starts as soon as half of it is in view, without waiting for a click. */
  readonly autoplay?: boolean;
  readonly muted?: boolean;
  /** Removes the player when it aborts. */
  readonly signal?: AbortSignal;
}

/** A player in a page. */
export interface Arcade<Game extends RunningGame = RunningGame> {
  /** The game on show. Play again makes a new one. */
  readonly game: Game;
  readonly paused: boolean;
  muted: boolean;
  play(): void;
  pause(): void;
  /** Removes the player and frees all that it holds. */
  destroy(): void;
}

/** Puts a player at the end of an element. On a failure it shows the cause there, and rejects with it. */
export function mountArcade<Game extends RunningGame = RunningGame>(
  element: Element,
  options: ArcadeOptions<Game>,
): Promise<Arcade<Game>>;

/**
 * `<tick-arcade>`. It sends `ready` once it has a game, `end` when a run is over, `volumechange` and `error`.
 * Each attribute is a property too. Setting any but `muted` and `autoplay` to a new value starts afresh.
 */
export interface TickArcadeElement extends HTMLElement {
  /** The running game, once there is one. */
  get game(): RunningGame | undefined;
  /** Chooses the game, as the attribute does. It may be one of your own. */
  set game(game: ArcadeOptions["game"]);
  level: ArcadeOptions["level"];
  replay: ArcadeOptions["replay"];
  seed: ArcadeOptions["seed"];
  rules: ArcadeOptions["rules"];
  rulesVersion: ArcadeOptions["rulesVersion"];
  players: ArcadeOptions["players"];
  partner: ArcadeOptions["partner"];
  autoplay: boolean;
  muted: boolean;
  readonly paused: boolean;
  play(): void;
  pause(): void;
  /** Starts afresh, as after an error. */
  load(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "tick-arcade": TickArcadeElement;
  }
}
