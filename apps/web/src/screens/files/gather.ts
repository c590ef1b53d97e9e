import { isMap } from "@tick-arcade/tiled/names";
import { refuseOver } from "../../ui/files.ts";
import { bytesToRead, type Entry, isLitter, isZip, mayBeLevel, ReadLimits } from "./entry.ts";

/** A file that was picked, or a file or folder that was dropped. */
export type FileOrFolder = File | FileSystemEntry;

/** Room for a zip of a whole game, pictures and sounds included. */
const MAX_ZIP_MB = 64;
/** Files and folders looked at in one drop, so that dropping a whole disk is soon refused. */
const MAX_LOOKED_AT = 10_000;

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

/** The file that was picked or dropped; none for a folder. */
export async function fileOf(item: FileOrFolder): Promise<File | undefined> {
  if (item instanceof File) return item;
  if (!item.isFile) return undefined;
  return new Promise((resolve, reject) => (item as FileSystemFileEntry).file(resolve, reject));
}

async function* childrenOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  // Browsers hand a folder over in batches, and end with an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    yield* batch;
  }
}

/** Reads all that may be levels: the files named, and the text files of folders and zips. */
export async function gather(items: readonly FileOrFolder[]): Promise<Entry[]> {
  const limits = new ReadLimits();
  const entries: Entry[] = [];
  let lookedAt = 0;

  async function read(file: File, path: string): Promise<void> {
    const bytes = await bytesOf(file.slice(0, bytesToRead(path)));
    if (!isZip(bytes)) {
      limits.addFile();
      limits.addBytes(bytes.length);
      entries.push({ path, bytes, file });
      return;
    }
    refuseOver(MAX_ZIP_MB, file, "zip");
    const { unzipLevels } = await import("./zip.ts");
    for (const entry of await unzipLevels(file, limits))
      entries.push({ ...entry, path: `${path}/${entry.path}` });
  }

  async function visit(item: FileOrFolder, parent: string): Promise<void> {
    if (++lookedAt > MAX_LOOKED_AT) throw new Error(`the folder is over the limit of ${MAX_LOOKED_AT} files`);
    const path = (item instanceof File && item.webkitRelativePath) || parent + item.name;
    const inside = path.slice(path.indexOf("/") + 1);
    const isInFolder = path.includes("/");
    if (item instanceof File || item.isFile) {
      const file = (isInFolder ? mayBeLevel(inside) : !isLitter(path)) && (await fileOf(item));
      if (file) await read(file, path);
    } else if (!isInFolder || !isLitter(item.name)) {
      for await (const child of childrenOf(item as FileSystemDirectoryEntry)) await visit(child, `${path}/`);
    }
  }

  for (const item of items) await visit(item, "");
  return entries.some(({ path }) => isMap(path))
    ? (await import("./maps.ts")).withMapsRead(entries)
    : entries;
}
