import { BlobReader, type FileEntry, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { bytesToRead, type Entry, LimitError, mayBeLevel, type ReadLimits } from "./entry.ts";

const OPTIONS = { useWebWorkers: false };

/** Windows tools have written backslashes, and others a leading `./`. */
const tidy = (name: string) => name.replaceAll("\\", "/").replace(/^(\.?\/)+/, "");

/** A file's first bytes. The whole is unpacked for its checksum, and measured as it comes. */
async function unpack(file: FileEntry, limits: ReadLimits): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const most = bytesToRead(file.filename);
  let size = 0;
  function write(chunk: Uint8Array): void {
    limits.addBytes(chunk.length);
    if (size < most) chunks.push(chunk.slice(0, most - size));
    size += chunk.length;
  }
  await file.getData(new WritableStream({ write }), { checkCrc32: true });
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** The possible level files in a zip. Throws if any of them is damaged, or is over the limits. */
export async function unzipLevels(zip: Blob, limits: ReadLimits): Promise<Entry[]> {
  const entries: Entry[] = [];
  let damage = "the zip is damaged or cut off";
  try {
    const listed = await new ZipReader(new BlobReader(zip), OPTIONS).getEntries();
    const files = listed.flatMap((file) => (!file.directory && mayBeLevel(tidy(file.filename)) ? file : []));
    for (const _ of files) limits.addFile();
    for (const file of files) {
      const path = tidy(file.filename);
      damage = file.encrypted
        ? "the zip is locked with a password"
        : `the zip is damaged: ${path} does not unpack to what was packed`;
      entries.push({ path, bytes: await unpack(file, limits) });
    }
    return entries;
  } catch (error) {
    throw error instanceof LimitError ? error : new Error(damage);
  }
}
