import { Button } from "../../../ui/index.ts";
import { describeCell } from "../describe-cell.ts";
import { useEditor } from "../editor.ts";
import { bringPenIntoSight } from "../keys.ts";
import { ZOOM_STEP } from "../tools.ts";

/** CSS pixels. */
const FINGER_CELL = 32;

const PenReadout = () => <p class="pen-readout muted">{describeCell(useEditor())}</p>;

/** A small screen's one zoom button: in on the pen until cells suit a finger, and out again. */
function CloseUpButton() {
  const editor = useEditor();
  const { view, pen } = editor;
  function closeIn(): void {
    bringPenIntoSight(editor);
    view.zoom(Math.max(ZOOM_STEP, (FINGER_CELL * view.ratio) / view.cell), view.cornerOf(pen.cell));
  }
  const toggle = () => (view.isFitted ? closeIn() : view.fit());
  return (
    <Button class="close-up" label="Close-up" icon="lens" aria-pressed={!view.isFitted} onPress={toggle} />
  );
}

/** Undo, what the pen is over, and how the level is shown. */
export function ViewBar() {
  const { session, view, showsVerdict } = useEditor();
  const { canUndo, canRedo } = session.state.value;
  const [undo, redo] = [() => session.undo(), () => session.redo()];
  const zoom = (factor: number) => () => view.zoom(factor);
  const fitting = view.canShowAll ? "Show the whole level" : "Show as much as fits";
  return (
    <div class="view-bar row">
      <div class="history button-row">
        <Button label="Undo" icon="undo" shortcut="Ctrl+Z" repeats disabled={!canUndo} onPress={undo} />
        <Button label="Redo" icon="redo" shortcut="Ctrl+Y" repeats disabled={!canRedo} onPress={redo} />
      </div>
      <PenReadout />
      <div class="zoom button-row">
        <Button
          label="Show the verdict on the level"
          icon="eye"
          shortcut="V"
          aria-pressed={showsVerdict.value}
          onPress={() => (showsVerdict.value = !showsVerdict.value)}
        />
        <Button label="Zoom out" icon="minus" shortcut="-" repeats onPress={zoom(1 / ZOOM_STEP)} />
        <Button label="Zoom in" icon="plus" shortcut="+" repeats onPress={zoom(ZOOM_STEP)} />
        <Button label={fitting} icon="fit" shortcut="Home" onPress={() => view.fit()} />
      </div>
      <CloseUpButton />
    </div>
  );
}
