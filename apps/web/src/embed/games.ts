import type { GameDefinition } from "@tick-arcade/core";
import type { GameModule } from "../stage/outside/present.ts";
import type { Presentation } from "../stage/presentation.ts";
import { lazyModule } from "../ui/lazy-module.ts";
import type { ArcadeOptions } from "./api.d.ts";

const ENTRIES = import.meta.glob<GameModule>("../games/*/index.ts");

/** The shipped games by the names of their folders. Each is fetched only when it is shown. */
const SHIPPED = new Map(
  Object.entries(ENTRIES).map(([path, load]) => [path.split("/")[2], lazyModule(load)]),
);
const loadOutsider = lazyModule(() => import("../stage/outside/present.ts"));

async function loadShipped(name: string): Promise<Presentation | undefined> {
  const module = await SHIPPED.get(name)?.();
  // A game that comes as a presentation needs no reader fetched.
  if (!module || "look" in module.default) return module?.default as Presentation | undefined;
  return (await loadOutsider()).presentShipped(module);
}

/** How to show the game that the options give: a shipped one by its name, a mod of one, or another. */
export async function loadGame(game: ArcadeOptions["game"], options: ArcadeOptions): Promise<Presentation> {
  const names = [...SHIPPED.keys()].join(", ");
  if (!game) throw new Error(`Name a game (${names}), or give a replay.`);
  const module = typeof game === "object" && "default" in game ? game : undefined;
  const { art = module?.art, sounds = module?.sounds, look = module?.look } = options;
  const own = (module?.default ?? game) as GameDefinition | string;
  if (typeof own !== "string" && typeof own.create !== "function")
    throw new Error("game: expected a name, or what defineGame or extendGame gives.");
  const shipped = await loadShipped(typeof own === "string" ? own : own.name);
  const definition = typeof own === "string" ? shipped?.definition : own;
  if (!definition) throw new Error(`There is no game called "${own}". The games are ${names}.`);
  if (shipped?.definition === definition && !art && !sounds && !look) return shipped;
  const { presentationFor } = await loadOutsider();
  return presentationFor(definition, { art, sounds, look }, shipped);
}
