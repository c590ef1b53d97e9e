/** The buttons of the standard gamepad layout, by index. The left stick counts as the direction pad. */
const BUTTONS = [
  ...(["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3"] as const),
  ...(["up", "down", "left", "right"] as const),
];

/** A button or direction of a gamepad. */
export type PadInput = (typeof BUTTONS)[number];

/** What the connected pads hold, taken together. */
export interface PadState {
  held: Set<PadInput>;
  /** The second stick, each way from -1 to 1, y up. */
  aim: { x: number; y: number };
}

/** A stick counts as pushed beyond this share of its travel. */
const STICK_PUSH = 0.45;
/** Worn sticks rest this far off centre. */
const AIM_DEAD_ZONE = 0.2;

const beyondDeadZone = (axis: number) =>
  (Math.sign(axis) * Math.max(0, Math.abs(axis) - AIM_DEAD_ZONE)) / (1 - AIM_DEAD_ZONE);

/** Reads pads into `state`, which is reused from frame to frame. */
export function readPads(pads: readonly (Pick<Gamepad, "axes" | "buttons"> | null)[], state: PadState): void {
  const { held, aim } = state;
  held.clear();
  aim.x = aim.y = 0;
  for (const pad of pads) {
    if (!pad) continue;
    for (let index = 0; index < BUTTONS.length; index++) {
      if (pad.buttons[index]?.pressed) held.add(BUTTONS[index]);
    }
    const [x = 0, y = 0, aimX = 0, aimY = 0] = pad.axes;
    if (Math.abs(x) > STICK_PUSH) held.add(x < 0 ? "left" : "right");
    if (Math.abs(y) > STICK_PUSH) held.add(y < 0 ? "up" : "down");
    aim.x += beyondDeadZone(aimX);
    aim.y -= beyondDeadZone(aimY);
  }
}
