import { box } from "../components/body.ts";
import { Position } from "../components/position.ts";
import type { Level, System } from "../engine/blueprint.ts";
import { refuseTwins } from "../engine/layout.ts";
import { defineKind, type Kind, type Prefab, partOf } from "../engine/prefab.ts";
import { quote } from "../engine/quote.ts";
import type { RuleTable } from "../engine/rule.ts";
import { type TileSet, withTiles } from "../engine/tile-set.ts";
import { nearestName } from "../engine/unknown-names.ts";
import { hasEffects, touchTiles } from "../systems/tile-effects.ts";
import { checkMod } from "./check-mod.ts";
import { defineGame } from "./define-game.ts";
import type { GameDefinition } from "./definition.ts";
import { joinManualTexts } from "./manual-text.ts";
import type { Mod, ModSystem } from "./mod.ts";
import { systemNames } from "./system-names.ts";

/** A game with a mod added. The game given is not changed, and the result can be extended in turn. */
export function extendGame<
  L extends Level,
  Rules extends RuleTable,
  Own extends object,
  Added extends RuleTable = Record<never, never>,
>(
  game: GameDefinition<L, Rules, Own>,
  mod: Mod<NoInfer<L>, Added>,
): GameDefinition<L, Rules & Added, Own, string> {
  checkMod(game, mod);
  const tiles = mod.tiles ? withTiles(game.tiles, mod.tiles) : game.tiles;
  const hasNoCode = !mod.kinds && !mod.systems && !mod.tiles;
  const extended = defineGame({
    ...game,
    title: mod.title ?? game.title,
    mods: [...game.mods, mod.name],
    prefabs: [...game.prefabs, ...(mod.kinds ?? []).map((kind) => completed(game, kind))],
    tiles,
    rules: { ...game.rules, ...(mod.rules as Added) },
    systems: placeSystems(game, [...tileSystems(game, tiles, mod), ...(mod.systems ?? [])]),
    components: { ...game.components, ...mod.components },
    counters: [...game.counters, ...(mod.counters ?? [])],
    powers: [...game.powers, ...(mod.powers ?? [])],
    events: [...game.events, ...(mod.events ?? [])],
    manual: (rules, players) => joinManualTexts(game.manual?.(rules, players), mod.manual?.(rules, players)),
    shipped: mod.levels ? game.writeCampaign(mod.levels) : game.shipped,
    spare: game.spare + (mod.spare ?? 0),
    maxPlayers: Math.min(game.maxPlayers ?? 1, mod.maxPlayers ?? 1),
    fixedWalls: game.fixedWalls && (mod.fixedWalls ?? hasNoCode),
  });
  const prefabNames = extended.prefabs.map(({ name }) => name);
  refuseTwins("kinds", prefabNames);
  return extended;
}

/** A kind with the usual parts that it does not give itself. */
function completed({ tiles, usualParts }: GameDefinition, row: Kind | Prefab): Prefab {
  const kind = "kind" in row ? row : defineKind(row);
  const usual = [Position.with(), box(tiles.cellSize, tiles.cellSize)];
  const parts = [...kind.parts];
  for (const part of [...(usualParts?.(kind) ?? []), ...usual]) {
    if (!partOf({ parts }, part.component)) parts.push(part);
  }
  return { ...kind, parts };
}

/** The system that a mod's tiles need, if the game has done without it. */
function tileSystems<L extends Level>(game: GameDefinition<L>, tiles: TileSet, mod: Mod<L>): ModSystem<L>[] {
  const systems = [...game.systems, ...(mod.systems ?? []).map(({ run }) => run)];
  if (systems.includes(touchTiles) || !tiles.rows.slice(game.tiles.rows.length).some(hasEffects)) return [];
  const names = systemNames(game);
  return [{ name: "touchTiles", run: touchTiles, before: names.includes("lives") ? "lives" : names.at(-1) }];
}

function placeSystems<L extends Level>(
  game: GameDefinition<L>,
  added: readonly ModSystem<L>[],
): Record<string, System<L>> {
  const tick = systemNames(game).map((name, place): [string, System<L>] => [name, game.systems[place]]);
  for (const { name, before, after, replace, run } of added) {
    const names = tick.map(([other]) => other);
    const [anchor, ...more] = [before, after, replace].filter((given) => given !== undefined);
    const choices = `${game.name}'s systems are ${names.join(", ")}`;
    if (!/^\D/.test(name ?? "") || typeof run !== "function" || anchor === undefined || more.length > 0) {
      throw new TypeError(
        `a mod's system needs a name, run, and one of before, after or replace; ${choices}`,
      );
    }
    const place = names.indexOf(anchor);
    if (place < 0) {
      throw new RangeError(
        `no system ${quote(anchor)}; the nearest is ${nearestName(anchor, names)}; ${choices}`,
      );
    }
    tick.splice(after === undefined ? place : place + 1, replace === undefined ? 0 : 1, [name, run]);
    const placed = tick.map(([other]) => other);
    refuseTwins("systems", placed);
  }
  return Object.fromEntries(tick);
}
