import { constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { InputSource } from "@tick-arcade/core";
import { describeRoom, type Match } from "@tick-arcade/net";
import { UsageError } from "../common/errors.ts";
import { oneLine } from "../common/text.ts";
import type { BotMaker } from "../loading/bot.ts";
import { botSource } from "./bot-source.ts";
import type { Visit } from "./visit.ts";

const FRAME_MS = 5;
/** Time for a person in the other seat to read a prompt. */
const PROMPT_MS = 1000;
/** How long to wait, once the run is over, to hear that the other side has the same result. */
const AGREEMENT_MS = 10_000;
/** How long one who has nothing to play waits for players who have gone. */
const DESERTED_MS = 30_000;

/** Plays in real time until the run is over, and tells what happens on stderr. Gives the exit code. */
export async function playByBot(visit: Visit, makeBot: BotMaker): Promise<number> {
  const { room } = visit;
  let signal: "SIGINT" | "SIGTERM" | undefined;
  for (const name of ["SIGINT", "SIGTERM"] as const) process.once(name, () => (signal = name));
  let playing: { match: Match; source: InputSource } | undefined;
  let told = "";
  let since = { what: "", at: 0 };

  for (let last = performance.now(); !signal; await sleep(FRAME_MS)) {
    const { match, state } = room;
    const { mode, seat, awaited, isOver } = state;
    const now = performance.now();
    const what = [mode, awaited, isOver].join();
    if (what !== since.what) since = { what, at: now };
    const lastedMs = now - since.at;

    if (mode === "stopped") return 0;
    if (isOver && (state.isAgreed || seat === undefined || state.hasStandIn || lastedMs > AGREEMENT_MS))
      return 0;
    const { title, text } = describeRoom(state);
    const line = title || state.hasStandIn ? text || `${title}.` : told;
    if (line !== told) process.stderr.write(`${oneLine(line)}\n`);
    told = line;
    const isIdle = seat === undefined || (seat === 1 && mode === "lobby");
    if (isIdle && awaited && lastedMs > DESERTED_MS) throw new UsageError(`gave up waiting: ${text}`);

    if (match && seat !== undefined) {
      if (playing?.match !== match) playing = { match, source: botSource(makeBot, match.game, seat) };
      visit.input = playing.source;
      if (mode === "lobby") room.proceed();
      else if (mode === "prompt" && lastedMs > PROMPT_MS) room.confirm();
      else if (state.canGoOn) room.goOnWith(botSource(makeBot, match.game, 1 - seat));
      else if (awaited === "level" && state.note) room.end();
    }
    room.frame(now - last);
    last = now;
  }
  return 128 + constants.signals[signal];
}
