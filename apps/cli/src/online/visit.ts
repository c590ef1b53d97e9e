import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { findGame, type GameDefinition, type GameEvent, type InputSource } from "@tick-arcade/core";
import { type Room, type RoomOptions, socketAddress } from "@tick-arcade/net";
import { WebSocket } from "ws";
import type { Recording } from "../play/recording.ts";
import { SeatFile } from "./seat-file.ts";

const POLL_MS = 20;
const KEEP_MS = 5000;
const CLOSING_MS = 1000;

interface VisitOptions extends Pick<RoomOptions, "name" | "delayMs"> {
  readonly relay: string;
  /** A game from outside, if the user named one. */
  readonly definition: GameDefinition | undefined;
  readonly recording: Recording | undefined;
}

/** This process's stay in a room: its socket, its kept seat and its recording. */
export class Visit {
  readonly room: Room;
  /** Whoever plays this side sets these. */
  input: InputSource | undefined;
  onEvents: ((events: readonly Readonly<GameEvent>[]) => void) | undefined;
  readonly #seatFile: SeatFile;
  readonly #timers: NodeJS.Timeout[];
  #socket: WebSocket | undefined;

  constructor({ relay, definition, recording, ...own }: VisitOptions, enter: (options: RoomOptions) => Room) {
    let recorded = 0;
    this.room = enter({
      ...own,
      connect: (room) => {
        this.#socket = new WebSocket(socketAddress(relay, room));
        return this.#socket;
      },
      now: () => performance.now(),
      gameOf: ({ game, mods = [] }) =>
        [definition, findGame(game)].find((each) => each?.name === game && each.mods.length === mods.length),
      input: {
        peek: () => this.input?.peek(),
        take: () => this.input?.take(),
        settle: (events) => this.input?.settle?.(events),
      },
      onEvents: (events) => this.onEvents?.(events),
      onMatch({ recorder }, round) {
        if (round === recorded) recording?.replace(recorder);
        else recording?.follow(recorder);
        recorded = round;
      },
    });
    this.#seatFile = new SeatFile(this.room.id);
    let keptAt = "";
    this.room.onState = ({ seat, names, mode }) => {
      const turn = [seat, ...names, mode === "lobby"].join();
      if (turn !== keptAt) this.#keep();
      keptAt = turn;
    };
    this.#timers = [
      setInterval(() => this.room.poll(), 10 * POLL_MS),
      setInterval(() => this.#keep(), KEEP_MS),
    ];
  }

  /** Waits at most so long for something to hold. Tells whether it does. */
  async until(holds: () => unknown, mostMs: number): Promise<boolean> {
    for (const end = performance.now() + mostMs; !holds() && performance.now() < end; ) await sleep(POLL_MS);
    return Boolean(holds());
  }

  /** Says goodbye. Tells whether there is a seat to return to. */
  async leave(): Promise<boolean> {
    const { state, match } = this.room;
    for (const timer of this.#timers) clearInterval(timer);
    const canReturn = !state.isOver && !state.problem && Boolean(match?.recorder.steps) && this.#keep();
    if (!canReturn) this.#seatFile.remove();
    const socket = this.#socket;
    this.room.leave();
    if (socket && socket.readyState !== socket.CLOSED) {
      await once(socket, "close", { signal: AbortSignal.timeout(CLOSING_MS) }).catch(() =>
        socket.terminate(),
      );
    }
    return canReturn;
  }

  #keep(): boolean {
    return this.room.state.seat !== undefined && this.#seatFile.write(this.room.keep());
  }
}
