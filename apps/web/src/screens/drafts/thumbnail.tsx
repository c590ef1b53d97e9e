import "./thumbnail.css";
import type { Drawing } from "@tick-arcade/core";
import { useLayoutEffect, useRef } from "preact/hooks";
import { toCanvas } from "../../art/canvas.ts";
import { TILE_PIXELS } from "../../art/terrain/sides.ts";
import { drawCovering, editorArtOf } from "./art.ts";
import { type DrawnGame, extentOf, startOf } from "./drawing.ts";
import { type Area, Layout } from "./layout.ts";

/** The most pixels along a thumbnail's longer side. */
const THUMBNAIL_PIXELS = 320;

/** A level that is this many times as long as it is broad would be a sliver, so it shows a square at its start. */
const LONG = 2.5;
const MOST_START_CELLS = 20;

function areaShown(game: DrawnGame, drawing: Drawing): Area {
  const { rows, columns } = extentOf(drawing);
  const [shorter, longer] = [Math.min(rows, columns), Math.max(rows, columns)];
  if (longer <= Math.min(Math.max(LONG * shorter, MOST_START_CELLS), THUMBNAIL_PIXELS))
    return { row: 0, column: 0, rows, columns };
  const { row = 0, column = 0 } = startOf(game, drawing) ?? {};
  const around = (middle: number, cells: number) => {
    const side = Math.min(cells, MOST_START_CELLS);
    return [Math.max(0, Math.min(middle - (side >> 1), cells - side)), side];
  };
  const [[top, height], [left, width]] = [around(row, rows), around(column, columns)];
  return { row: top, column: left, rows: height, columns: width };
}

function paint(canvas: HTMLCanvasElement, layout: Layout, area: Area): void {
  const room = THUMBNAIL_PIXELS / Math.max(area.rows, area.columns);
  const tiles = layout.paint(area, Math.min(2 ** Math.floor(Math.log2(room)), TILE_PIXELS));
  Object.assign(canvas, { width: tiles.width, height: tiles.height });
  const [context, backdrop] = [canvas.getContext("2d"), layout.look.backdrop.value];
  if (context && backdrop) drawCovering(context, backdrop, 0, 0, tiles.width, tiles.height);
  context?.drawImage(toCanvas(tiles), 0, 0);
}

interface ThumbnailProps {
  game: DrawnGame;
  drawing: Drawing;
  /** Its place in its campaign, which chooses its look. */
  index: number;
}

/** A small decorative picture of a level, painted once it comes into sight. */
export function Thumbnail({ game, drawing, index }: ThumbnailProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const watcher = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      // A task each, so that a long list never holds up a stroke.
      setTimeout(() =>
        paint(canvas, new Layout(editorArtOf(game), drawing, index), areaShown(game, drawing)),
      );
    });
    watcher.observe(canvas);
    return () => watcher.disconnect();
  }, [game, drawing, index]);
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas takes no focus.
  return <canvas ref={ref} class="thumbnail" width={1} height={1} aria-hidden="true" />;
}
