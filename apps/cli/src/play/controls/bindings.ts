import { Button, type GameDefinition } from "@tick-arcade/core";
import type { Look } from "../looks/look.ts";

/** Some keys, and what they do. */
export type Hint = readonly [keys: string, action: string];

/** Each key takes the first of its buttons that the game uses. */
const CHOICES: readonly (readonly [keys: string[], buttons: number[]])[] = [
  [["space"], [Button.Fire, Button.Jump]],
  [["left", "a"], [Button.Left]],
  [["right", "d"], [Button.Right]],
  [
    ["up", "w"],
    [Button.Up, Button.Jump],
  ],
  [["down", "s"], [Button.Down]],
  [["c"], [Button.Jump]],
  [["x", "shift"], [Button.Dash]],
  [["r"], [Button.Retry]],
];

const VERBS = {
  [Button.Jump]: "jump",
  [Button.Fire]: "fire",
  [Button.Dash]: "dash",
  [Button.Retry]: "retry",
};
const SYMBOLS: Readonly<Record<string, string>> = {
  left: "←",
  right: "→",
  up: "↑",
  down: "↓",
  space: "Space",
};

/** The four direction buttons. */
export const DIRECTIONS = Button.Left | Button.Right | Button.Up | Button.Down;

/** The button of each key in a game. */
export function bindingsOf({ buttons }: GameDefinition): Map<string, number> {
  return new Map(
    CHOICES.flatMap(([keys, choices]) => {
      const button = choices.find((choice) => choice & buttons);
      return button ? keys.map((key) => [key, button] as const) : [];
    }),
  );
}

/** The main key for each thing that a player can do in a game. */
export function hintsOf(definition: GameDefinition, look: Look): Hint[] {
  const bindings = bindingsOf(definition);
  const mainKeys = (mask: number) =>
    CHOICES.map(([[key]]) => key)
      .filter((key) => (bindings.get(key) ?? 0) & mask)
      .map((key) => SYMBOLS[key] ?? key.toUpperCase());
  const hints: Hint[] = Object.entries({ ...VERBS, ...look.verbs }).map(([button, verb]) => [
    mainKeys(Number(button))[0] ?? "",
    verb,
  ]);
  hints.unshift([mainKeys(DIRECTIONS).join(""), "move"]);
  if (definition.pointer) hints.push(["Mouse", "click"], ["IJKL", "aim"], ["O", "click there"]);
  return hints.filter(([keys]) => keys !== "");
}
