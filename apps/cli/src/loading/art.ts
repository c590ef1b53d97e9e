import { readFileSync } from "node:fs";
import type { Game, GameDefinition, Replay } from "@tick-arcade/core";
import { complain, messageOf } from "../common/errors.ts";
import { importModule, isModulePath } from "./module.ts";

/** A module's art and look, as data that needs no file. */
export interface Media {
  readonly art: Record<string, unknown>;
  readonly look: Record<string, unknown>;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** Pictures of one size, of any games with one definition. */
export interface Painter extends Size {
  /** Writes three bytes a pixel, top row first. They follow from the game's state alone. */
  draw(game: Game, into: Uint8Array, offset?: number): void;
}

/** A part of a replay, in steps. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A moment's work on a film: the file's next bytes, if there are any, and how many frames are done. */
export interface FilmPiece {
  readonly bytes?: Uint8Array;
  readonly done: number;
  readonly frames: number;
}

/** The exports of the web app's `headless.ts`, which is built beside this bundle. */
interface SiteArt {
  legendSheet(definition: GameDefinition, media: Media, side: number, across: number): Promise<Uint8Array>;
  /** Without a size, a pixel of the art is a pixel of the picture. Throws a `RangeError` for a bad size. */
  painterOf(definition: GameDefinition, media: Media, size?: Size): Promise<Painter>;
  filmOf(definition: GameDefinition, media: Media, replay: Replay, span: Span): Promise<Iterable<FilmPiece>>;
}

/** The site's art and drawing. */
export function loadArt(): Promise<SiteArt> {
  return import(/* @vite-ignore */ new URL("headless.js", import.meta.url).href);
}

/** Some art or a look, with each PNG inside it. Pictures are silent, so the music stays out. */
function embedded(value: unknown, key = ""): unknown {
  if (key === "music") return undefined;
  const isFile = typeof value === "string" && (key === "image" || /\.png$/i.test(value));
  if (value instanceof URL || isFile) {
    if (`${value}`.startsWith("data:")) return `${value}`;
    const bytes = readFileSync(`${value}`.startsWith("file:") ? new URL(value) : value);
    return `data:image/png;base64,${bytes.toString("base64")}`;
  }
  if (Array.isArray(value)) return value.map((each) => embedded(each));
  if (typeof value !== "object" || !value) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, embedded(each, name)]));
}

/** The entries of a table whose files can be read. */
function embeddedEntries(table: unknown, loss: (name: string) => string): Record<string, unknown> {
  const entries = Object.entries(Object(table)).flatMap(([name, entry]) => {
    try {
      return [[name, embedded(entry, name)]];
    } catch (error) {
      complain(`${loss(name)}: ${messageOf(error)}`);
      return [];
    }
  });
  return Object.fromEntries(entries);
}

/** What a game's module gives it to be seen by; nothing for a shipped game. `drawer` is named in a warning. */
export async function mediaOf(nameOrPath: string, drawer: string): Promise<Media> {
  const { art, look } = isModulePath(nameOrPath)
    ? await importModule(nameOrPath, "game")
    : { art: {}, look: {} };
  return {
    art: embeddedEntries(art, (name) => `${drawer} draws "${name}" without its art`),
    look: embeddedEntries(look, (name) => `${drawer} draws the game without its look's "${name}"`),
  };
}
