import type { GameDefinition, Level } from "@tick-arcade/core";
import { expert } from "./expert.ts";
import { happened } from "./games.ts";
import { humanLike } from "./human.ts";

/** How a level went for the expert with a person's delay and slips, over many tries of one life each. */
export interface LevelDifficulty {
  readonly tries: number;
  readonly wins: number;
  /** The median length of a winning try; undefined if none won. */
  readonly seconds: number | undefined;
}

/** A try that takes longer is lost: the player is stuck, or has given up. */
const PATIENCE_SECONDS = 180;

/** Plays one life of a level on each of the seeds from 1 to `tries`. */
export function measureDifficulty(definition: GameDefinition, level: Level, tries: number): LevelDifficulty {
  const { ticksPerSecond } = definition;
  const times: number[] = [];
  for (let seed = 1; seed <= tries; seed++) {
    const game = definition.create({ seed, levels: [level] });
    const bot = humanLike(expert)(game);
    let died = false;
    while (game.phase === "playing" && !died && game.tick < PATIENCE_SECONDS * ticksPerSecond) {
      game.step(bot.act(game));
      died = happened(game, "die");
    }
    if (game.phase === "won" && !died) times.push(game.tick / ticksPerSecond);
  }
  times.sort((a, b) => a - b);
  return { tries, wins: times.length, seconds: times[times.length >> 1] };
}
