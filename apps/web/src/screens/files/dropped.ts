const carriesFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes("Files");

/** Opens levels, folders, zips and replays that are dropped anywhere. */
export function acceptDroppedFiles(): void {
  addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault());
  addEventListener("drop", async (event) => {
    // A drop's items can only be taken before its handler first waits.
    const items = [...(event.dataTransfer?.items ?? [])].flatMap((item) => {
      const entry = item.webkitGetAsEntry();
      return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
    });
    if (items.length === 0) return;
    event.preventDefault();
    await (await import("./open.tsx")).openFiles(items);
  });
}
