export type { Bot, BotFactory } from "./bot.ts";
export { createEnvironment, type Environment } from "./environment/environment.ts";
export type { EnvironmentOptions } from "./environment/options.ts";
export type { EnvironmentSnapshot, EpisodeInfo, StepResult } from "./environment/results.ts";
export type { ActionSpace, ObservationSpace } from "./environment/spaces.ts";
export type { Beatable, Impossible, Proof, ProveOptions, Unknown } from "./proof.ts";
export { idle, random } from "./simple-bots.ts";
