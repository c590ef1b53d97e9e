import type { Game, GameEvent, Input, InputSource } from "@tick-arcade/core";

/** Gives one player's input: a latch, or the bot. */
export interface Seat {
  peek(): Input;
  take(): Input;
  settle?(events: readonly Readonly<GameEvent>[]): void;
}

/** Makes the players' inputs into each tick's. */
export function joinSeats(game: Game, seats: () => readonly Seat[]): InputSource {
  return {
    peek: () => seats().map((seat) => seat.peek()),
    take: () => seats().map((seat) => seat.take()),
    settle(events) {
      if (events.length === 0) return;
      const players = game.entities();
      // One player's jump must not use up the press that the other is waiting to land with.
      for (const [player, seat] of seats().entries())
        seat.settle?.(events.filter(({ id }) => id === players[player].id));
    },
  };
}
