import type { Action } from "@tick-arcade/core";
import type { ComponentChildren } from "preact";
import type { Control } from "../input/actions.ts";
import type { Device } from "../input/device.ts";
import { keyLabel } from "../input/key-names.ts";
import { isGuessed } from "../input/keyboard-layout.ts";
import { type Pad, padLabel } from "../input/pads.ts";
import { Icon, type IconName } from "../ui/index.ts";

const ARROWS: Record<string, IconName | undefined> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};
const MOVES: readonly Action[] = ["up", "left", "down", "right"];

const IconCap = ({ name, spoken }: { name: IconName; spoken: string }) => (
  <kbd>
    <Icon name={name} />
    <span class="visually-hidden">{spoken}</span>
  </kbd>
);

/** A key as a little key cap. */
export function KeyCap({ name }: { name: string }) {
  const arrow = ARROWS[name];
  return arrow ? <IconCap name={arrow} spoken={`${keyLabel(name)} arrow`} /> : <kbd>{keyLabel(name)}</kbd>;
}

/** Shows a key on a button that does the same. */
export const KeyHint = ({ name }: { name: string | undefined }) =>
  name && (
    <span class="for-keyboard" aria-hidden="true">
      <KeyCap name={name} />
    </span>
  );

/** The first keys of all the controls, "or" their second keys. */
function Keys({ of }: { of: readonly Control[] }) {
  const caps = (slot: number) => of.flatMap(({ keys }) => (keys[slot] ? <KeyCap name={keys[slot]} /> : []));
  return [caps(0), caps(1).length > 0 && <span class="muted">or</span>, caps(1)];
}

/** What works one thing on each device. */
type Row = { label: string } & Record<Device, ComponentChildren>;

function buttonRow(control: Control, held: Pad | undefined): Row {
  const { action, label } = control;
  const keys = <Keys of={[control]} />;
  const pad = control.pad.map((input) => <kbd>{padLabel(input, held)}</kbd>);
  if (action === "click") return { label, keyboard: ["Mouse,", keys], pad, touch: "Tap it" };
  const icon = action === "rewind" || action === "pause" ? action : control.touch;
  const touch =
    icon && icon !== "direction" ? <IconCap name={icon} spoken={`${label} button`} /> : "In the pause menu";
  return { label, keyboard: keys, pad, touch };
}

/** The directions share a row, and so do the crosshair's. */
function rowsOf(controls: readonly Control[], pad: Pad | undefined): Row[] {
  const moves = MOVES.flatMap((move) => controls.filter(({ action }) => action === move));
  const aims = controls.filter(({ action }) => action.startsWith("aim-"));
  const rows = controls.flatMap((control) => {
    if (control === aims[0])
      return { label: "Crosshair", keyboard: <Keys of={aims} />, pad: "Right stick", touch: null };
    return moves.includes(control) || aims.includes(control) ? [] : buttonRow(control, pad);
  });
  if (moves.length === 0) return rows;
  const touch = moves.map(({ action, label }) => (
    <IconCap name={action as IconName} spoken={`${label} button`} />
  ));
  return [{ label: "Move", keyboard: <Keys of={moves} />, pad: "Stick or D-pad", touch }, ...rows];
}

interface ControlsListProps {
  controls: readonly Control[];
  /** Without it, the style sheet shows the device in use. */
  only?: Device | undefined;
  /** The pad whose buttons are named, if not the one last used. */
  pad?: Pad | undefined;
}

/** A row for each control. */
export function ControlsList({ controls, only, pad }: ControlsListProps) {
  return (
    <dl class="controls-list">
      {rowsOf(controls, pad).map(({ label, ...devices }) => (
        <div class={only || devices.touch ? undefined : "not-for-touch"}>
          <dt>{label}</dt>
          {only ? (
            <dd>{devices[only]}</dd>
          ) : (
            Object.entries(devices).map(([device, how]) => <dd class={`for-${device}`}>{how}</dd>)
          )}
        </div>
      ))}
    </dl>
  );
}

/** Says so while the keys' names are a guess. */
export function LayoutNote({ controls }: { controls: readonly Control[] }) {
  const isGuess = controls.some(({ keys }) => keys.some(isGuessed));
  return <p class="muted for-keyboard">{isGuess && "Letters mean those places on a US keyboard."}</p>;
}
