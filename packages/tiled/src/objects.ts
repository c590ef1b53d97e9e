import type { Place } from "./problems.ts";
import type { TiledMap } from "./shapes.ts";

/** A rectangle of cells, by its top left one. */
export interface Area extends Place {
  readonly width: number;
  readonly height: number;
}

/** An object's box, in pixels, turned clockwise by `rotation` degrees about its x and y. */
export interface Box extends Area {
  readonly rotation: number;
  /** For a tile object, the point of the box that x and y are. For any other they are its top left. */
  readonly alignment: string | undefined;
}

/** The share of a box's width and height that lie to the left of its x and above its y. */
function anchorOf(alignment: string | undefined): Place {
  if (alignment === undefined) return { x: 0, y: 0 };
  if (alignment === "" || alignment === "unspecified") return { x: 0, y: 1 };
  const share = (start: string, end: string) =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return { x: share("left", "right"), y: share("top", "bottom") };
}

/** The edges of the upright rectangle round a box, in cells. */
function edgesOf({ x, y, width, height, rotation, alignment }: Box, { tilewidth, tileheight }: TiledMap) {
  const anchor = anchorOf(alignment);
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Number(of((rotation * Math.PI) / 180).toFixed(9)));
  const corners = [0, 1].flatMap((across) =>
    [0, 1].map((down) => [(across - anchor.x) * width, (down - anchor.y) * height]),
  );
  const xs = corners.map(([across, down]) => (x + across * cos - down * sin) / tilewidth);
  const ys = corners.map(([across, down]) => (y + across * sin + down * cos) / tileheight);
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** The cell that an object stands in: that of its bottom left corner, or the one that most of that corner is in. */
export function cellOf(box: Box, map: TiledMap): Area {
  const { left, right, top, bottom } = edgesOf(box, map);
  const [x, y] = [left + Math.min(right - left, 1) / 2, bottom - Math.min(bottom - top, 1) / 2].map(
    Math.floor,
  );
  return { x, y, width: 1, height: 1 };
}

/** The cells whose middles an object covers, and at least one each way. */
export function cellsUnder(box: Box, map: TiledMap): Area {
  const { left, right, top, bottom } = edgesOf(box, map);
  const span = (from: number, to: number) =>
    Math.round(to) > Math.round(from)
      ? [Math.round(from), Math.round(to) - Math.round(from)]
      : [Math.floor((from + to) / 2), 1];
  const [[x, width], [y, height]] = [span(left, right), span(top, bottom)];
  return { x, y, width, height };
}
