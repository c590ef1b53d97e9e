import { BEAT_MS, RelayClose } from "../wire/relay-protocol.ts";

/** The part of a WebSocket that a room uses. A browser's fits, and so does that of `ws`. */
export interface Socket {
  send(text: string): void;
  close(): void;
  addEventListener(type: "open" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { readonly data: unknown }) => void): void;
  addEventListener(
    type: "close",
    listener: (event: { readonly code: number; readonly reason: string }) => void,
  ): void;
}

/** Long enough for a large run to come down a slow line, with the relay's beat stuck behind it. */
const DEAD_MS = 5 * BEAT_MS;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
/** The WebSocket protocol's own code for a message that is too large. */
const TOO_LARGE = 1009;

interface ConnectionOptions {
  open(): Socket;
  now(): number;
  /** The first message of each new socket. */
  greeting(): string;
  onMessage(text: string): void;
  /** With a `refusal` there will be no further try. */
  onLost(refusal?: { readonly code: number; readonly reason: string }): void;
}

/** A line to the relay that mends itself. */
export class Connection {
  readonly #options: ConnectionOptions;
  #socket: Socket | undefined;
  #isOpen = false;
  #hasJoined = false;
  #heardAt = 0;
  #retryAt = Number.NEGATIVE_INFINITY;
  #retryMs = FIRST_RETRY_MS;

  constructor(options: ConnectionOptions) {
    this.#options = options;
  }

  /** What is sent while the line is down is lost. Nothing depends on it, as every new line begins a new meeting. */
  send(text: string): void {
    if (this.#isOpen) this.#socket?.send(text);
  }

  poll(): void {
    const now = this.#options.now();
    if (this.#socket && now - this.#heardAt > DEAD_MS) this.#lose();
    if (!this.#socket && now >= this.#retryAt) this.#open();
  }

  close(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#isOpen = false;
    this.#retryAt = Number.POSITIVE_INFINITY;
    socket?.close();
  }

  #open(): void {
    const { open, now, greeting, onMessage, onLost } = this.#options;
    const socket = open();
    this.#socket = socket;
    this.#heardAt = now();
    // A close follows every error.
    socket.addEventListener("error", () => {});
    socket.addEventListener("open", () => {
      if (socket !== this.#socket) return;
      this.#isOpen = true;
      socket.send(greeting());
    });
    socket.addEventListener("message", ({ data }) => {
      if (socket !== this.#socket) return;
      this.#heardAt = now();
      this.#hasJoined = true;
      this.#retryMs = FIRST_RETRY_MS;
      onMessage(String(data));
    });
    socket.addEventListener("close", ({ code, reason }) => {
      if (socket !== this.#socket) return;
      // One who was in the room before keeps trying for a place in it.
      const isFinal =
        code === RelayClose.full
          ? !this.#hasJoined
          : [RelayClose.refused, RelayClose.replaced, TOO_LARGE].includes(code);
      if (!isFinal) return this.#lose();
      this.close();
      onLost({ code, reason: reason || "a message is over its limit" });
    });
  }

  #lose(): void {
    this.close();
    this.#retryAt = this.#options.now() + this.#retryMs;
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    this.#options.onLost();
  }
}
