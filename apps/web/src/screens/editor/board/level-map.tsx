import type { TargetedPointerEvent } from "preact";
import { useMemo } from "preact/hooks";
import { classes, Pixels } from "../../../ui/index.ts";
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
  const down = (cells: number) => `${(100 * cells) / whole.rows}%`;
  const [left, top] = [across(column), down(row)].map((share) => `min(${share}, 100% - var(--least))`);
  return <div class="in-sight" style={{ left, top, width: across(columns), height: down(rows) }} />;
}

/** A small map of a long level. A press or a drag on it takes the board there; the keys have the pen for that. */
export function LevelMap() {
  const { session, view } = useEditor();
  const { game, level } = session;
  const { rows, columns } = extentOf(level);
  const isLong = Math.max(rows, columns) > LONGEST_WITHOUT && game.format.widths;
  const map = useMemo(() => isLong && mapPicture(game, level), [level.grid]);
  if (!map) return null;

  function goTo({ clientX, clientY, pointerId, type, currentTarget }: TargetedPointerEvent<Element>): void {
    if (type === "pointerdown") currentTarget.setPointerCapture(pointerId);
    else if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    view.centreOn({ row: ((clientY - top) / height) * rows, column: ((clientX - left) / width) * columns });
  }

  return (
    <div class={classes("level-map", rows > columns && "tall")}>
      <Pixels
        bitmap={map}
        role="img"
        aria-label="Map of the whole level"
        onPointerDown={goTo}
        onPointerMove={goTo}
      />
      <InSight />
    </div>
  );
}
