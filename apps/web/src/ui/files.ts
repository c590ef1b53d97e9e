/** Safari reads a download's address some time after the click. */
const KEEP_ADDRESS_MS = 60_000;

/** Hands the player a file. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}

/** Opens the system's file picker. `attributes` are those of a file input, such as `multiple`. */
export function chooseFiles(
  open: (files: File[]) => void,
  attributes: Record<string, string | boolean> = {},
): void {
  const input = Object.assign(document.createElement("input"), { type: "file", ...attributes });
  input.addEventListener("change", () => input.files?.length && open([...input.files]));
  input.click();
}
