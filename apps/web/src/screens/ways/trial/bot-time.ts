import { type BotFactory, bots, prove } from "@tick-arcade/bots";
import { type Game, type GameDefinition, optionsOfReplay, type Run, startRun } from "@tick-arcade/core";

/** A bot that has not won after this much play is stuck. */
const GIVE_UP_SECONDS = 300;

function timeOf(makeBot: BotFactory, game: Game, limit: number): number {
  const bot = makeBot(game);
  while (game.phase === "playing" && game.tick < limit) game.step(bot.act(game));
  return game.phase === "won" ? game.tick : Number.POSITIVE_INFINITY;
}

/** The ticks of the fastest win by the prover, the expert or the human-like bot. None without a proof. */
export function fastestBotTicks(definition: GameDefinition, run: Run): number | undefined {
  const { levels, seed, rules, rulesVersion } = optionsOfReplay(definition, run);
  const proof = prove(definition, levels[0], { seed, rules, rulesVersion });
  if (proof.verdict !== "beatable") return undefined;
  const proved = proof.replay.result.ticks;
  const limit = Math.min(proved, GIVE_UP_SECONDS * definition.ticksPerSecond);
  return Math.min(
    proved,
    ...[bots.expert, bots.human].map((bot) => timeOf(bot, startRun(definition, run), limit)),
  );
}
