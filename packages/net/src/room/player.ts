import { Button, type InputSource, isFinal, type Run, STILL } from "@tick-arcade/core";
import { otherSeat, type Seat } from "../rollback/input.ts";
import type { Match, Terms } from "../rollback/match.ts";
import { type OnlineFrame, Rollback } from "../rollback/rollback.ts";
import { BadMessage } from "../wire/message.ts";
import { type Roster, Tag } from "../wire/relay-protocol.ts";
import { Meeting } from "./meeting.ts";
import type { PlayerMessage, Status } from "./messages.ts";
import type { RoomOptions } from "./options.ts";
import { mismatch } from "./problem.ts";
import type { SharedRun } from "./shared-run.ts";
import type { RoomMode, RoomState, RoomWait } from "./state.ts";
import { Supply } from "./supply.ts";

/** After so long without a word, the other player counts as away. */
const SILENT_MS = 2000;
/** After so long away, they may be stood in for. */
export const PATIENCE_MS = 10_000;
const COUNTDOWN_MS = 2000;
/** Past this round trip, corrections are large enough to notice. */
const POOR_ROUND_TRIP_MS = 300;
/** After play has had to wait, the connection counts as poor for this long. */
const POOR_FOR_MS = 3000;

/** What a player has said of one round. */
type Say = Omit<Status, "name" | "isHidden">;

const sayOf = (round: number, isReady: boolean): Say => ({
  round,
  isReady,
  hasEnded: false,
  wantsRematch: false,
  pause: { count: 0 },
});

interface PlayerOptions {
  readonly seat: Seat;
  readonly run: SharedRun;
  readonly room: RoomOptions;
  /** The name and the state of the page, which are the room's. */
  readonly self: Pick<Status, "name" | "isHidden">;
  /** To the relay. */
  send(text: string): void;
}

/** One seat's part in a room: it meets the other player, and decides at each moment whether play moves. */
export class Player {
  readonly seat: Seat;
  say = sayOf(0, false);
  /** The other player's. It outlasts their connection. */
  friendsName = "";
  /** Why the other player left, or "" if they simply did. Undefined unless they have. */
  farewell: string | undefined;
  readonly #options: PlayerOptions;
  readonly #supply: Supply;
  #isOnline = false;
  #meeting: Meeting | undefined;
  #play: { readonly match: Match; readonly rollback: Rollback } | undefined;
  #standIn: InputSource | undefined;
  #hasAskedToMeet = false;
  /** The match whose end both are known to hold. */
  #agreed: Match | undefined;
  #awaySince: number | undefined;
  /** When play may move. Undefined while something holds it. */
  #movesAt: number | undefined;
  #waitedAt = Number.NEGATIVE_INFINITY;
  #shown: OnlineFrame = STILL;

  constructor(options: PlayerOptions) {
    this.seat = options.seat;
    this.#options = options;
    this.#supply = new Supply(options.room);
  }

  /** Whether no step has been played in this room, so that the guest's seat may still go to another. */
  get isUnbegun(): boolean {
    const { match } = this.#options.run;
    return !match?.terms.isRematch && !match?.recorder.steps;
  }

  /** Takes the relay's word on who is here; undefined when the relay is lost. */
  follow(roster: Roster | undefined): void {
    const { run, room } = this.#options;
    const id = roster?.present.every(Boolean) ? roster.meeting : undefined;
    this.#isOnline = roster !== undefined;
    if (id === this.#meeting?.id) return;
    this.#meeting = undefined;
    if (!this.#standIn) this.#stopPlay();
    if (id === undefined) return;
    this.#stopPlay();
    this.#standIn = this.farewell = undefined;
    this.#hasAskedToMeet = false;
    this.#meeting = new Meeting({ id, seat: this.seat, run, now: room.now, send: this.send });
  }

  readonly send = (message: PlayerMessage): void => this.#options.send(Tag.player + JSON.stringify(message));

  /** Throws a `Stop` or a `BadMessage`. */
  receive(message: PlayerMessage): void {
    const meeting = this.#meeting;
    meeting?.receive(message);
    if (!meeting?.isGreeted) return;
    const [type, body] = message;
    if (type === "status") this.friendsName = body.name;
    else if (type === "bye") this.part(body);
    else if (meeting.stage === "parted") return;
    else if (type === "mismatch" && meeting.stage === "together") {
      throw mismatch(this.#options.run.standing.steps, body);
    } else if (type === "in" || type === "hash") {
      if (!this.#play) throw new BadMessage("play began before the run was agreed");
      this.#play.rollback.receive(message);
    }
  }

  /** Hears no more of the other player until they connect anew. */
  part(farewell: string): void {
    this.farewell = farewell;
    if (this.#meeting) this.#meeting.stage = "parted";
    if (!this.#standIn) this.#stopPlay();
  }

  /** Until the host is ready, the guest has made no input. So they need only meet again, and the later round is sent. */
  changeRun(run: Run, terms: Terms): void {
    if (this.seat !== 0 || this.say.isReady) return;
    this.#options.run.start(run, terms);
    if (this.#meeting) this.#meeting.stage = "parted";
    this.#stopPlay();
  }

  press(buttons: number): void {
    this.#play?.rollback.press(buttons);
  }

  setPause(by: Seat | undefined): void {
    if (by !== this.say.pause.by) this.say.pause = { count: this.say.pause.count + 1, by };
  }

  goOnWith(standIn: InputSource): void {
    if (this.#meeting) this.#meeting.stage = "parted";
    this.#stopPlay();
    this.#standIn = standIn;
    this.setPause(undefined);
  }

  frame(elapsedMs: number, mode: RoomMode): OnlineFrame {
    const rollback = this.#play?.rollback;
    // Inputs go on at a prompt, which ignores them, so that its answer is one more input and needs no accord.
    if (!rollback || this.say.hasEnded || (mode !== "playing" && mode !== "prompt")) return this.#shown;
    this.#shown = rollback.frame(elapsedMs);
    if (rollback.isWaiting && !this.#standIn) this.#waitedAt = this.#options.room.now();
    return this.#shown;
  }

  /** Acts on all that has changed, and gives the state. Throws a `Stop`. */
  update(): Partial<RoomState> {
    const { run, self } = this.#options;
    const meeting = this.#meeting;
    this.#supplyRun();
    if (this.say.round !== run.round) this.say = sayOf(run.round, this.say.isReady);
    this.#heed(this.#friend);
    this.#keepPlay();
    const state = this.#state();
    // Inputs go first, so that one who hears that play has ended has them all.
    if (this.say.hasEnded || (state.mode !== "playing" && state.mode !== "prompt"))
      this.#play?.rollback.flush();
    meeting?.tell({ ...self, ...this.say });
    if (meeting?.stage === "parted" && !this.#absence && !this.#hasAskedToMeet) {
      this.#hasAskedToMeet = true;
      this.#options.send(Tag.meet);
    }
    return state;
  }

  /** What the other player says of the round in hand, while the two are together. */
  get #friend(): Say | undefined {
    const { stage, status } = this.#meeting ?? {};
    return stage === "together" && status?.round === this.#options.run.round ? status : undefined;
  }

  get #absence(): RoomWait | undefined {
    const meeting = this.#meeting;
    if (!this.#isOnline) return "relay";
    if (this.farewell !== undefined) return "left";
    if (!meeting?.status) return "dropped";
    if (meeting.status.isHidden) return "hidden";
    return this.#options.room.now() - meeting.heardAt > SILENT_MS ? "silent" : undefined;
  }

  get #isOver(): boolean {
    const isLastToEnd = this.#friend?.hasEnded || this.#standIn !== undefined || this.#absence !== undefined;
    return this.#options.run.match?.isFinished || (this.say.hasEnded && isLastToEnd);
  }

  /** The host makes levels and rematches. So does a guest who plays on alone, as far as levels go. */
  #supplyRun(): void {
    const { run } = this.#options;
    const { match } = run;
    const leads = this.#standIn !== undefined || (this.seat === 0 && this.#friend !== undefined);
    this.#supply.failure = undefined;
    if (!match || !leads) return;
    if (!match.isFinished && !this.say.hasEnded) this.#supply.addLevels(match);
    // The last hash is the last message of a round, so none of this one can be taken for the next one's.
    const isDue = this.say.wantsRematch && this.#friend?.wantsRematch && this.#play?.rollback.isAgreed;
    const next = isDue && this.#supply.runAfter(match);
    if (!next) return;
    run.start(next, { ...match.terms, isRematch: true });
    this.#meeting?.sendRun();
  }

  #heed(friend: Say | undefined): void {
    const { say } = this;
    if (!this.isUnbegun) say.isReady = true;
    if (!friend) return;
    say.hasEnded ||= friend.hasEnded;
    // When both change it at once, a pause beats going on, and the host's pause the guest's.
    const rank = ({ count, by = 2 }: { count: number; by?: number | undefined }) => 3 * count - by;
    if (rank(friend.pause) > rank(say.pause)) say.pause = friend.pause;
  }

  /** Keeps a rollback for the match in hand, for as long as there is someone to play it with. */
  #keepPlay(): void {
    const { run, room, seat } = this.#options;
    const { match } = run;
    const standIn = this.#standIn;
    if (!match || (!standIn && this.#meeting?.stage !== "together")) return;
    if (standIn) match.hadStandIn = true;
    if (this.#play?.match !== match) {
      this.#stopPlay();
      const send = standIn ? () => {} : this.send;
      this.#play = { match, rollback: new Rollback(match, { ...room, seat, standIn, send }) };
    }
    const { rollback } = this.#play;
    if (match.isFinished || this.#friend?.hasEnded) rollback.close();
    if (rollback.mismatchAt !== undefined) throw mismatch(rollback.mismatchAt);
  }

  #stopPlay(): void {
    this.#play?.match.takeBack();
    this.#play = this.#movesAt = undefined;
    this.#shown = STILL;
  }

  /** What keeps play from moving, if anything does. */
  #hold(): RoomMode | undefined {
    const { run, self } = this.#options;
    const { say } = this;
    const friend = this.#friend;
    if (!run.match) return "joining";
    if (this.#isOver) return "prompt";
    if (!this.#standIn) {
      if (this.isUnbegun && !(say.isReady && friend?.isReady)) return "lobby";
      if (this.#absence || !friend) return "waiting";
    }
    if (say.pause.by !== undefined || self.isHidden) return "paused";
    return run.match.canConfirm ? undefined : "waiting";
  }

  #mode(now: number): RoomMode {
    const hold = this.#hold();
    if (hold || !this.#play) {
      this.#movesAt = undefined;
      return hold ?? "waiting";
    }
    const { match, rollback } = this.#play;
    const isAtPrompt = match.recorder.game.phase !== "playing" && match.game.phase !== "playing";
    this.#movesAt ??= now + (isAtPrompt ? 0 : (this.#options.room.countdownMs ?? COUNTDOWN_MS));
    if (now < this.#movesAt) return "countdown";
    return isAtPrompt && !rollback.isPressing(Button.Confirm) ? "prompt" : "playing";
  }

  #state(): Partial<RoomState> & Pick<RoomState, "mode"> {
    const { run, room, self, seat } = this.#options;
    const { say } = this;
    const now = room.now();
    const mode = this.#mode(now);
    const [absence, isOver, friend] = [this.#absence, this.#isOver, this.#friend];
    this.#awaySince = absence && (this.#awaySince ?? now);
    const isPatienceOver = absence === "left" || now - (this.#awaySince ?? now) >= PATIENCE_MS;
    const roundTripMs = absence ? undefined : this.#meeting?.roundTripMs;
    const bySeat = <Value>(own: Value, theirs: Value) =>
      [[own, theirs][seat], [own, theirs][otherSeat(seat)]] as const;
    if (isOver && this.#play?.rollback.isAgreed) this.#agreed = run.match;
    const agrees = (who: Say | undefined) => Boolean(isOver ? who?.wantsRematch : who?.isReady);
    const needsLevel = mode === "waiting" && !run.match?.canConfirm && (this.#standIn || !absence);
    return {
      mode,
      seat,
      names: bySeat(self.name, this.friendsName),
      ready: bySeat(agrees(say), agrees(friend)),
      pausedBy: say.pause.by,
      awaited: needsLevel ? "level" : absence,
      canGoOn: mode === "waiting" && isPatienceOver && !this.#standIn,
      hasStandIn: this.#standIn !== undefined,
      countdown: mode === "countdown" ? Math.ceil(((this.#movesAt ?? now) - now) / 1000) : 0,
      roundTripMs: roundTripMs && Math.round(roundTripMs),
      isPoor: !absence && ((roundTripMs ?? 0) > POOR_ROUND_TRIP_MS || now - this.#waitedAt < POOR_FOR_MS),
      isOver,
      wasEnded: isOver && !isFinal(run.match?.recorder.game.phase ?? "playing"),
      isAgreed: isOver && this.#agreed === run.match,
      note: this.#supply.failure ?? (this.farewell || undefined),
    };
  }
}
