import { Actor } from "../components/actor.ts";
import { refuseTwins } from "../engine/layout.ts";
import { checkRow, partOf } from "../engine/prefab.ts";
import { quote } from "../engine/quote.ts";
import { TileFlag } from "../engine/tile-set.ts";
import { refuseUnknown } from "../engine/unknown-names.ts";
import type { GameDefinition } from "./definition.ts";
import type { Mod } from "./mod.ts";
import { requireSameCore } from "./same-core.ts";

const MOD_LISTS = ["kinds", "systems", "counters", "powers", "events", "levels"] as const;
const MOD_FIELDS = [
  "name",
  "title",
  ...MOD_LISTS,
  "tiles",
  "rules",
  "components",
  "manual",
  "spare",
  "maxPlayers",
  "fixedWalls",
];
const SYSTEM_FIELDS = ["name", "run", "before", "after", "replace"];

/** Refuses the slips that types would catch, since most mods are plain JavaScript. */
export function checkMod(game: GameDefinition, mod: Mod): void {
  if (typeof game?.create !== "function" || typeof mod?.name !== "string" || mod.name === "") {
    throw new TypeError('extendGame needs a game and a mod with a name: extendGame(peach, { name: "mine" })');
  }
  requireSameCore(game);
  refuseUnknown("a mod has no", mod, MOD_FIELDS);
  const single = MOD_LISTS.find((field) => !Array.isArray(mod[field] ?? []));
  if (single) throw new TypeError(`a mod's ${single} must be a list`);
  for (const [name, rule] of Object.entries(mod.rules ?? {})) {
    if (rule?.default !== undefined) continue;
    throw new TypeError(
      `a mod's rule ${quote(name)} must come from defineRule; to set a rule, give it to createGame or to --rule`,
    );
  }
  refuseTwins("mods", [...game.mods, mod.name]);
  refuseTwins("rules", [...Object.keys(game.rules), ...Object.keys(mod.rules ?? {})]);
  checkTiles(game, mod);
  for (const row of mod.kinds ?? []) checkRow(row);
  for (const system of mod.systems ?? []) refuseUnknown("a mod's system has no", system, SYSTEM_FIELDS);
}

function checkTiles({ name, prefabs }: GameDefinition, { tiles = {} }: Mod): void {
  if (Array.isArray(tiles))
    throw new TypeError("a mod's tiles must be a table by name, as defineTiles takes");
  if (prefabs.some((prefab) => partOf(prefab, Actor))) return;
  for (const [tile, row] of Object.entries(tiles)) {
    if (!((typeof row === "number" ? row : (row?.flags ?? 0)) & TileFlag.OneWay)) continue;
    throw new RangeError(`the tile ${quote(tile)} is one-way, which needs actors, and ${name} has none`);
  }
}
