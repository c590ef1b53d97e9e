import type { Action } from "@tick-arcade/core";
import type { Control } from "../input/actions.ts";
import type { Device } from "../input/device.ts";
import { keyLabel } from "../input/key-names.ts";
import { isGuessed, onLegends } from "../input/keyboard-layout.ts";
import { type Pad, padLabel } from "../input/pads.ts";
import { type Child, h } from "../ui/dom.ts";
import { type IconName, icon } from "../ui/icons.ts";

const ARROWS: Record<string, IconName | undefined> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};
const MOVES: readonly Action[] = ["up", "left", "down", "right"];

const iconCap = (name: IconName, spoken: string) =>
  h("kbd", {}, icon(name), h("span", { class: "visually-hidden" }, spoken));

/** Text about keys that is on show, which is put right as the keyboard becomes known. */
const captions = new Map<WeakRef<HTMLElement>, () => string>();

function caption(element: HTMLElement, text: () => string): HTMLElement {
  for (const shown of captions.keys()) if (!shown.deref()) captions.delete(shown);
  captions.set(new WeakRef(element), text);
  element.textContent = text();
  return element;
}

onLegends(() => {
  for (const [shown, text] of captions) shown.deref()?.replaceChildren(text());
});

const labelOf = (name: string) => () => keyLabel(name);

/** A key as a little key cap. */
export function keyCap(name: string): HTMLElement {
  const arrow = ARROWS[name];
  return arrow ? iconCap(arrow, `${keyLabel(name)} arrow`) : caption(h("kbd"), labelOf(name));
}

/** The first keys of all the controls, "or" their second keys. */
function keysOf(controls: readonly Control[]): Child[] {
  const [first, second] = [0, 1].map((slot) => controls.flatMap(({ keys }) => keys.slice(slot, slot + 1)));
  return [
    ...first.map(keyCap),
    second.length > 0 && h("span", { class: "muted" }, "or"),
    ...second.map(keyCap),
  ];
}

/** What works one thing on each device. */
type Row = { label: string } & Record<Device, Child[]>;

const row = (label: string, keyboard: Child[], pad: Child[], touch: Child[]): Row => ({
  label,
  keyboard,
  pad,
  touch,
});

/** Unless it is for one device, the style sheet shows the device in use. */
function showRow({ label, ...ways }: Row, only: Device | undefined): HTMLElement {
  if (only) return h("div", {}, h("dt", {}, label), h("dd", {}, ...ways[only]));
  const each = Object.entries(ways).map(([device, content]) =>
    h("dd", { class: `for-${device}` }, ...content),
  );
  return h("div", { class: ways.touch.length === 0 && "not-for-touch" }, h("dt", {}, label), ...each);
}

function buttonRow(control: Control, held: Pad | undefined): Row {
  const { action, label, pad, touch } = control;
  const padCaps = pad.map((input) => h("kbd", {}, padLabel(input, held)));
  if (action === "click") return row(label, ["Mouse,", ...keysOf([control])], padCaps, ["Tap it"]);
  const onScreen = action === "rewind" || action === "pause" ? action : touch;
  const tap =
    onScreen && onScreen !== "direction" ? iconCap(onScreen, `${label} button`) : "In the pause menu";
  return row(label, keysOf([control]), padCaps, [tap]);
}

const guessNote = (keys: string[]) => () =>
  keys.some(isGuessed) ? "Letters mean those places on a US keyboard." : "";

/** Says so while the keys' names are a guess. */
export function layoutNote(controls: readonly Control[]): HTMLElement {
  return caption(h("p", { class: "muted for-keyboard" }), guessNote(controls.flatMap(({ keys }) => keys)));
}

/** A row for each control: on one device, or else on whichever the player is using. */
export function controlRows(controls: readonly Control[], only?: Device, pad?: Pad): HTMLElement {
  const moves = MOVES.flatMap((move) => controls.filter(({ action }) => action === move));
  const aims = controls.filter(({ action }) => action.startsWith("aim-"));
  const arrows = moves.map(({ action, label }) => iconCap(action as IconName, `${label} button`));
  const rows = controls.flatMap((control) => {
    if (control === aims[0]) return row("Crosshair", keysOf(aims), ["Right stick"], []);
    return moves.includes(control) || aims.includes(control) ? [] : buttonRow(control, pad);
  });
  if (moves.length > 0) rows.unshift(row("Move", keysOf(moves), ["Stick or D-pad"], arrows));
  return h("dl", { class: "controls-list" }, ...rows.map((each) => showRow(each, only)));
}

/** A short list of a game's controls, for whichever device the player is using. */
export function controlsList(controls: readonly Control[]): HTMLElement {
  return h("div", {}, controlRows(controls), layoutNote(controls));
}
