import { type Clock, createClock, STILL } from "@tick-arcade/core";
import type { Pair } from "../rollback/input.ts";
import type { Match } from "../rollback/match.ts";
import type { OnlineFrame } from "../rollback/rollback.ts";
import { check } from "../wire/message.ts";
import type { Roster } from "../wire/relay-protocol.ts";
import { type News, RunRecord, type WatcherMessage } from "./messages.ts";
import { mismatch, requireSameVersion } from "./problem.ts";
import type { SharedRun } from "./shared-run.ts";
import type { RoomState } from "./state.ts";

/** So much play is kept in hand, to even out its arrival. */
const IN_HAND_MS = 200;
/** With more than this in hand, as in a hidden page, the rest is skipped through. */
const MOST_IN_HAND_MS = 1500;

/** A watcher's part in a room. It plays confirmed steps alone, so it never has anything to correct. */
export class Watcher {
  readonly #run: SharedRun;
  readonly #predicts: boolean;
  #roster: Roster | undefined;
  #news: News | undefined;
  /** Undefined until the run has come on this connection. */
  #following: { readonly match: Match; readonly clock: Clock } | undefined;
  #coming: { readonly inputs: Pair; readonly hash: string | undefined }[] = [];

  constructor(run: SharedRun, predicts: boolean) {
    this.#run = run;
    this.#predicts = predicts;
  }

  follow(roster: Roster | undefined): void {
    this.#roster = roster;
    if (!roster) this.#following = undefined;
  }

  /** Throws a `Stop` or a `BadMessage`. */
  receive([type, body]: WatcherMessage): void {
    if (type === "run") {
      requireSameVersion(body.version);
      if (!body.isForNewcomers || !this.#following) this.#adopt(check(RunRecord, body.record, "the run"));
    }
    if (!this.#following) return;
    const { match } = this.#following;
    if (type === "news") this.#news = body;
    else if (type === "level") this.#run.receiveLevel(body);
    else if (type === "steps" && body.from === match.recorder.steps + this.#coming.length) {
      const last = body.inputs.length - 1;
      this.#coming.push(
        ...body.inputs.map((inputs, at) => ({ inputs, hash: at === last ? body.hash : undefined })),
      );
      if (this.#inHandMs(match) > MOST_IN_HAND_MS) this.#play(match, this.#coming.length);
    }
  }

  frame(elapsedMs: number): OnlineFrame {
    if (!this.#following) return STILL;
    const { match, clock } = this.#following;
    clock.speed = 1 + (this.#inHandMs(match) - IN_HAND_MS) / 1000;
    this.#play(match, clock.advance(elapsedMs));
    const next = this.#predicts && this.#coming.length > 0 && match.lookAhead(this.#coming[0].inputs);
    return next ? { alpha: clock.alpha, next } : STILL;
  }

  update(): Partial<RoomState> {
    const [news, roster] = [this.#news, this.#roster];
    const awaited = roster ? (roster.present.some(Boolean) ? undefined : "dropped") : "relay";
    if (!news || !this.#run.match) return { awaited };
    const { names } = news;
    if (this.#coming.length > 0 && this.#following) return { mode: "playing", names };
    if (news.isOver) return { mode: "prompt", names, awaited, isOver: true, wasEnded: news.wasEnded };
    const moving = this.#run.match.recorder.game.phase === "playing" ? "playing" : "prompt";
    return { mode: awaited ? "waiting" : (news.hold ?? moving), names, awaited };
  }

  #adopt(record: RunRecord): void {
    this.#run.adopt(record);
    const { match } = this.#run;
    this.#coming = [];
    this.#following = match && { match, clock: createClock(match.game.definition.ticksPerSecond) };
  }

  #inHandMs({ game }: Match): number {
    return (1000 * this.#coming.length) / game.definition.ticksPerSecond;
  }

  #play(match: Match, steps: number): void {
    const due = this.#coming.splice(0, steps);
    for (const { inputs, hash } of due) {
      match.confirm(inputs);
      if (hash !== undefined && hash !== match.recorder.game.hash()) throw mismatch(match.recorder.steps);
    }
    if (due.length > 0) match.takeBack();
  }
}
