import type { Action } from "@tick-arcade/core";
import type { Control } from "./actions.ts";

type Binding = Omit<Control, "action" | "label">;

/** What a game wants otherwise than is usual, by action. */
export type OwnBindings = Partial<Record<Action, Partial<Binding>>>;

/** Where two of a game's actions want the same key or button, the one that is listed first here has it. */
const USUAL: Readonly<Record<Action, Binding>> = {
  left: { keys: ["ArrowLeft", "KeyA"], pad: ["left"], touch: "direction" },
  right: { keys: ["ArrowRight", "KeyD"], pad: ["right"], touch: "direction" },
  up: { keys: ["ArrowUp", "KeyW"], pad: ["up"], touch: "direction" },
  down: { keys: ["ArrowDown", "KeyS"], pad: ["down"], touch: "direction" },
  fire: { keys: ["Space"], pad: ["X", "B"], touch: "flame" },
  jump: { keys: ["Space", "ArrowUp", "KeyW"], pad: ["A"], touch: "jump" },
  click: { keys: ["KeyO", "Enter"], pad: ["RT", "RB", "X"] },
  dash: { keys: ["Shift", "Alt"], pad: ["A", "RB"], touch: "bolt" },
  retry: { keys: ["KeyR"], pad: ["Select"] },
  "aim-up": { keys: ["KeyI"], pad: [] },
  "aim-left": { keys: ["KeyJ"], pad: [] },
  "aim-down": { keys: ["KeyK"], pad: [] },
  "aim-right": { keys: ["KeyL"], pad: [] },
  rewind: { keys: ["KeyZ"], pad: ["LB", "LT"] },
  pause: { keys: ["KeyP"], pad: ["Start"] },
};

/** For the action, Jump or Dash, whose usual ones all go to others. */
const SPARE: Binding = { keys: ["KeyX"], pad: ["Y"] };

/** Gives each control of a game's manual its keys, its pad buttons and its place on a touch screen. */
export function defaultControls(
  listed: readonly Pick<Control, "action" | "label">[],
  own: OwnBindings = {},
): Control[] {
  const taken = new Set<string>();
  function claim<T extends string>(wanted: readonly T[], spare: readonly T[]): readonly T[] {
    const free = wanted.filter((each) => !taken.has(each));
    for (const each of free) taken.add(each);
    return free.length === 0 && wanted.length > 0 ? spare : free;
  }
  const bindings: OwnBindings = {};
  for (const action of Object.keys(USUAL) as Action[]) {
    if (!listed.some((control) => control.action === action)) continue;
    const { keys, pad, ...rest } = { ...USUAL[action], ...own[action] };
    bindings[action] = { ...rest, keys: claim(keys, SPARE.keys), pad: claim(pad, SPARE.pad) };
  }
  return listed.map((control) => ({ ...control, ...USUAL[control.action], ...bindings[control.action] }));
}
