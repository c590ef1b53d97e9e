import type { Action } from "@tick-arcade/core";
import type { Control } from "./actions.ts";

/** What works the second player: the right half of the keyboard, a gamepad, or the bot. */
export const PARTNERS = ["keyboard", "gamepad", "bot"] as const;

/** What works the second player. */
export type Partner = (typeof PARTNERS)[number];

/** Each player's keys at one keyboard. An action that is not here, such as Pause, is anyone's. */
const HALVES: Partial<Record<Action, readonly [first: string[], second: string[]]>> = {
  left: [["KeyA"], ["ArrowLeft"]],
  right: [["KeyD"], ["ArrowRight"]],
  up: [["KeyW"], ["ArrowUp"]],
  down: [["KeyS"], ["ArrowDown"]],
  fire: [["KeyF"], ["KeyL", "Period"]],
  dash: [["KeyG"], ["KeyK", "Comma"]],
  jump: [
    ["KeyW", "KeyH"],
    ["ArrowUp", "KeyM"],
  ],
  retry: [["KeyR"], ["Backspace"]],
};

/** Gives each player the first of an action's keys that is free. Space does for the first what it does alone. */
function splitKeyboard(own: readonly Control[], shared: readonly Control[]): Control[] {
  const taken = new Set(shared.flatMap(({ keys }) => keys));
  return [0, 1].flatMap((player) =>
    own.map((control) => {
      const keys = HALVES[control.action]?.[player].filter((key) => !taken.has(key)).slice(0, 1) ?? [];
      taken.add(keys[0]);
      if (player === 0 && control.keys.includes("Space")) keys.push("Space");
      return { ...control, player, keys, pad: player === 0 ? control.pad : [] };
    }),
  );
}

/** A game's controls as they are with a partner: the first player's, the second's, and then anyone's. */
export function controlsWith(partner: Partner | undefined, controls: readonly Control[]): readonly Control[] {
  if (!partner) return controls;
  const own = controls.filter(({ action }) => action in HALVES);
  const shared = controls.filter(({ action }) => !(action in HALVES));
  if (partner === "keyboard") return [...splitKeyboard(own, shared), ...shared];
  const second = partner === "gamepad" ? own.map((control) => ({ ...control, player: 1, keys: [] })) : [];
  return [...own.map((control) => ({ ...control, player: 0 })), ...second, ...shared];
}
