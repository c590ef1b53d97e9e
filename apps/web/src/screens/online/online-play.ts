import { signal } from "@preact/signals";
import type { InputSource, Readout, SessionOptions } from "@tick-arcade/core";
import { describeRoom, type Match, type RelayPlace, type Room, type RoomState } from "@tick-arcade/net";
import { startPartner } from "../../player/bot.ts";
import type { Host } from "../../player/host.ts";
import { createBotSeat } from "../../player/partner.ts";
import { createPlayer } from "../../player/player.ts";
import { CAMPAIGN } from "../../storage/category.ts";
import type { Mark } from "../../storage/result.ts";
import { presentationOf } from "../catalog.ts";
import { controlsOf } from "../parts/chosen-keys.ts";
import { autosave } from "../play/autosave.ts";
import { createRecords } from "../play/records.ts";
import type { Play } from "../play/setup.ts";
import { countIfDone } from "../ways/daily/play.tsx";
import { categoryOfMatch } from "./offers.ts";
import { modeOf, roomSession } from "./room-session.ts";

const STANDS_STILL: InputSource = { peek: () => ({ buttons: 0 }), take: () => ({ buttons: 0 }) };

const bothNames = ({ names }: RoomState) => names.filter(Boolean).join(" & ");

interface OnlinePlayOptions {
  room: Room;
  place: RelayPlace;
  match: Match;
  round: number;
  host: Host;
  leave(): void;
}

/** Gives one match of a room its player, and the records of whoever has a seat. It lasts until `end`. */
export function startOnlinePlay({ room, place, match, round, host, leave }: OnlinePlayOptions) {
  const { recorder } = match;
  const { game } = recorder;
  const life = new AbortController();
  const presentation = presentationOf(game.definition);
  const category = categoryOfMatch(match);
  /** The room's, for as long as this is its match. */
  const state = signal(room.state);
  const { seat } = room.state;
  /** The same through reloads, so that the run has one save and one score. */
  const id = `${room.id.slice(0, 16)}-${round}`;
  const marks = new Set<Mark>();
  const name = signal(bothNames(room.state));
  const standIn = createBotSeat(game, () => startPartner(presentation, seat === 0 ? 1 : 0), onBotFailure);
  let hasBot = presentation.hasBots;
  let hooks!: SessionOptions;

  const roundTrip: Readout = {
    label: "Ping",
    text: () => (seat === undefined ? undefined : `${state.peek().roundTripMs ?? "-"} ms`),
    urgent: () => state.peek().isPoor,
  };
  const player = createPlayer({
    host,
    presentation,
    game,
    online: {
      predicted: match.game,
      seat,
      nameOf: (of) => (of === seat ? "You" : state.value.names[of]),
      banner: (notice) =>
        notice && state.peek().mode !== "countdown" ? notice : describeRoom(state.peek()).text,
      isInterrupted() {
        const { mode, pausedBy } = state.peek();
        return mode === "paused" ? pausedBy !== seat : mode !== "lobby";
      },
    },
    startSession(options) {
      hooks = options;
      return roomSession(room, () => state.peek(), game.definition.ticksPerSecond);
    },
    controls: () =>
      seat === undefined ? [] : controlsOf(presentation).filter(({ action }) => action !== "rewind"),
    readouts: (usual) => [...usual, roundTrip],
    ownLevels: category.way !== CAMPAIGN.way,
    startBot: undefined,
    onMode() {},
  });
  const run = { recorder, player, name, marks };
  const records = seat === undefined ? undefined : createRecords(run, category, { id });
  const play: Play = {
    ...run,
    setup: { recorder, keptIn: category },
    presentation,
    records,
    signal: life.signal,
    leave,
  };
  if (records) autosave(play, records);

  function onBotFailure(): void {
    hasBot = false;
    host.warn("The bot could not play on.");
  }

  function keepRecords(): void {
    if (match.hadStandIn && presentation.hasBots) marks.add("partner");
    if (!records || player.session.isMoving) return;
    if (player.session.isOver) records.enterScore();
    if (category.way === "daily") countIfDone(game, category.key);
    records.save();
  }
  keepRecords();

  /** Has the player open the dialog, or take up the play, that the state calls for. */
  const showMode = () => hooks.onMode?.(player.session.mode);

  return {
    ...play,
    room,
    place,
    match,
    seat,
    category,
    state,
    input: hooks.input,
    showMode,

    /** Takes the room's next state. `isShown` is false while another screen covers the player. */
    follow(next: RoomState, isShown: boolean): void {
      const last = state.peek();
      state.value = next;
      name.value = bothNames(next);
      if (!next.hasStandIn) standIn.stop();
      if (modeOf(next) === modeOf(last) && next.isOver === last.isOver) return;
      keepRecords();
      if (isShown) showMode();
    },

    /** Follows each confirmed step. */
    onTick(): void {
      hooks.onTick?.();
      if (!state.peek().hasStandIn || !hasBot) return;
      // The tick's input is still being used, and the bot must see the game between two ticks.
      queueMicrotask(() => state.peek().hasStandIn && !life.signal.aborted && standIn.think());
    },

    /** Plays on without the friend, whose seat goes to the bot if the game has one. */
    goOn: () => room.goOnWith(hasBot ? standIn : STANDS_STILL),

    end(): void {
      standIn.stop();
      life.abort();
    },
  };
}

/** A room's match on the screen. */
export type OnlinePlay = ReturnType<typeof startOnlinePlay>;
