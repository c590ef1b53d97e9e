/** Safari reads a download's address some time after the click. */
const KEEP_ADDRESS_MS = 60_000;

/** Hands the player a file. */
export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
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

/** A file of JSON text. */
export const jsonFile = (name: string, text: string) => new File([text], name, { type: "application/json" });

/** Throws if a file is too large to be read. */
export function refuseOver(megabytes: number, { size }: { size: number }, what = "file"): void {
  if (size > megabytes * 2 ** 20) throw new Error(`the ${what} is over the limit of ${megabytes} MB`);
}
