import { describeCell } from "../describe-cell.ts";
import { useEditor } from "../editor.ts";
import { bringPenIntoSight } from "../keys.ts";
import { ZOOM_STEP } from "../tools.ts";
import { IconButton } from "./icon-button.tsx";

/** CSS pixels. */
const FINGER_CELL = 32;

function PenReadout() {
  return <p class="pen-readout muted">{describeCell(useEditor())}</p>;
}

/** A small screen's one zoom button: in on the pen until cells suit a finger, and out again. */
function CloseUpButton() {
  const editor = useEditor();
  const { view, pen } = editor;
  function closeIn(): void {
    bringPenIntoSight(editor);
    view.zoom(Math.max(ZOOM_STEP, (FINGER_CELL * view.ratio) / view.cell), view.cornerOf(pen.cell));
  }
  return (
    <IconButton
      class="close-up"
      label="Close-up"
      picture="lens"
      aria-pressed={!view.isFitted}
      onPress={view.isFitted ? closeIn : () => view.fit()}
    />
  );
}

/** Undo, what the pen is over, and how the level is shown. */
export function ViewBar() {
  const { session, view, showsVerdict } = useEditor();
  const { canUndo, canRedo } = session.state.value;
  return (
    <div class="view-bar">
      <div class="history button-row">
        <IconButton
          label="Undo"
          picture="undo"
          keys="Ctrl+Z"
          repeats
          disabled={!canUndo}
          onPress={() => session.undo()}
        />
        <IconButton
          label="Redo"
          picture="redo"
          keys="Ctrl+Y"
          repeats
          disabled={!canRedo}
          onPress={() => session.redo()}
        />
      </div>
      <PenReadout />
      <div class="zoom button-row">
        <IconButton
          label="Show the verdict on the level"
          picture="eye"
          keys="V"
          aria-pressed={showsVerdict.value}
          onPress={() => (showsVerdict.value = !showsVerdict.value)}
        />
        <IconButton
          label="Zoom out"
          picture="minus"
          keys="-"
          repeats
          onPress={() => view.zoom(1 / ZOOM_STEP)}
        />
        <IconButton label="Zoom in" picture="plus" keys="+" repeats onPress={() => view.zoom(ZOOM_STEP)} />
        <IconButton
          label={view.canShowAll ? "Show the whole level" : "Show as much as fits"}
          picture="fit"
          keys="Home"
          onPress={() => view.fit()}
        />
      </div>
      <CloseUpButton />
    </div>
  );
}
