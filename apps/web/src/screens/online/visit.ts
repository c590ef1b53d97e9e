import { batch, signal } from "@preact/signals";
import type { Run } from "@tick-arcade/core";
import {
  type RelayPlace,
  type Room,
  type RoomOptions,
  type RoomState,
  socketAddress,
} from "@tick-arcade/net";
import type { Host } from "../../player/host.ts";
import { settings } from "../../storage/settings.ts";
import { listen } from "../../ui/listen.ts";
import { findSiteGame, gameId, presentationOf } from "../catalog.ts";
import { keepSeat } from "./kept-seats.ts";
import { endlessLevel, rematchOf } from "./offers.ts";
import { type OnlinePlay, startOnlinePlay } from "./online-play.ts";

const POLL_MS = 250;
const KEEP_MS = 5000;

const namesOf = ({ game, mods }: Run) => ({ name: game, mods });
const definitionOf = (run: Run) => presentationOf(namesOf(run)).definition;

interface VisitOptions {
  place: RelayPlace;
  host: Host;
  /** The visit ends with it. */
  life: AbortSignal;
  close(): void;
}

/** This page's stay in a room: its socket, its kept seat, and a player for each match. */
export function startVisit(
  { place, host, life, close }: VisitOptions,
  enter: (options: RoomOptions) => Room,
) {
  const play = signal<OnlinePlay>();
  let round = 0;
  let isCovered = false;
  /** Whether the seat is kept as taken, so that another tab does not take it unasked. */
  let isHeld = true;
  let keptFor = "";

  /** A new match comes in the midst of the room's work, and gets its player only afterwards. */
  const current = () => (play.peek()?.match === room.match ? play.peek() : undefined);

  const room: Room = enter({
    connect: (id) => new WebSocket(socketAddress(place.relay, id)),
    now: () => performance.now(),
    gameOf: (run) => findSiteGame(gameId(namesOf(run)))?.definition,
    input: {
      peek: () => play.peek()?.input.peek(),
      take: () => play.peek()?.input.take(),
      settle: (events) => play.peek()?.input.settle?.(events),
    },
    name: settings.read().name,
    predict: true,
    makeLevel: (run, number) => endlessLevel(definitionOf(run), run.seed, number, life),
    nextRun: (run, terms) => rematchOf(definitionOf(run), { run, terms }, life),
    onMatch(_, newRound) {
      round = newRound;
      queueMicrotask(follow);
    },
    onTick: () => current()?.onTick(),
    onEvents: (events) => isCovered || document.hidden || current()?.player.display.react(events),
  });
  const state = signal<RoomState>(room.state);

  function keep(): void {
    const { seat, problem } = room.state;
    if (seat !== undefined && problem?.kind !== "replaced") keepSeat(room.id, seat, room.keep(), isHeld);
  }

  function hold(held: boolean): void {
    isHeld = held;
    keep();
  }

  function follow(): void {
    if (life.aborted) return;
    const { match, state: next } = room;
    const shown = current();
    batch(() => {
      state.value = next;
      if (shown && shown.seat === next.seat) shown.follow(next, !isCovered);
      else if (match) {
        play.peek()?.end();
        play.value = startOnlinePlay({ room, place, match, round, host, leave: close });
      }
    });
    const turn = [round, next.seat, next.mode, next.isOver, next.awaited, ...next.names].join();
    if (turn !== keptFor) keep();
    keptFor = turn;
  }

  const tellIfHidden = () => room.setHidden(isCovered || document.hidden);
  const timers = [setInterval(() => room.poll(), POLL_MS), setInterval(keep, KEEP_MS)];
  room.onState = follow;
  tellIfHidden();
  follow();
  document.addEventListener("visibilitychange", tellIfHidden, { signal: life });
  listen(window, { signal: life }, { pagehide: () => hold(false), pageshow: () => hold(true) });
  life.addEventListener("abort", () => {
    for (const timer of timers) clearInterval(timer);
    hold(false);
    room.leave();
    play.peek()?.end();
  });

  return {
    room,
    state,
    play,
    /** Says whether another screen, such as Help, covers the room's. The friend is then told, and waits. */
    setCovered(covered: boolean): void {
      isCovered = covered;
      tellIfHidden();
    },
  };
}

/** This page's stay in a room. */
export type Visit = ReturnType<typeof startVisit>;
