import { Button, buttonOf, type Game, type Manual } from "@tick-arcade/core";

/** Some keys, and what they do. */
export type Hint = readonly [keys: string, action: string];

/**
 * Each key takes the first of its row's buttons that the game uses. The first key of a button is its main one.
 * A French keyboard types "." as Shift and ";", and Shift is the first player's dash, so ";" serves too.
 */
// biome-ignore format: a table
const KEYS: readonly (readonly [buttons: number[], alone: string, first: string, second: string])[] = [
  [[Button.Fire, Button.Jump], "space",       "space",       ". ;"],
  [[Button.Left],              "left a",      "a",           "left"],
  [[Button.Right],             "right d",     "d",           "right"],
  [[Button.Up, Button.Jump],   "up w",        "w",           "up"],
  [[Button.Down],              "down s",      "s",           "down"],
  [[Button.Jump],              "c",           "c",           ""],
  [[Button.Dash],              "x shift alt", "x shift alt", ","],
  [[Button.Retry],             "r",           "r",           "-"],
];
/** What lets go of the directions where releases are timed, in the same columns. */
const STOP_KEYS = ["z down s", "z s", "/ down"];
const SYMBOLS: Readonly<Record<string, string>> = { left: "←", right: "→", up: "↑", down: "↓" };

/** The four direction buttons. */
export const DIRECTIONS = Button.Left | Button.Right | Button.Up | Button.Down;
export const REWIND_KEYS = ["b", "backspace"];

const columnOf = (game: Game, seat: number) => (game.options.players === 1 ? 0 : 1 + seat);

/** The button of each of a player's keys. */
export function bindingsOf(game: Game, seat: number): Map<string, number> {
  const { buttons } = game.definition;
  const bindings = new Map<string, number>();
  for (const [choices, ...columns] of KEYS) {
    const button = choices.find((choice) => choice & buttons);
    for (const key of columns[columnOf(game, seat)].split(" ")) if (button && key) bindings.set(key, button);
  }
  // Where C jumps, firing with Ctrl would quit.
  if (seat === 0 && buttons & Button.Fire && !(buttons & Button.Jump)) bindings.set("ctrl", Button.Fire);
  return bindings;
}

/** The keys that stop a player, which are those of no button. */
export function stopKeysOf(game: Game, seat: number): string[] {
  const bindings = bindingsOf(game, seat);
  return STOP_KEYS[columnOf(game, seat)].split(" ").filter((key) => !bindings.has(key));
}

/** A key as it is written on the screen. */
export function keyName(key: string): string {
  return SYMBOLS[key] ?? key[0].toUpperCase() + key.slice(1);
}

/** A player's main key for each thing that they can do, in a word. */
export function shortHints(game: Game, { controls }: Manual, seat: number): Hint[] {
  const bindings = [...bindingsOf(game, seat)];
  const mainKey = (button: number) => bindings.find(([, bound]) => bound === button)?.[0] ?? "";
  const used = controls
    .map(({ action, label }) => ({ button: buttonOf(action), label }))
    .filter(({ button }) => button);
  const moves = used
    .filter(({ button }) => button & DIRECTIONS)
    .map(({ button }) => keyName(mainKey(button)));
  const others = used.filter(({ button }) => !(button & DIRECTIONS));
  const hints = others.map(
    ({ button, label }): Hint => [keyName(mainKey(button)), label.split(" ")[0].toLowerCase()],
  );
  return moves.length > 0 ? [[moves.join("").replace("ADWS", "WASD"), "move"], ...hints] : hints;
}

/** All of a player's keys for each of the manual's controls that holds a button. */
export function fullHints(game: Game, { controls }: Manual, seat: number): Hint[] {
  const bindings = [...bindingsOf(game, seat)];
  return controls.flatMap(({ action, label }): Hint[] => {
    const keys = bindings.filter(([, button]) => button === buttonOf(action)).map(([key]) => keyName(key));
    return keys.length > 0 ? [[keys.join(" "), label]] : [];
  });
}
