import { expert, hasExpert, partner } from "./expert.ts";
import { humanLike } from "./human.ts";
import { idle, random } from "./simple-bots.ts";

export type { Bot, BotFactory } from "./bot.ts";
export { createEnvironment, type Environment } from "./environment/environment.ts";
export type { EnvironmentOptions, ResetOptions } from "./environment/options.ts";
export type { EnvironmentSnapshot, EpisodeInfo, StepResult } from "./environment/results.ts";
export type { ActionSpace, ObservationSpace } from "./environment/spaces.ts";
export {
  canGenerate,
  GENERATOR_VERSION,
  type GeneratedLevel,
  type GenerateOptions,
  generateLevel,
  MAX_DIFFICULTY,
} from "./generator/generate.ts";
export type { Beatable, Impossible, Proof, ProveOptions, Unknown } from "./proof.ts";
export { canProve, findLuck, prove } from "./prove.ts";
export { BOTS_VERSION } from "./version.ts";
export { expert, hasExpert, humanLike, idle, partner, random };

/** The bots that come with the package, by name. */
export const bots = { idle, random, expert, human: /* @__PURE__ */ humanLike(expert), partner } as const;
