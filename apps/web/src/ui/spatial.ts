/** A way to move through a menu. */
export type Direction = "left" | "right" | "up" | "down";

/** A box on the page, y down. */
export type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

/** Being out of line costs this many times as much as being far ahead. */
const SIDEWAYS_COST = 4;
/** Among boxes that are equally near and in line, this favours the best centred. */
const OFF_CENTRE_COST = 0.01;
const OVERLAP_TOLERANCE_PX = 6;

/** Turns a box so that `direction` points along growing `near` and `far`. */
function along({ left, right, top, bottom }: Box, direction: Direction) {
  if (direction === "right") return { near: left, far: right, low: top, high: bottom };
  if (direction === "left") return { near: -right, far: -left, low: top, high: bottom };
  if (direction === "down") return { near: top, far: bottom, low: left, high: right };
  return { near: -bottom, far: -top, low: left, high: right };
}

/**
 * The index of the box that a person would call the next one in a direction, or -1 if none lies that way. The
 * `favourite` wins over those that are only better centred.
 */
export function nearestBox(from: Box, boxes: readonly Box[], direction: Direction, favourite = -1): number {
  const start = along(from, direction);
  const costs = boxes.map((box, index) => {
    const { near, low, high } = along(box, direction);
    const ahead = near - start.far;
    if (ahead < -OVERLAP_TOLERANCE_PX) return Infinity;
    const sideways = Math.max(0, low - start.high, start.low - high);
    const offCentre = index === favourite ? 0 : Math.abs(low + high - start.low - start.high);
    return ahead + sideways * SIDEWAYS_COST + offCentre * OFF_CENTRE_COST;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
