import { useLayoutEffect } from "preact/hooks";
import { useWhileShown } from "../../../ui/index.ts";
import { useEditor } from "../editor.ts";
import { connectPenKeys } from "../keys.ts";
import { keepDrawn } from "./keep-drawn.ts";
import { LevelMap } from "./level-map.tsx";
import { connectPointer } from "./pointer.ts";

/** The canvas on which the open level is shown and drawn. */
export function Board() {
  const editor = useEditor();
  const { pen, view, board: canvas } = editor;
  useLayoutEffect(() => {
    if (!canvas.current) return;
    connectPointer(canvas.current, editor);
    connectPenKeys(canvas.current, editor);
  }, []);
  useWhileShown((signal) => canvas.current && keepDrawn(canvas.current, editor, signal));
  return (
    <div class="board-frame">
      <div class="board">
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role hands the arrow keys to it. */}
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label="Level. The arrow keys move the pen, and Space draws."
          data-autofocus
          data-tool={pen.tool}
          data-view={[view.left, view.top, view.cell].map((px) => px / view.ratio).join()}
        />
      </div>
      <LevelMap />
    </div>
  );
}
