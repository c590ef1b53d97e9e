import { useLayoutEffect, useRef } from "preact/hooks";
import { writeBitmap } from "../../../art/canvas.ts";
import { extentOf } from "../../drafts/drawing.ts";
import { useEditor } from "../editor.ts";
import { mapPicture } from "./map-picture.ts";

/** A level with a side of more cells than this has a map. */
const LONGEST_WITHOUT = 40;

/** The frame round what the board shows. It is apart, since it changes at every move of the view. */
function InSight() {
  const { session, view } = useEditor();
  const [{ row, column, rows, columns }, whole] = [view.area, extentOf(session.level)];
  const across = (cells: number) => `${(100 * cells) / whole.columns}%`;
  const within = (share: string) => `min(${share}, 100% - var(--least))`;
  const down = (cells: number) => `${(100 * cells) / whole.rows}%`;
  return (
    <div
      class="in-sight"
      style={{
        left: within(across(column)),
        top: within(down(row)),
        width: across(columns),
        height: down(rows),
      }}
    />
  );
}

/** A small map of a long level. A press or a drag on it takes the board there; the keys have the pen for that. */
export function LevelMap() {
  const { session, view } = useEditor();
  const { game, level } = session;
  const { rows, columns } = extentOf(level);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const picture = mapPicture(game, level);
    writeBitmap(Object.assign(canvas.current, { width: picture.width, height: picture.height }), picture);
  }, [level.grid]);
  if (Math.max(rows, columns) <= LONGEST_WITHOUT || !game.format.widths) return null;

  function goTo({ clientX, clientY, pointerId, type }: PointerEvent): void {
    const map = canvas.current;
    if (type === "pointerdown") map?.setPointerCapture(pointerId);
    else if (!map?.hasPointerCapture(pointerId)) return;
    const { left = 0, top = 0, width = 1, height = 1 } = map?.getBoundingClientRect() ?? {};
    view.centreOn({ row: ((clientY - top) / height) * rows, column: ((clientX - left) / width) * columns });
  }

  return (
    <div class={rows > columns ? "level-map tall" : "level-map"}>
      <canvas
        ref={canvas}
        role="img"
        aria-label="Map of the whole level"
        onPointerDown={goTo}
        onPointerMove={goTo}
      />
      <InSight />
    </div>
  );
}
