import type { GameDefinition } from "@tick-arcade/core";
import type { Look } from "../graphics/look.ts";
import { orchardLook } from "./orchard/index.ts";
import { pacmenLook } from "./pacmen/index.ts";
import { peachLook } from "./peach/index.ts";
import { plainLook, withPlainKinds } from "./plain.ts";
import { starsLook } from "./stars/index.ts";

const looks: Readonly<Record<string, Look>> = {
  orchard: orchardLook,
  peach: peachLook,
  pacmen: pacmenLook,
  stars: starsLook,
};

/** A shipped game's look, also for a mod of it, or a plain one for a game from outside. */
export function lookOf(definition: GameDefinition): Look {
  const shipped = looks[definition.stock?.().name ?? ""];
  return shipped ? withPlainKinds(shipped, definition) : plainLook(definition);
}
