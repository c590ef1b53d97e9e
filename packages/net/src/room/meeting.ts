import { CORE_VERSION } from "@tick-arcade/core";
import type { Seat } from "../rollback/input.ts";
import { BadMessage, check } from "../wire/message.ts";
import { type PlayerMessage, Standing, type Status } from "./messages.ts";
import { requireSameVersion } from "./problem.ts";
import type { SharedRun } from "./shared-run.ts";

const PING_MS = 500;
/** The weight of each new measure of the round trip. */
const SMOOTHING = 0.25;

interface MeetingOptions {
  /** The relay's number for it. */
  readonly id: number;
  readonly seat: Seat;
  readonly run: SharedRun;
  now(): number;
  send(message: PlayerMessage): void;
}

/**
 * Two players' time on one pair of connections. Whatever parted them before (a reload, a cut, a new relay), they
 * begin in one way: each forgets what it has not confirmed and says how far it has come, and the one who is
 * further sends the run. So the two hold the same state before either makes an input.
 */
export class Meeting {
  readonly id: number;
  /** `parted` is for one who has gone on without the other, or will not hear them: only a new meeting mends it. */
  stage: "greeting" | "awaiting-run" | "together" | "parted" = "greeting";
  /** The other player's, once it has come. */
  status: Status | undefined;
  heardAt: number;
  roundTripMs: number | undefined;
  /** What comes before the other's greeting was meant for an earlier meeting. */
  isGreeted = false;
  readonly #options: MeetingOptions;
  readonly #standing: Standing;
  /** How many of the run's levels the other side has. */
  #levels = 0;
  #statusSent = "";
  #pingedAt = Number.NEGATIVE_INFINITY;
  #answeredAt = Number.NEGATIVE_INFINITY;

  constructor(options: MeetingOptions) {
    this.id = options.id;
    this.heardAt = options.now();
    this.#options = options;
    this.#standing = options.run.standing;
    options.send(["hello", { meeting: this.id, version: CORE_VERSION, standing: this.#standing }]);
  }

  /** Takes any message but those of play itself. Throws a `Stop` or a `BadMessage`. */
  receive([type, body]: PlayerMessage): void {
    const { run, seat, now } = this.#options;
    if (type === "hello" && body.meeting === this.id && !this.isGreeted) {
      this.isGreeted = true;
      if (this.stage === "greeting") this.#compare(body.version, body.standing);
    }
    if (!this.isGreeted) return;
    this.heardAt = now();
    if (type === "status") this.status = body;
    else if (type === "ping") this.#answer(body);
    else if (type === "pong") this.#measure(now() - body);
    else if (this.stage === "parted") return;
    else if (type === "run") {
      const isRematch = this.stage === "together" && seat === 1 && body.round === run.round + 1;
      if (this.stage !== "awaiting-run" && !isRematch) throw new BadMessage("a run came out of turn");
      run.adopt(body);
      // The sender's own count still holds, unless this is a rematch.
      if (isRematch) this.#levels = run.standing.levels;
      this.stage = "together";
    } else if (type === "level") {
      if (this.stage !== "together") throw new BadMessage("a level came out of turn");
      run.receiveLevel(body);
      this.#levels = Math.max(this.#levels, body.number);
    }
  }

  /** Sends whatever the other side lacks. */
  tell(status: Status): void {
    const { run, now, send } = this.#options;
    if (this.stage === "together") {
      for (const level of run.levelsAfter(this.#levels)) {
        send(["level", level]);
        this.#levels = level.number;
      }
    }
    const json = JSON.stringify(status);
    if (json !== this.#statusSent) send(["status", status]);
    this.#statusSent = json;
    if (now() - this.#pingedAt < PING_MS) return;
    this.#pingedAt = now();
    send(["ping", Math.round(now())]);
  }

  sendRun(): void {
    const { run, send } = this.#options;
    const { record, standing } = run;
    if (record) send(["run", record]);
    this.#levels = standing.levels;
  }

  #compare(version: string, given: unknown): void {
    const { seat } = this.#options;
    // The guest is the one to refuse, so that a stranger cannot stop the host's room.
    if (seat === 0 && version !== CORE_VERSION) return;
    requireSameVersion(version);
    const [own, theirs] = [this.#standing, check(Standing, given, "a greeting")];
    const ahead = own.round - theirs.round || own.steps - theirs.steps || own.levels - theirs.levels;
    const isSame = ahead === 0 && own.hash === theirs.hash && own.fingerprint === theirs.fingerprint;
    const sends = !isSame && (ahead > 0 || (ahead === 0 && seat === 0));
    this.#levels = theirs.levels;
    this.stage = isSame || sends ? "together" : "awaiting-run";
    if (sends) this.sendRun();
  }

  /** A flood of pings must not use up this side's own rate at the relay. */
  #answer(sentAt: number): void {
    if (this.heardAt - this.#answeredAt >= PING_MS / 5) this.#options.send(["pong", sentAt]);
    this.#answeredAt = this.heardAt;
  }

  #measure(ms: number): void {
    const before = this.roundTripMs ?? ms;
    this.roundTripMs = Math.max(before + SMOOTHING * (ms - before), 0);
  }
}
