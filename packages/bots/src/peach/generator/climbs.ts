import { MARK, opposite, type Site, type Way } from "./site.ts";

/** The columns that a flight of stairs needs to be open above it. */
export const STAIRWELL = 5;

/** The height of a wall that only jump power gets her onto. */
export function gateHeight({ physics, dice }: Site): number {
  return dice.between(physics.jump + 1, physics.highJump);
}

/** Steps that rise `way`, up against the column `wall`, from standing at `bottom` to within a jump of `top`. */
export function stairs(
  { sketch, physics }: Site,
  wall: number,
  way: Way,
  bottom: number,
  top: number,
  char = "#",
) {
  const steps = Math.ceil((top - bottom) / physics.step) - 1;
  for (let step = 1; step <= steps; step++) {
    const height = Math.round(((top - bottom) * step) / (steps + 1));
    sketch.fill(wall, bottom, wall - way * 2 * (steps - step + 1), bottom + height - 1, char);
  }
}

/** In place of stairs, one step that is too high without the mushroom. */
export function gate(site: Site, wall: number, way: Way, bottom: number): void {
  site.sketch.fill(wall, bottom, wall - way, bottom + site.physics.jump, "I");
  site.sketch.put(wall - way * 2, bottom, MARK);
}

/** An upright space between two walls. */
export interface Shaft {
  readonly left: number;
  readonly right: number;
  /** The heights at which she stands at its two ends. */
  readonly bottom: number;
  readonly top: number;
  /** The side by which its top is entered or left. */
  readonly side: Way;
  /** What its ledges are made of; blocks by default. */
  readonly char?: string;
}

/** Ledges on each wall in turn, at most `pitch` apart. Bracketed ones have a shorter row beneath. */
export function ledges(
  { sketch }: Site,
  shaft: Shaft,
  pitch: number,
  width: number,
  bracketed = false,
): void {
  const { left, right, bottom, top, char = "#" } = shaft;
  const spaces = Math.ceil((top - bottom) / pitch);
  for (let below = 1, side = opposite(shaft.side); below < spaces; below++, side = opposite(side)) {
    const y = top - Math.round(((top - bottom) * below) / spaces) - 1;
    const wall = side > 0 ? right : left;
    sketch.fill(wall, y, wall - side * (width - 1), y, char);
    if (bracketed && width > 2) sketch.fill(wall, y - 1, wall - side * ((width >> 1) - 1), y - 1, char);
  }
}

/** Ledges to climb by. */
export function ladder(site: Site, shaft: Shaft, bracketed = false): void {
  const { physics, dice } = site;
  const span = shaft.right - shaft.left + 1;
  const gap = Math.min(dice.between(1, 3), physics.gap);
  ledges(site, shaft, physics.step, Math.max(Math.ceil((span - gap) / 2), 2), bracketed);
}
