import type { Action } from "@tick-arcade/core";
import { h } from "../ui/dom.ts";
import { type IconName, icon } from "../ui/icons.ts";
import type { ActionSink, Control } from "./actions.ts";

/** A thumb this near the direction pad's centre, as a share of its width, asks for nothing. */
const DEAD_ZONE_SHARE = 0.06;
/** The lesser direction counts too when it is at least this share of the greater. */
const DIAGONAL_SHARE = 0.6;

/** The directions that a thumb asks for, from its offset to the pad's centre in pad widths, y down. */
export function thumbDirections(dx: number, dy: number, fourWay: boolean): Action[] {
  const [across, along] = [Math.abs(dx), fourWay ? Math.abs(dy) : 0];
  const enough = Math.max(DEAD_ZONE_SHARE, Math.max(across, along) * DIAGONAL_SHARE);
  const directions: Action[] = [];
  if (across >= enough) directions.push(dx < 0 ? "left" : "right");
  if (along >= enough) directions.push(dy < 0 ? "up" : "down");
  return directions;
}

/** Follows each finger from touching an element until it lifts, holding the actions that it asks for. */
export function holdWhileTouched(
  element: HTMLElement,
  sink: ActionSink,
  ask: (at: PointerEvent) => Action[],
) {
  const fingers = new Map<number, Action[]>();
  function hold({ pointerId }: PointerEvent, actions: Action[]): void {
    const before = fingers.get(pointerId) ?? [];
    fingers.set(pointerId, actions);
    for (const action of before) if (!actions.includes(action)) sink.release(`${pointerId}:${action}`);
    for (const action of actions) if (!before.includes(action)) sink.press(action, `${pointerId}:${action}`);
    element.dataset.held = [...fingers.values()].flat().join(" ");
  }
  function lift(event: PointerEvent): void {
    hold(event, []);
    fingers.delete(event.pointerId);
  }
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    event.preventDefault();
    hold(event, ask(event));
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => fingers.has(event.pointerId) && hold(event, ask(event)));
  // Or the lift would also be a click, on whichever button of a prompt has opened under the finger.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    element.addEventListener(type, lift);
  }
}

function touchKey({ action, label }: Control, name: IconName, captioned: boolean): HTMLElement {
  const attributes = { type: "button", class: `touch-key ${action}`, tabindex: -1, "aria-label": label };
  return h("button", attributes, icon(name), captioned && h("span", {}, label));
}

/** One surface for all the directions, so that a thumb can roll from one to the next without lifting. */
function directionPad(controls: readonly Control[], sink: ActionSink): HTMLElement {
  const fourWay = controls.length > 2;
  const keys = controls.map((control) => touchKey(control, control.action as IconName, false));
  const pad = h("div", { class: `direction-pad ${fourWay ? "four-way" : "two-way"}` }, ...keys);
  holdWhileTouched(pad, sink, ({ clientX, clientY }) => {
    const { x, y, width, height } = pad.getBoundingClientRect();
    return thumbDirections((clientX - x - width / 2) / width, (clientY - y - height / 2) / width, fourWay);
  });
  return pad;
}

/** The first player's on-screen controls: one group for each thumb. */
export function touchControls(controls: readonly Control[], sink: ActionSink): HTMLElement[] {
  const first = controls.filter(({ player }) => !player);
  const directions = first.filter(({ touch }) => touch === "direction");
  const buttons = first.flatMap((control) => {
    if (!control.touch || control.touch === "direction") return [];
    const key = touchKey(control, control.touch, true);
    holdWhileTouched(key, sink, () => [control.action]);
    return [key];
  });
  return [
    h(
      "div",
      { class: "touch left-thumb", role: "group", "aria-label": "Move" },
      directionPad(directions, sink),
    ),
    h("div", { class: "touch right-thumb", role: "group", "aria-label": "Act" }, ...buttons),
  ];
}
