import { type GameDefinition, pacmen, peach, stars } from "@tick-arcade/core";
import type { Look } from "./look.ts";
import { pacmenLook } from "./pacmen.ts";
import { peachLook } from "./peach.ts";
import { plainLook } from "./plain.ts";
import { starsLook } from "./stars.ts";

const looks = new Map<GameDefinition, Look>([
  [peach, peachLook],
  [pacmen, pacmenLook],
  [stars, starsLook],
]);

/** A shipped game's look, or a plain one for a game from outside. */
export function lookOf(definition: GameDefinition): Look {
  return looks.get(definition) ?? plainLook(definition);
}
