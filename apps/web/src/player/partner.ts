import type { Game, Input } from "@tick-arcade/core";
import type { PartnerQuestion } from "./partner-bot.ts";

/** The partner bot, wherever it thinks. */
export interface PartnerBot {
  ask(question: PartnerQuestion): Promise<Input[]>;
  end(): void;
}

/** The bot decides this far ahead, so it can think for as long unnoticed. It reacts as late, much as a person does. */
const LEAD_SECONDS = 0.25;
/** After a late answer it stands still for as long as that took, up to this, so that the next is in time. */
const LONGEST_STAND_SECONDS = 1;
const NOTHING: Input = { buttons: 0 };

/** The bot as the other player. The game never waits for it: while it has not decided, it presses nothing. */
export function createBotSeat(game: Game, start: () => PartnerBot, onFailure: () => void) {
  const ticksIn = (seconds: number) => Math.ceil(seconds * game.definition.ticksPerSecond);
  let seated: { bot: PartnerBot; isThinking: boolean; knows?: Game["options"] } | undefined;
  /** The inputs of the coming ticks. It is replaced, and not emptied, when an answer on its way would not fit. */
  let coming: Input[] = [];
  /** The game's count of changes for which `coming` holds. */
  let changes = game.changes;
  let lastAnswerSeconds = 0;

  function upToDate(): Input[] {
    if (game.changes !== changes) coming = [];
    changes = game.changes;
    return coming;
  }

  /** Asks for more inputs, if any are due. */
  async function think(): Promise<void> {
    const promised = upToDate();
    const lead = ticksIn(LEAD_SECONDS);
    if (seated?.isThinking || promised.length >= lead || game.phase !== "playing") return;
    const ticks = lead - promised.length;
    if (promised.length === 0)
      promised.push(...Array(1 + ticksIn(Math.min(lastAnswerSeconds, LONGEST_STAND_SECONDS))).fill(NOTHING));
    seated ??= { bot: start(), isThinking: false };
    const asked = seated;
    const run = asked.knows === game.options ? undefined : game.run;
    Object.assign(asked, { isThinking: true, knows: game.options });
    const startMs = performance.now();
    try {
      promised.push(...(await asked.bot.ask({ run, now: game.snapshot(), promised: [...promised], ticks })));
    } catch (error) {
      if (seated !== asked) return;
      stop();
      // The author of a game that throws needs to know what.
      console.warn(error);
      return onFailure();
    }
    lastAnswerSeconds = (performance.now() - startMs) / 1000;
    asked.isThinking = false;
    if (seated === asked) await think();
  }

  /** Ends the bot, until it is next needed. */
  function stop(): void {
    if (!seated) return;
    seated.bot.end();
    seated = undefined;
    coming = [];
  }

  return {
    think,
    stop,
    peek: () => upToDate()[0] ?? NOTHING,
    take(): Input {
      const input = upToDate().shift();
      if (!input) coming = [];
      changes++;
      return input ?? NOTHING;
    },
  };
}
