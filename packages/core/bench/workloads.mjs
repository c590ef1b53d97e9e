import { Button, createGame, createRandom, isFinal } from "@tick-arcade/core";

export const TICKS = 200_000;
const CONFIRM = { buttons: Button.Confirm };

/** Random choices of `keys`, each held for `hold` ticks. */
export function randomKeys(keys, hold) {
  const random = createRandom(1);
  let key = 0;
  return Uint16Array.from({ length: TICKS }, (_, tick) => {
    if (tick % hold === 0) key = keys[random(keys.length)];
    return key;
  });
}

/** Plays the keys through the public API: it confirms each prompt, and starts over at the end. */
export function playing(definition, options, keys, ticks = TICKS) {
  const game = createGame(definition, options);
  const start = game.snapshot();
  return () => {
    for (let tick = 0; tick < ticks; tick++) {
      game.step({ buttons: keys[tick] });
      if (game.phase === "playing") continue;
      if (isFinal(game.phase)) game.restore(start);
      else game.step(CONFIRM);
    }
    return ticks;
  };
}

/** The same for the plain-object simulator of one life of Super Peach Sisters. */
export function playingBaseline({ Life }, rows, keys) {
  return () => {
    let life = new Life(rows);
    for (let tick = 0; tick < TICKS; tick++) {
      life.tick(keys[tick]);
      if (life.end !== "running") life = new Life(rows);
    }
    return TICKS;
  };
}

/** A snapshot and a restore of a game in mid-play; with `reuse`, into one snapshot. */
export function savingAndRestoring(definition, options, keys, reuse) {
  const game = createGame(definition, options);
  for (let tick = 0; tick < 30; tick++) game.step({ buttons: keys[tick] });
  const into = reuse ? game.snapshot() : undefined;
  const pairs = TICKS / 10;
  return () => {
    for (let pair = 0; pair < pairs; pair++) game.restore(game.snapshot(into));
    return pairs;
  };
}

/** A maze laid out five times across and twice down, joined up, with one player. */
export function tenfold({ grid }) {
  const open = (row) => ` ${row.slice(1, -1)} `;
  const inner = grid.map((row, index) =>
    index % (grid.length - 1) === 0 ? " ".repeat(row.length) : open(row),
  );
  const band = (first) =>
    inner.map((row) => (first ? row : row.replace("a", " ")) + row.replace("a", " ").repeat(4));
  const rows = [...band(true), ...band(false)];
  return `${rows.length} ${rows[0].length} 0\n${rows.join("\n")}\n`;
}
