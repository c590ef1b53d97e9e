import type { PacmenStatus, Status } from "@tick-arcade/core";
import type { Component } from "@tick-arcade/core/engine";
import { type Counter, counterNamed, everything, kindsTagged, stockOf } from "../games.ts";
import type { Seat } from "../seat.ts";

const GAUGES = ["super", "attack", "dashing", "dash-spent", "cookies", "retry-asked"] as const;

/** What a player sees of a game at a glance, without allocating. The fields are those of the last `look`. */
export class StateReader {
  /** The player's corner, in view pixels. */
  x = 0;
  y = 0;
  /** Pixels to the nearest demon that is alive or about to be, along the axis where it is farther. */
  clearance = 0;
  /** Whatever a mod adds that hurts counts as a demon. */
  demons = 0;
  smartDemons = 0;
  readonly #seat: Seat;
  readonly #counters: Readonly<Record<(typeof GAUGES)[number], Counter>>;
  readonly #demon: Readonly<Record<"smart" | "dead", Int32Array>>;
  /** Undefined if everything but the players hurts. */
  readonly #hazards: ReadonlySet<string> | undefined;

  constructor(seat: Seat) {
    const { definition } = seat.game;
    const hazards = kindsTagged(definition, "enemy", "hazard");
    this.#seat = seat;
    this.#counters = Object.fromEntries(
      GAUGES.map((name) => [name, counterNamed(definition, name)]),
    ) as never;
    this.#demon = seat.world.get(stockOf(definition).components.Demon as Component<"smart" | "dead">);
    this.#hazards = hazards.size === definition.prefabs.length - 1 ? undefined : hazards;
  }

  look(): this {
    const { world, entity: player } = this.#seat;
    const { x, y } = world.position;
    const { smart, dead } = this.#demon;
    const entities = world.query(everything);
    let nearest = Number.POSITIVE_INFINITY;
    this.demons = 0;
    this.smartDemons = 0;
    for (let place = world.playerCount; place < entities.length; place++) {
      const entity = entities[place];
      if (this.#hazards?.has(world.kindOf(entity)) === false) continue;
      this.demons++;
      if (smart[entity]) this.smartDemons++;
      if (dead[entity] > 1) continue;
      nearest = Math.min(nearest, Math.max(Math.abs(x[entity] - x[player]), Math.abs(y[entity] - y[player])));
    }
    const { subPixels } = world.blueprint;
    this.x = x[player] / subPixels;
    this.y = y[player] / subPixels;
    this.clearance = nearest / subPixels;
    return this;
  }

  get superTicks(): number {
    return this.#seat.read(this.#counters.super);
  }

  /** Ticks left of his attack. */
  get attackTicks(): number {
    return this.#seat.read(this.#counters.attack);
  }

  get canDash(): boolean {
    return (
      this.#seat.read(this.#counters["dash-spent"]) === 0 || this.#seat.read(this.#counters.dashing) !== 0
    );
  }

  /** Whether he has pressed Retry, and waits for the other player to. */
  get wantsRetry(): boolean {
    return this.#seat.read(this.#counters["retry-asked"]) !== 0;
  }

  get cookies(): number {
    return this.#seat.read(this.#counters.cookies);
  }

  /** What is left on the countdown; null when the level is untimed. */
  get ticksLeft(): number | null {
    return (this.#seat.game.status as Status & Partial<PacmenStatus>).ticksLeft ?? null;
  }
}
