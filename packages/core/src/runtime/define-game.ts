import type { Level, System } from "../engine/blueprint.ts";
import { quote } from "../engine/quote.ts";
import type { Rule, RuleTable } from "../engine/rule.ts";
import { refuseUnknown } from "../engine/unknown-names.ts";
import { CORE_VERSION } from "../engine/version.ts";
import { folderOf, parseAll } from "../levels/folder.ts";
import { inFile, LevelError } from "../levels/problems.ts";
import type { FileData } from "../levels/text.ts";
import { type GameDefinition, type GameOptions, SHARED_EVENTS, type SharedEvent } from "./definition.ts";
import { Game } from "./game.ts";
import type { GridParts } from "./grid-parts.ts";
import { numberedFiles, textFilesInOrder } from "./level-files.ts";
import { withLives } from "./rules.ts";
import { requireSameCore } from "./same-core.ts";

const NEEDED = [
  "name",
  "ticksPerSecond",
  "buttons",
  "tiles",
  "prefabs",
  "shipped",
  "measure",
  "buildLevel",
] as const;

type Needed = (typeof NEEDED)[number];
type Derived =
  "coreVersion" | "create" | "campaign" | "readCampaign" | "parseLevel" | "systems" | "components";
type Components = GameDefinition["components"];

/** What `defineGame` takes: a definition, less what has a default or follows from the rest. */
export type GameSpec<
  L extends Level,
  Rules extends RuleTable,
  Own extends object,
  Event extends string,
  Parts extends Components = Components,
> = Pick<GameDefinition<NoInfer<L>, Rules, Own, Event>, Needed> &
  Partial<Omit<GameDefinition<NoInfer<L>, Rules, Own, Event>, Needed | Derived>> & {
    /** Reads one level, or throws a `LevelError`. */
    parseLevel(data: FileData): L;
    /** One playing tick, in order. Give them by name, and mods can place theirs by those names. */
    readonly systems: readonly System<NoInfer<L>>[] | Readonly<Record<string, System<NoInfer<L>>>>;
    readonly components?: Parts;
  };

/** Every field of a definition, since `defineGame` takes a spread of a whole one. */
// biome-ignore format: a table of names
const FIELDS = Object.keys({
  name: 0, title: 0, coreVersion: 0, rulesVersion: 0, olderRules: 0, mods: 0, maxPlayers: 0, endless: 0,
  ticksPerSecond: 0, subPixels: 0, buttons: 0, pointer: 0, rules: 0, ruleNames: 0, lives: 0, systems: 0, systemKeys: 0,
  tiles: 0, prefabs: 0, usualParts: 0, components: 0, counters: 0, powers: 0, events: 0, spare: 0, stock: 0,
  status: 0, manual: 0, afterDeath: 0, playsThroughDeath: 0, fixedWalls: 0, create: 0,
  format: 0, gridFor: 0, parseLevel: 0, measure: 0, buildLevel: 0, planOf: 0, recognise: 0, readPlaylist: 0,
  shipped: 0, campaign: 0, listCampaign: 0, checkCampaign: 0, readCampaign: 0, writeCampaign: 0,
} satisfies Record<keyof GameDefinition, 0>);

/** Makes a game that `createGame`, replays and the command line can run. It takes a spread of another. */
export function defineGame<
  L extends Level,
  Rules extends RuleTable = Record<never, never>,
  Own extends object = object,
  const Event extends string = string,
  Parts extends Components = Components,
>(
  given: GameSpec<L, Rules, Own, Event, Parts>,
): GameDefinition<L, Rules & { lives: Rule<number> }, Own, Event | SharedEvent> & { components: Parts } {
  if ("create" in given) requireSameCore(given);
  refuseUnknown("a game has no", given, FIELDS);
  const missing = NEEDED.find((field) => given[field] === undefined);
  if (missing) throw new TypeError(`a game needs ${missing}`);
  const spec = { ...given, ...gridForNewChars<L>(given) };
  const { lives = 3, maxPlayers = 1, fixedWalls = false, systems } = spec;
  const keys = Array.isArray(systems) ? [] : Object.entries(systems);
  const ruleEntries = Object.entries<Rule>(spec.rules ?? {});
  let campaign: readonly L[] | undefined;
  const definition: GameDefinition<L, Rules & { lives: Rule<number> }, Own, Event | SharedEvent> & {
    components: Parts;
  } = {
    title: spec.name,
    rulesVersion: 1,
    olderRules: {},
    mods: [],
    subPixels: 1,
    pointer: false,
    endless: false,
    format: undefined,
    components: {} as Parts,
    counters: [],
    powers: [],
    spare: 0,
    status: () => ({}) as Own,
    listCampaign: textFilesInOrder,
    writeCampaign: numberedFiles,
    ...spec,
    coreVersion: CORE_VERSION,
    lives,
    rules: withLives(spec.rules ?? {}, lives) as Rules & { lives: Rule<number> },
    ruleNames: new Map([
      ...(spec.ruleNames ?? []),
      ...ruleEntries.map(([name, rule]) => [rule, name] as const),
    ]),
    systems: Object.values(systems),
    systemKeys: new Map([...(spec.systemKeys ?? []), ...keys.map(([key, system]) => [system, key] as const)]),
    events: [...new Set([...SHARED_EVENTS, ...(spec.events ?? [])])],
    parseLevel: (data, file) =>
      inFile(typeof file === "string" ? file : undefined, () => spec.parseLevel(data)),
    readCampaign(folder, playlist) {
      const names = definition.listCampaign(folder, playlist);
      const levels = parseAll(folder, names, spec.parseLevel);
      const problems = spec.checkCampaign?.(levels, names, folder) ?? [];
      if (problems.length > 0) throw new LevelError(problems);
      return levels;
    },
    campaign() {
      campaign ??= Object.freeze(definition.readCampaign(folderOf(spec.shipped)));
      return campaign;
    },
    create(options) {
      return new Game(this, options);
    },
  };
  return Object.defineProperties(definition, {
    maxPlayers: { value: maxPlayers, enumerable: false },
    fixedWalls: { value: fixedWalls, enumerable: false },
  });
}

/** A new format and level builder, if some kind or tile has a level character that the game's format lacks. */
function gridForNewChars<L extends Level>(
  game: Pick<GameDefinition<L>, "name" | "prefabs" | "tiles" | "gridFor"> &
    Partial<Pick<GameDefinition, "format">>,
): GridParts<L> | undefined {
  const { name, prefabs, tiles, gridFor } = game;
  const legend = game.format?.legend ?? [];
  const kind = prefabs.find(
    ({ name, char }) => char !== undefined && !legend.some((row) => row.kind === name),
  );
  const tile = tiles.names.find(
    (name, code) => tiles.rows[code].char !== undefined && !legend.some((row) => row.tile === name),
  );
  if (!kind && !tile) return undefined;
  if (gridFor) return gridFor(prefabs, tiles);
  const stranger = kind ? `the kind ${quote(kind.name)}` : `the tile ${quote(`${tile}`)}`;
  throw new RangeError(`${stranger} has a char, but the levels of ${name} are not grids`);
}

/** Starts a run of a game. Throws a `RangeError` for an option that it cannot take. */
export function createGame<
  L extends Level,
  Rules extends RuleTable,
  Own extends object,
  Event extends string,
>(
  definition: GameDefinition<L, Rules, Own, Event>,
  options?: GameOptions<NoInfer<L>, NoInfer<Rules>>,
): Game<L, Own, Event> {
  if (typeof definition?.create !== "function") {
    throw new TypeError("createGame needs a game's definition, such as peach, and not its name or options");
  }
  requireSameCore(definition);
  return definition.create(options);
}
