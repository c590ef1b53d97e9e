import { MARK, type Site, type Way } from "./site.ts";
import { headroom } from "./terrain.ts";

/** A flat stretch that is walked from one column to another, standing at `y`. */
export interface Lane {
  readonly from: number;
  readonly to: number;
  readonly y: number;
  /** Whether the ground is thick enough to dig in. */
  readonly deep?: boolean;
  /** Whether it may have holes, which is so where a fall only loses ground. */
  readonly holed?: boolean;
}

/** Draws one obstacle, `width` columns wide, from the column `x` rightward. */
type Motif = { readonly width: number; draw(x: number): void };

const wayOf = ({ from, to }: Lane): Way => (to > from ? 1 : -1);

function motifsFor({ sketch, dice, physics }: Site, { y, deep, holed }: Lane): Motif[] {
  const box = (width: number, low: number, high: number, char: string): Motif => ({
    width,
    draw: (x) => sketch.fill(x, y + low, x + width - 1, y + high, char),
  });
  const tall = Math.min(physics.step, 2) - 1;
  const mound = (x: number) => {
    sketch.fill(x, y, x + 4, y, "#");
    sketch.fill(x + 1, y + 1, x + 3, y + 1, "#");
  };
  return [
    box(1, 0, 0, "I"),
    box(1, 0, tall, "I"),
    box(2, 0, dice.between(0, tall), "I"),
    box(dice.between(3, 5), 0, 0, "#"),
    { width: 5, draw: mound },
    ...(deep ? [box(dice.between(4, 5), -1, -1, " "), box(4, -1, -1, " ")] : []),
    ...(holed
      ? [box(Math.min(physics.gap, 3), -2, -1, " "), box(Math.min(physics.gap, 2), -2, -1, " ")]
      : []),
  ];
}

/** Repeats one obstacle along a lane at even spaces, as a designer's hand does. */
export function furnish(site: Site, lane: Lane): void {
  const { width, draw } = site.dice.pick(motifsFor(site, lane));
  const length = Math.abs(lane.to - lane.from) + 1;
  const space = site.dice.between(4, 6);
  const count = Math.floor((length + space - 4) / (width + space));
  const margin = (length - count * (width + space) + space) >> 1;
  const left = Math.min(lane.from, lane.to) + margin;
  for (let at = 0; at < count; at++) draw(left + at * (width + space));
}

const YARD_WIDTH = 7;
/** A tunnel is this many cells high: too low to jump an enemy in. */
const TUNNEL = 2;

/** A fenced yard for the star, and then a tunnel so full of enemies that only the star gets her through. */
export function starRun({ sketch, dice }: Site, lane: Lane): void {
  const { from, to, y } = lane;
  const way = wayOf(lane);
  const fence = from + way * (YARD_WIDTH + 1);
  sketch.put(from, y, "I");
  sketch.put(from + way, y, MARK);
  sketch.put(fence, y, "I");
  const crowd = dice.pick(["PG", "G", "KG", "GK", "K", "GGP"]);
  for (let x = fence + 2 * way, along = 0; (to - x) * way >= 0; x += way, along++) {
    const roof = along === 0 || x === to ? TUNNEL + 1 : TUNNEL;
    sketch.fill(x, y + roof, x, y + Math.max(headroom(sketch, x, y), roof + 1) - 1, "#");
    if (along % 2 === 1 && x !== to)
      sketch.put(x, y, crowd[(along >> 1) % crowd.length].replace("P", along < 5 ? "G" : "P"));
  }
  sketch.put(to + way, y, "I");
}
