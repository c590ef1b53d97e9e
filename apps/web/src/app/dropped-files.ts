import { openReplayFile } from "../replay/open-file.ts";

const carriesFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes("Files");

/** Opens a replay that is dropped anywhere. A screen keeps a drop for itself with `preventDefault()`. */
export function acceptDroppedFiles(): void {
  addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    void openReplayFile(file);
  });
}
