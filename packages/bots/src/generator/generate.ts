import {
  describeValue,
  type GameDefinition,
  type Level,
  type Replay,
  type RuleValues,
  resolveRules,
} from "@tick-arcade/core";
import type { Designer } from "../drafting/designer.ts";
import { createDice } from "../drafting/dice.ts";
import { expectKnownOptions, expectSwitch } from "../known-options.ts";
import { prove } from "../prove.ts";
import { partFor, specialistOf } from "../specialists.ts";

/** The newest version of the generator. Within a version, the same options always give the same level. */
export const GENERATOR_VERSION = 1;
/** Difficulties run from 1 to this. */
export const MAX_DIFFICULTY = 5;
export const DEFAULT_DIFFICULTY = 3;

/** Which level to make. Every option may be left out. */
export interface GenerateOptions {
  /** Any safe integer; 1 by default. */
  readonly seed?: number | undefined;
  /** From 1 to 5; 3 by default. */
  readonly difficulty?: number | undefined;
  /** The rules that the level is drawn for and won under. */
  readonly rules?: Partial<RuleValues> | undefined;
  readonly rulesVersion?: number | undefined;
  /** The newest by default. Name it to get the same level from a later release. */
  readonly generatorVersion?: number | undefined;
  /** Whether it is to end a campaign: with Mario in Super Peach Sisters, and with a boss in Orchard Run. */
  readonly last?: boolean | undefined;
}

/** A level, and the proof that it can be won. */
export interface GeneratedLevel<L extends Level = Level> {
  readonly level: L;
  /** One player wins the level without losing a life. Verified from a fresh start. */
  readonly replay: Replay;
  /** Two words for its idea and its shape, such as "Starry Caves". */
  readonly title: string;
}

const OPTIONS = ["seed", "difficulty", "rules", "rulesVersion", "generatorVersion", "last"];

/** One way to draw a seed's level. */
interface Draft {
  /** Each throw of the dice, from 0, gives another level altogether. */
  readonly roll: number;
  /** The share of the usual enemies. */
  readonly enemies: number;
}

const USUAL: Draft = { roll: 0, enemies: 1 };
const OTHER_LEVELS = [1, 2].map((roll): Draft => ({ roll, enemies: 1 }));
const FEWER_ENEMIES = [0.6, 0.3, 0].map((enemies): Draft => ({ roll: 0, enemies }));
const LAST_RESORT: Draft = { roll: 1, enemies: 0 };
/**
 * What is drawn, in turn, while no win is found. Another level keeps the difficulty, but a mod may make the usual
 * enemies too many to get past in any. The order is part of version 1.
 */
const REDRAFTS = {
  shipped: [...OTHER_LEVELS, ...FEWER_ENEMIES, LAST_RESORT],
  mod: [...FEWER_ENEMIES, ...OTHER_LEVELS, LAST_RESORT],
};
/** The prover's effort on each seed of play, from 1. Enemies that start another way are often easier to pass. */
const EFFORTS = { first: [0.5, 0.5, 0.5, 0.5], last: [1, 1, 1, 2, 4, 8] };

/** Whether `generateLevel` makes levels for a game. */
export function canGenerate(definition: GameDefinition): boolean {
  return definition.format !== undefined && specialistOf(definition)?.designer !== undefined;
}

/** Throws a `RangeError` for a game without a generator. */
export function designerOf(definition: GameDefinition): Designer {
  return partFor(definition, "designer", "level generator");
}

/**
 * Makes a level from a seed and a difficulty, the same on every engine, with the replay that wins it. Throws a
 * `RangeError` for a game without a generator, an option that it cannot take, or rules that allow no level.
 */
export function generateLevel<L extends Level>(
  definition: GameDefinition<L>,
  options: GenerateOptions = {},
): GeneratedLevel<L> {
  const usual = drawLevel(definition, options);
  const { rulesVersion } = options;
  const ruling = { rules: resolveRules(definition, options.rules, rulesVersion), rulesVersion };
  const win = (drawn: typeof usual, efforts: readonly number[]) => {
    if (!drawn) return undefined;
    for (const [at, effort] of efforts.entries()) {
      const proof = prove(definition, drawn.level, { seed: at + 1, effort, checkpoints: true, ...ruling });
      if (proof.verdict === "beatable") return { ...drawn, replay: proof.replay };
    }
    return undefined;
  };
  const isModded = definition.stock?.() !== definition;
  let made = win(usual, isModded ? EFFORTS.first : [...EFFORTS.first, ...EFFORTS.last]);
  for (const draft of isModded ? REDRAFTS.mod : REDRAFTS.shipped)
    made ??= win(drawLevel(definition, options, draft), EFFORTS.first);
  if (made) return made;
  throw new RangeError(
    usual
      ? `no win was found for any level drawn from seed ${options.seed ?? 1}; try gentler rules`
      : `these rules leave room for no level of ${definition.title}`,
  );
}

/** The level on paper, before any proof. */
export function drawLevel<L extends Level>(
  definition: GameDefinition<L>,
  options: GenerateOptions,
  { roll, enemies } = USUAL,
) {
  const { design } = designerOf(definition);
  expectKnownOptions(options, OPTIONS, "{ seed: 7 }");
  const {
    seed = 1,
    difficulty = DEFAULT_DIFFICULTY,
    generatorVersion = GENERATOR_VERSION,
    last = false,
    rules,
    rulesVersion,
  } = options;
  expectSwitch("last", last);
  if (!Number.isSafeInteger(seed))
    throw new RangeError(`the seed must be a whole number, not ${describeValue(seed)}`);
  if (!Number.isInteger(difficulty) || difficulty < 1 || difficulty > MAX_DIFFICULTY) {
    throw new RangeError(
      `the difficulty must be a whole number from 1 to ${MAX_DIFFICULTY}, not ${describeValue(difficulty)}`,
    );
  }
  if (generatorVersion !== GENERATOR_VERSION) {
    throw new RangeError(
      `this release has version ${GENERATOR_VERSION} of the generator, and no version ${generatorVersion}`,
    );
  }
  const inForce = resolveRules(definition, rules, rulesVersion);
  const dice = createDice(seed, difficulty + roll * MAX_DIFFICULTY);
  const drawing = design({ dice, difficulty, rules: inForce, last, enemies });
  if (!drawing || !definition.format) return undefined;
  return { level: definition.parseLevel(definition.format.write(drawing)), title: drawing.title };
}
