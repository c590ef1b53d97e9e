import { signal } from "@preact/signals";
import type { Game, Readout } from "@tick-arcade/core";

/** A readout, with what it shows now. */
export type Reading = ReturnType<typeof readingOf>;

const readingOf = (readout: Readout) => ({
  readout,
  text: signal<string>(),
  isUrgent: signal(false),
  share: signal(0),
});

/** Follows a game's readouts. Call `update` at each frame: only a reading that differs is drawn again. */
export function followReadouts(game: Game, readouts: readonly Readout[]) {
  const readings = readouts.map(readingOf);
  function update(): void {
    const statuses = Array.from({ length: game.options.players }, (_, player) => game.statusOf(player));
    for (const { readout, text, isUrgent, share } of readings) {
      const status = statuses[readout.player ?? 0];
      text.value = readout.text(status);
      isUrgent.value = readout.urgent?.(status) === true;
      share.value = readout.gauge?.(status) ?? 0;
    }
  }
  update();
  return { readings, update };
}
