import { useSignal } from "@preact/signals";
import type { Action } from "@tick-arcade/core";
import { useMemo } from "preact/hooks";
import { Group, Icon, type IconName } from "../ui/index.ts";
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

type Press = PointerEvent & { currentTarget: HTMLElement };

/** The attributes of an element that follows each finger until it lifts, holding the actions that it asks for. */
export function useHolding(sink: ActionSink, ask: (at: Press) => Action[]) {
  const fingers = useMemo(() => new Map<number, Action[]>(), []);
  const held = useSignal("");
  function hold({ pointerId }: Press, actions: Action[]): void {
    const before = fingers.get(pointerId) ?? [];
    fingers.set(pointerId, actions);
    for (const action of before) if (!actions.includes(action)) sink.release(`${pointerId}:${action}`);
    for (const action of actions) if (!before.includes(action)) sink.press(action, `${pointerId}:${action}`);
    held.value = [...fingers.values()].flat().join(" ");
  }
  function lift(event: Press): void {
    hold(event, []);
    fingers.delete(event.pointerId);
  }
  return {
    "data-held": held,
    onPointerDown(event: Press): void {
      if (event.button !== 0) return;
      event.preventDefault();
      hold(event, ask(event));
      if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: (event: Press) => fingers.has(event.pointerId) && hold(event, ask(event)),
    onPointerUp: lift,
    onPointerCancel: lift,
    onLostPointerCapture: lift,
    // Or the lift would also be a click, on whichever button of a prompt has opened under the finger.
    onTouchEnd: (event: TouchEvent) => event.cancelable && event.preventDefault(),
  };
}

const keyAttributes = ({ action, label }: Control) => ({
  class: `touch-key ${action}`,
  tabIndex: -1,
  "aria-label": label,
});

interface TouchProps {
  controls: readonly Control[];
  sink: ActionSink;
}

/** One surface for all the directions, so that a thumb can roll from one to the next without lifting. */
function DirectionPad({ controls, sink }: TouchProps) {
  const fourWay = controls.length > 2;
  const holding = useHolding(sink, ({ clientX, clientY, currentTarget }) => {
    const { x, y, width, height } = currentTarget.getBoundingClientRect();
    return thumbDirections((clientX - x - width / 2) / width, (clientY - y - height / 2) / width, fourWay);
  });
  return (
    <div class={`direction-pad ${fourWay ? "four-way" : "two-way"}`} {...holding}>
      {controls.map((control) => (
        <button type="button" {...keyAttributes(control)}>
          <Icon name={control.action as IconName} />
        </button>
      ))}
    </div>
  );
}

function ActionKey({ control, icon, sink }: { control: Control; icon: IconName; sink: ActionSink }) {
  const holding = useHolding(sink, () => [control.action]);
  return (
    <button type="button" {...keyAttributes(control)} {...holding}>
      <Icon name={icon} />
      <span>
        {/* A key has no room for a hint in brackets. */}
        {control.label.split(" (")[0]}
      </span>
    </button>
  );
}

/** The first player's on-screen controls: one group for each thumb. */
export function TouchControls({ controls, sink }: TouchProps) {
  const first = controls.filter(({ player }) => !player);
  return (
    <>
      <Group class="touch row left-thumb" label="Move">
        <DirectionPad controls={first.filter(({ touch }) => touch === "direction")} sink={sink} />
      </Group>
      <Group class="touch row right-thumb" label="Act">
        {first.map(
          (control) =>
            control.touch &&
            control.touch !== "direction" && <ActionKey control={control} icon={control.touch} sink={sink} />,
        )}
      </Group>
    </>
  );
}
