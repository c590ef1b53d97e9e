// What `arcade compare --html` writes into its page.
import type { EntityView, Game, GameDefinition, GameEvent, Status } from "@tick-arcade/core";
import type { Media } from "../stage/outside/media.ts";

/** A game and its author's art and look. Of the definition, only the data that drawing reads is there. */
export interface Outline extends Pick<Media, "art" | "look"> {
  readonly definition: GameDefinition;
}

/** What changed from one step to the next. The first step of a film changes everything. */
export interface FilmStep {
  readonly tick: number;
  /** Those that the player holds. */
  readonly powers: readonly string[];
  readonly status?: Partial<Status>;
  /** By id: the fields that changed, or null for an entity that has gone. */
  readonly entities?: Readonly<Record<number, Partial<EntityView> | null>>;
  /** By index, bottom row first: the new code. */
  readonly tiles?: Readonly<Record<number, number>>;
  readonly events?: readonly GameEvent[];
}

/** A try as it looked, step by step. It plays without the game, so a report holds no game's or mod's code. */
export interface Film {
  /** Added to the level's number, which chooses its theme. */
  readonly levelsBefore: number;
  readonly rules: Game["options"]["rules"];
  readonly view: { readonly width: number; readonly height: number };
  readonly tiles: {
    readonly size: number;
    readonly columns: number;
    readonly rows: number;
    readonly names: readonly string[];
  };
  readonly steps: readonly FilmStep[];
}

/** Reads gzipped JSON in base64. */
export function unpack<T>(base64 = ""): Promise<T> {
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
