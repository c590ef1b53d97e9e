import {
  createGame,
  createRandom,
  describeValue,
  type Game,
  type GameDefinition,
  resolveRules,
} from "@tick-arcade/core";
import type { Size } from "../drafting/designer.ts";
import { designerOf, GENERATOR_VERSION, generateLevel } from "../generator/generate.ts";
import type { Settings } from "./options.ts";

/** The levels that an environment's episodes begin at, each known by a number. */
export interface LevelSource {
  /** The level of an episode for which none is chosen. */
  levelFor(seed: number): number;
  /** A new game that begins at a level. Throws a `RangeError` if there is no such level. */
  open(level: number): Game;
  /** The sizes that the observation must hold, given any one of the games. */
  sizes(game: Game): Size[];
}

/** Making a level takes far longer than an episode, so this many of a game are kept, at about a kilobyte each. */
const KEPT_LEVELS = 20_000;
/** The texts of each game's generated levels, by all that decides them. Every environment shares them. */
const keptLevels = new WeakMap<GameDefinition, Map<string, string>>();

export function levelSource(definition: GameDefinition, settings: Settings): LevelSource {
  const { game, levelSeeds, difficulties, generator } = settings;
  if (!levelSeeds) {
    return {
      levelFor: () => game.startLevel ?? 1,
      open: (startLevel) => createGame(definition, { ...game, startLevel }),
      sizes: ({ options }) => options.levels.map((level) => definition.measure(level)),
    };
  }
  const [first, last] = levelSeeds;
  const { largest } = designerOf(definition);
  return {
    // Not the episode's own seed, whose first draw goes to the sticky actions.
    levelFor: (seed) => first + createRandom(~seed)(last - first + 1),
    open(seed) {
      if (!Number.isInteger(seed) || seed < first || seed > last) {
        throw new RangeError(
          `the level must be one of levelSeeds, from ${first} to ${last}, not ${describeValue(seed)}`,
        );
      }
      const text = generatedText(definition, generator, seed, inTurn(difficulties, seed));
      return createGame(definition, { ...game, levels: [definition.parseLevel(text)] });
    },
    sizes: () => [largest],
  };
}

/** Seed 1 gets the first of a range, seed 2 the next, and so on round. */
function inTurn([first, last]: readonly [number, number], seed: number): number {
  const count = last - first + 1;
  return first + ((((seed - 1) % count) + count) % count);
}

function generatedText(
  definition: GameDefinition,
  options: Settings["generator"],
  seed: number,
  difficulty: number,
): string {
  const { generatorVersion = GENERATOR_VERSION } = options;
  const { rulesVersion = definition.rulesVersion } = options;
  const rules = resolveRules(definition, options.rules, rulesVersion);
  const key = JSON.stringify([seed, difficulty, generatorVersion, rulesVersion, Object.values(rules)]);
  const texts = keptLevels.get(definition) ?? new Map<string, string>();
  keptLevels.set(definition, texts);
  const text = texts.get(key) ?? generateLevel(definition, { ...options, seed, difficulty }).level.text;
  texts.set(key, text);
  const [oldest] = texts.keys();
  if (texts.size > KEPT_LEVELS) texts.delete(oldest);
  return text;
}
