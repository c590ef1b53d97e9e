import { Button, createGame, createRandom, LevelError, pacmen, peach } from "@tick-arcade/core";

/** Holds buttons for some ticks, or until play stops. Gives the events seen, each with its tick. */
export function hold(game, buttons, ticks = 1) {
  const seen = [];
  for (let tick = 0; tick < ticks && game.phase === "playing"; tick++) {
    game.step({ buttons });
    for (const event of game.events) seen.push({ ...event, tick: game.tick });
  }
  return seen;
}

/** Holds buttons until an event of this type comes, and gives it. */
export function until(game, type, buttons = 0, limit = 20_000) {
  for (let tick = 0; tick < limit && game.phase === "playing"; tick++) {
    const event = hold(game, buttons).find((other) => other.type === type);
    if (event) return event;
  }
  throw new Error(`no "${type}" by tick ${game.tick}, in phase ${game.phase}`);
}

export const confirm = (game) => game.step({ buttons: Button.Confirm });
export const player = (game) => game.entities()[0];
export const all = (game, kind) => game.entities().filter((entity) => entity.kind === kind);
export const types = (events) => events.map(({ type }) => type);

/** The text of a Peach level with these rows at the bottom, inside the ring. */
export function peachText(...rows) {
  const inside = [...Array(30 - rows.length).fill(""), ...rows].map((row) => `#${row.padEnd(30)}#`);
  return `${["#".repeat(32), ...inside, "#".repeat(32)].join("\n")}\n`;
}
export const peachLevel = (...rows) => peach.parseLevel(peachText(...rows));

export const board = (rows, seconds = 0) =>
  pacmen.parseLevel(`${rows.length} ${rows[0].length} ${seconds}\n${rows.join("\n")}`);
export const maze = (rows, { seconds = 0, ...options } = {}) =>
  createGame(pacmen, { levels: [board(rows, seconds)], ...options });

/** The problems that a reader throws, as "line:column: message" with the file in front if it is named. */
export function problemsOf(read) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    return error.problems.map(
      ({ file, line, column, message }) => `${file ? `${file}:` : ""}${line}:${column}: ${message}`,
    );
  }
  return [];
}

/** Seeded inputs that hold random buttons for a while, answer every prompt, and sometimes click. */
export function randomInputs(seed, count) {
  const random = createRandom(seed);
  let buttons = 0;
  return Array.from({ length: count }, () => {
    if (random(12) === 0) buttons = (random(128) | Button.Confirm) + (random(40) === 0 ? Button.Retry : 0);
    return random(10) === 0 ? { buttons, click: { x: random(1024), y: random(768) } } : { buttons };
  });
}
