export type { Bot, BotFactory } from "./bot.ts";
export type { Beatable, Impossible, Proof, ProveOptions, Unknown } from "./proof.ts";
export { idle, random } from "./simple-bots.ts";
