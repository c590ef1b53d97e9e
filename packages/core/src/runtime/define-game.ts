import type { Level } from "../engine/blueprint.ts";
import type { RuleTable } from "../engine/rule.ts";
import { type Files, folderOf, type LevelFolder, parseAll } from "../levels/folder.ts";
import { fileProblem, inFile, LevelError, type Problem } from "../levels/problems.ts";
import type { FileData } from "../levels/text.ts";
import { type GameDefinition, type GameOptions, SHARED_EVENTS, type SharedEvent } from "./definition.ts";
import { Game } from "./game.ts";

type Needed =
  "name" | "ticksPerSecond" | "buttons" | "tiles" | "prefabs" | "systems" | "measure" | "buildLevel";
type Derived = "create" | "campaign" | "readCampaign" | "parseLevel";

/** What `defineGame` takes: a definition, less what has a default or follows from the rest. */
export type GameSpec<
  L extends Level,
  Rules extends RuleTable,
  Own extends object,
  Event extends string,
> = Pick<GameDefinition<NoInfer<L>, Rules, Own, Event>, Needed> &
  Partial<Omit<GameDefinition<NoInfer<L>, Rules, Own, Event>, Needed | Derived>> & {
    /** Reads one level, or throws a `LevelError`. */
    parseLevel(data: FileData): L;
    /** The shipped campaign's files. */
    readonly shipped: Files;
    /** What is wrong with valid levels taken as one campaign. */
    checkCampaign?(levels: readonly NoInfer<L>[], names: readonly string[], folder: LevelFolder): Problem[];
  };

/** Makes a game that `createGame`, replays and the command line can run. */
export function defineGame<
  L extends Level,
  Rules extends RuleTable = Record<never, never>,
  Own extends object = object,
  const Event extends string = string,
>(spec: GameSpec<L, Rules, Own, Event>): GameDefinition<L, Rules, Own, Event | SharedEvent> {
  const { shipped, checkCampaign, ...given } = spec;
  let campaign: readonly L[] | undefined;
  const definition: GameDefinition<L, Rules, Own, Event | SharedEvent> = {
    title: spec.name,
    rulesVersion: 1,
    subPixels: 1,
    lives: 3,
    pointer: false,
    format: undefined,
    counters: [],
    powers: [],
    rules: {} as Rules,
    status: () => ({}) as Own,
    listCampaign: textFilesInOrder,
    writeCampaign: numberedFiles,
    ...given,
    events: [...SHARED_EVENTS, ...(spec.events ?? [])],
    parseLevel: (data, file) =>
      inFile(typeof file === "string" ? file : undefined, () => spec.parseLevel(data)),
    readCampaign(folder, playlist) {
      const names = definition.listCampaign(folder, playlist);
      const levels = parseAll(folder, names, spec.parseLevel);
      const problems = checkCampaign?.(levels, names, folder) ?? [];
      if (problems.length > 0) throw new LevelError(problems);
      return levels;
    },
    campaign() {
      campaign ??= Object.freeze(definition.readCampaign(folderOf(shipped)));
      return campaign;
    },
    create(options) {
      return new Game(this, options);
    },
  };
  return definition;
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
  return definition.create(options);
}

/** A folder's own `.txt` files, with `level2` before `level10`. */
export function textFilesInOrder({ names }: LevelFolder): string[] {
  const key = (name: string) => name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  const files = names.filter((name) => /^[^./][^/]*\.txt$/i.test(name));
  if (files.length === 0) throw new LevelError([fileProblem("the folder has no .txt level files")]);
  return files.sort((a, b) => (key(a) < key(b) ? -1 : 1));
}

/** The name of level `number` in a folder of numbered files. */
export function numberedName(number: number): string {
  return `level${String(number).padStart(2, "0")}.txt`;
}

function numberedFiles(texts: readonly string[]): Files<string> {
  return Object.fromEntries(texts.map((text, index) => [numberedName(index + 1), text]));
}
