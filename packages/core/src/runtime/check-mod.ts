import { refuseTwins } from "../engine/layout.ts";
import { checkRow } from "../engine/prefab.ts";
import { refuseUnknown } from "../engine/unknown-names.ts";
import { quote } from "../levels/problems.ts";
import type { GameDefinition } from "./definition.ts";
import type { Mod } from "./mod.ts";
import { requireSameCore } from "./same-core.ts";

const MOD_LISTS = ["kinds", "systems", "counters", "powers", "events", "levels"] as const;
const MOD_FIELDS = ["name", "title", ...MOD_LISTS, "rules", "components", "manual", "spare", "maxPlayers"];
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
  for (const row of mod.kinds ?? []) checkRow(row);
  for (const system of mod.systems ?? []) refuseUnknown("a mod's system has no", system, SYSTEM_FIELDS);
}
