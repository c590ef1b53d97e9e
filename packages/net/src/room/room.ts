import { Button, type InputSource, type Run, STILL } from "@tick-arcade/core";
import type { Match, Terms } from "../rollback/match.ts";
import type { OnlineFrame } from "../rollback/rollback.ts";
import { idOf, newSecret } from "../wire/identity.ts";
import { BadMessage, check, parseJson, readMessage } from "../wire/message.ts";
import { RELAY_PROTOCOL, RelayClose, Roster, Tag } from "../wire/relay-protocol.ts";
import { Audience } from "./audience.ts";
import { Connection } from "./connection.ts";
import { KEPT_FORMAT, KEPT_VERSION, type Kept, readKept } from "./kept.ts";
import { LONGEST_REASON, MAX_NAME_LENGTH, PLAYER_MESSAGES, WATCHER_MESSAGES } from "./messages.ts";
import type { RoomOptions } from "./options.ts";
import { PATIENCE_MS, Player } from "./player.ts";
import { type RoomProblem, Stop } from "./problem.ts";
import { SharedRun } from "./shared-run.ts";
import { JOINING, type RoomState } from "./state.ts";
import { Watcher } from "./watcher.ts";

/** Opens a new room for a run, which is played by two whatever its `players`. Throws if it cannot be played here. */
export function hostRoom(run: Run, options: RoomOptions & { readonly terms?: Terms | undefined }): Room {
  const secret = newSecret();
  return new Room({ room: idOf(secret), secret }, options, (shared) =>
    shared.start(run, options.terms ?? {}),
  );
}

/** Enters a room: in the seat that was `kept`, else as the guest if there is none, else to watch. */
export function joinRoom(room: string, options: RoomOptions & { readonly kept?: string | undefined }): Room {
  const kept = options.kept === undefined ? undefined : readKept(options.kept, room);
  return new Room(
    kept ?? { room, secret: newSecret() },
    options,
    (shared) => kept?.run && shared.adopt(kept.run),
  );
}

/**
 * Online play, for any front end: it draws `state` and `match`, and passes on what its user asks. A command that
 * does not apply at the moment does nothing. Make it with `hostRoom` or `joinRoom`.
 */
export class Room {
  /** For `invitationTo`. */
  readonly id: string;
  /** A new object whenever anything in it changes. */
  state: RoomState = JOINING;
  /** Called with each new `state`. */
  onState: ((state: RoomState) => void) | undefined;

  readonly #options: RoomOptions;
  readonly #secret: string;
  readonly #ownId: string;
  readonly #self = { name: "", isHidden: false };
  readonly #run: SharedRun;
  readonly #audience: Audience;
  readonly #connection: Connection;
  #part: Player | Watcher;
  #roster: Roster | undefined;
  #guest: string | undefined;
  /** When the guest's connection was last there. */
  #guestSeenAt: number;
  #problem: RoomProblem | undefined;
  #isClosed = false;
  #isBusy = false;

  constructor(
    { room, secret, guest, hasEnded = false }: Pick<Kept, "room" | "secret"> & Partial<Kept>,
    options: RoomOptions,
    begin: (run: SharedRun) => void,
  ) {
    this.id = room;
    this.#options = options;
    this.#secret = secret;
    this.#ownId = idOf(secret);
    this.#guest = guest;
    this.#guestSeenAt = options.now();
    this.#run = new SharedRun(options, (inputs) => {
      this.#audience.note(inputs);
      options.onTick?.();
    });
    this.#audience = new Audience(this.#run, (message) => this.#send(Tag.watchers + JSON.stringify(message)));
    this.#connection = new Connection({
      open: () => options.connect(room),
      now: options.now,
      greeting: () => Tag.join + JSON.stringify({ protocol: RELAY_PROTOCOL, secret, guest: this.#guest }),
      onMessage: (text) => this.#act(() => this.#receive(text)),
      onLost: (refusal) => this.#act(() => this.#lose(refusal)),
    });
    begin(this.#run);
    this.#part = this.#partFor();
    this.setName(options.name ?? "");
    if (hasEnded) this.end();
  }

  /** The run in hand. Undefined while joining. */
  get match(): Match | undefined {
    return this.#run.match;
  }

  /** Moves the room on by one display frame, and says what to draw. */
  frame(elapsedMs: number): OnlineFrame {
    let frame: OnlineFrame = STILL;
    this.#act(() => {
      if (!this.#problem) frame = this.#part.frame(elapsedMs, this.state.mode);
    });
    return frame;
  }

  /** Keeps the connection and the state up. Call it a few times a second whenever there are no frames. */
  poll(): void {
    this.#act(() => {});
  }

  /** Agrees to start, in the lobby; or goes on from a pause, whoever made it. */
  proceed(): void {
    this.#asPlayer((player) => {
      player.say.isReady = true;
      player.setPause(undefined);
    });
  }

  /** Puts another run in the lobby, under the same link. The host may, until it is ready. */
  changeRun(run: Run, terms: Terms = {}): void {
    this.#asPlayer((player) => player.changeRun(run, terms));
  }

  pause(): void {
    if (["playing", "countdown"].includes(this.state.mode))
      this.#asPlayer((player) => player.setPause(player.seat));
  }

  togglePause(): void {
    if (this.state.mode === "paused") this.proceed();
    else this.pause();
  }

  /** Answers the prompt, for both. */
  confirm(): void {
    if (this.state.mode === "prompt") this.#asPlayer((player) => player.press(Button.Confirm));
  }

  /** Presses Retry for this player, and plays on. */
  retry(): void {
    if (!["playing", "countdown", "paused"].includes(this.state.mode)) return;
    this.#asPlayer((player) => player.press(Button.Retry));
    this.proceed();
  }

  /** Ends the run for both, where it stands. */
  end(): void {
    if (this.state.mode === "lobby" || this.state.mode === "joining") return;
    this.#asPlayer((player) => Object.assign(player.say, { hasEnded: true }));
  }

  /** Asks for another run, which starts when both have asked. */
  rematch(): void {
    if (this.state.isOver) this.#asPlayer((player) => Object.assign(player.say, { wantsRematch: true }));
  }

  /** Once `canGoOn`, has a bot play the other seat until its holder returns. It should read `match.game`. */
  goOnWith(standIn: InputSource): void {
    if (this.state.canGoOn) this.#asPlayer((player) => player.goOnWith(standIn));
  }

  /** A longer name than `MAX_NAME_LENGTH` is cut. */
  setName(name: string): void {
    const cut = name
      .trim()
      .slice(0, MAX_NAME_LENGTH)
      .replace(/\p{Cs}$/u, "");
    this.#act(() => Object.assign(this.#self, { name: cut }));
  }

  /** Tells the other player that this page is out of sight, and so cannot play; or that it is back. */
  setHidden(isHidden: boolean): void {
    this.#act(() => Object.assign(this.#self, { isHidden }));
  }

  /** What `joinRoom` needs to return to this seat: its secret, and the run as a replay. Store it; never share it. */
  keep(): string {
    const kept: Kept = {
      format: KEPT_FORMAT,
      version: KEPT_VERSION,
      room: this.id,
      secret: this.#secret,
      guest: this.#guest,
      hasEnded: this.#player?.say.hasEnded ?? false,
      run: this.#player && this.#run.record,
    };
    return JSON.stringify(kept);
  }

  /** Says goodbye, so that the other player need not wait, and closes. */
  leave(): void {
    this.#player?.send(["bye", ""]);
    this.close();
  }

  /** Drops the connection, as a reload would. The room does nothing more. */
  close(): void {
    this.#isClosed = true;
    this.#connection.close();
  }

  get #player(): Player | undefined {
    return this.#part instanceof Player ? this.#part : undefined;
  }

  readonly #send = (text: string): void => this.#connection.send(text);

  #partFor(): Player | Watcher {
    const seat = this.#ownId === this.id ? 0 : this.#ownId === this.#guest ? 1 : undefined;
    if (seat === undefined) return new Watcher(this.#run, this.#options.predict ?? false);
    return new Player({ seat, run: this.#run, room: this.#options, self: this.#self, send: this.#send });
  }

  #asPlayer(action: (player: Player) => void): void {
    this.#act(() => this.#player && action(this.#player));
  }

  /** Every way in comes through here, so that the state follows each change, but never in the midst of one. */
  #act(action: () => void): void {
    if (this.#isClosed) return;
    if (this.#isBusy) {
      action();
      return;
    }
    const before = this.state;
    this.#isBusy = true;
    try {
      this.#stopping(action);
      if (!this.#problem) this.#stopping(() => this.#update());
      const problem = this.#problem;
      if (problem !== this.state.problem)
        this.state = { ...this.state, mode: "stopped", canGoOn: false, problem };
    } finally {
      this.#isBusy = false;
    }
    if (this.state !== before) this.onState?.(this.state);
  }

  #stopping(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (error instanceof BadMessage) this.#stop(new Stop("bad-message", error.message));
      else if (error instanceof Stop) this.#stop(error);
      else throw error;
    }
  }

  #stop({ kind, message, theirReplay }: Stop): void {
    if (this.#problem) return;
    const player = this.#player;
    const replay = kind === "mismatch" && this.#run.record?.replay;
    this.#problem = { kind, message, ...(kind === "mismatch" && { theirReplay }) };
    this.match?.takeBack();

    // The line stays open after a mismatch, for the other side's replay.
    player?.send(replay ? ["mismatch", replay] : ["bye", message.slice(0, LONGEST_REASON)]);
    if (!player || !replay) this.#connection.close();
  }

  #receive(text: string): void {
    const [tag, json, part] = [text[0], text.slice(1), this.#part];
    if (tag === Tag.player && part instanceof Player) this.#hear(part, json);
    else if (this.#problem) return;
    else if (tag === Tag.roster) this.#follow(check(Roster, parseJson(json), "the relay's roster"));
    else if (tag === Tag.watchers && part instanceof Watcher)
      part.receive(readMessage(WATCHER_MESSAGES, parseJson(json)));
  }

  #hear(player: Player, json: string): void {
    try {
      const message = readMessage(PLAYER_MESSAGES, parseJson(json));
      if (!this.#problem) player.receive(message);
      else if (message[0] === "mismatch") this.#problem = { ...this.#problem, theirReplay: message[1] };
    } catch (error) {
      const isGuestsFault =
        error instanceof BadMessage || (error instanceof Stop && error.kind === "cannot-play");
      if (!isGuestsFault || player.seat === 1) throw error;
      this.#send(Tag.eject + error.message);
      player.part(error.message);
    }
  }

  #follow(roster: Roster): void {
    this.#roster = roster;
    // A relay that has started again knows no guest until the host has told it.
    if (this.#ownId !== this.id && (roster.guest !== undefined || roster.present[0])) {
      this.#guest = roster.guest;
      if ((this.#guest === this.#ownId) !== (this.#player !== undefined)) this.#part = this.#partFor();
    }
    this.#part.follow(roster);
  }

  #lose(refusal: { readonly code: number; readonly reason: string } | undefined): void {
    this.#roster = undefined;
    this.#part.follow(undefined);
    if (refusal)
      throw new Stop(refusal.code === RelayClose.replaced ? "replaced" : "refused", refusal.reason);
  }

  #update(): void {
    const now = this.#options.now();
    this.#connection.poll();
    if (this.#problem) return;
    const [roster, player] = [this.#roster, this.#player];
    if (roster && player?.seat === 0) this.#seatGuest(roster, player, now);
    const watchers = roster?.watchers.filter((id) => id !== this.#guest).length ?? 0;
    const state = { ...JOINING, ...this.#part.update(), watchers };
    if (JSON.stringify(state) !== JSON.stringify(this.state)) this.state = state;
    const leads = roster && watchers > 0 && player?.seat === roster.present.indexOf(true);
    if (leads) this.#audience.tell(now, roster.arrivals, state);
    else this.#audience.forget();
  }

  /** The first to come is the guest. Until play begins, a seat that is given up goes to the next. */
  #seatGuest(roster: Roster, host: Player, now: number): void {
    if (roster.present[1] || roster.guest !== this.#guest) this.#guestSeenAt = now;
    const isGivenUp =
      !roster.present[1] && (host.farewell !== undefined || now - this.#guestSeenAt > PATIENCE_MS);
    const next = roster.watchers.at(0);
    const isFree = this.#guest === undefined || (host.isUnbegun && isGivenUp && roster.guest === this.#guest);
    if (!isFree || next === this.#guest) return;
    this.#guest = next;
    host.friendsName = "";
    this.#send(Tag.seat + (next ?? ""));
  }
}
