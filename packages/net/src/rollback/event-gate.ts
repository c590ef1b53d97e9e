import type { Game, GameEvent } from "@tick-arcade/core";

/** What decides a life, a level or the run is never shown on a guess. */
// biome-ignore format: one list
const FATEFUL = new Set(["die", "hurt", "down", "up", "retry", "time-up", "level-start", "finished-level", "won", "game-over"]);
/** A correction may move an event this much later, and it is still the same event. */
const SLACK_SECONDS = 0.1;

type Events = readonly Readonly<GameEvent>[];

/** An event that was shown before it was confirmed. */
interface Early {
  readonly event: GameEvent;
  /** The tick at which it was last predicted. */
  tick: number;
  /** Whether the prediction as it now stands has it. */
  isPredicted: boolean;
}

const isSame = (a: GameEvent, b: GameEvent) => a.type === b.type && a.id === b.id && a.kind === b.kind;

/**
 * Lets each event through once, however often its tick is played. One's own moves, such as a jump, come as soon
 * as they are predicted, so that they feel local. Everything else comes when it is confirmed.
 */
export class EventGate {
  #early: Early[] = [];

  /** Those of a predicted tick's `own` events that are to be shown now. */
  predicted(own: Events, tick: number): Events {
    return own.filter((event) => {
      if (FATEFUL.has(event.type)) return false;
      const known = this.#early.find((each) => !each.isPredicted && isSame(each.event, event));
      if (known) Object.assign(known, { tick, isPredicted: true });
      else this.#early.push({ event: { ...event }, tick, isPredicted: true });
      return !known;
    });
  }

  /** Those of a confirmed tick's events that have not been shown. */
  confirmed({ events, tick, definition }: Game): Events {
    const fresh = events.filter((event) => {
      const place = this.#early.findIndex((each) => isSame(each.event, event));
      if (place >= 0) this.#early.splice(place, 1);
      return place < 0;
    });
    const oldest = tick - SLACK_SECONDS * definition.ticksPerSecond;
    this.#early = this.#early.filter((each) => each.tick >= oldest);
    return fresh;
  }

  /** The prediction is taken back, and will be made again. */
  takeBack(): void {
    for (const early of this.#early) early.isPredicted = false;
  }
}
