import type { GameDefinition } from "@tick-arcade/core";
import { type Media, presentationFor } from "../../stage/outside/present.ts";
import type { Presentation } from "../../stage/presentation.ts";

/** What the server's entry module exports: the game, and beside it all that the author's module does. */
interface Entry extends Media {
  default: GameDefinition | undefined;
}

/** Loads the game that `arcade serve --game` offers. A mod is shown as the shipped game that it is made from. */
export async function loadOwnGame(address: string, shipped: readonly Presentation[]): Promise<Presentation> {
  const moduleUrl = new URL(address, location.href).href;
  const { default: definition, art, sounds, look }: Entry = await import(/* @vite-ignore */ moduleUrl);
  if (!definition) throw new Error("The module exports no game. Export what defineGame or extendGame gives.");
  const base = shipped.find((each) => each.definition.name === definition.stock?.().name);
  const own = await presentationFor(definition, { art, sounds, look }, base);
  // Two cards of the home page must not read alike.
  const isNamesake = definition.title === base?.definition.title;
  const tagline = isNamesake
    ? `Your own${definition.mods.length > 0 ? `, with ${definition.mods.join(" and ")}` : ""}.`
    : own.manual.tagline;
  return { ...own, manual: { ...own.manual, tagline }, moduleUrl };
}
