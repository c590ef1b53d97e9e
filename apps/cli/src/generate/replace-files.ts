import {
  chmodSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { attempt } from "../common/errors.ts";
import { isWithin } from "../common/files.ts";

/** Texts by their paths from a folder. The folders on those paths exist. */
export type Texts = ReadonlyMap<string, string>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Writes files into a folder, all of them or none, and leaves its other files. Throws a `UsageError`. */
export function replaceFiles(folder: string, texts: Texts): void {
  // A signal that has a listener waits until this is done.
  const wait = () => {};
  for (const signal of SIGNALS) process.on(signal, wait);
  try {
    attempt(`write to ${folder}`, () => swapFolder(realpathSync(folder), texts) || swapFiles(folder, texts));
  } finally {
    for (const signal of SIGNALS) process.off(signal, wait);
  }
}

/**
 * Builds the new folder beside the old one, and exchanges the two. False, with nothing changed, for a folder that
 * cannot be exchanged, such as the working folder, a mount point or one that holds other folders.
 */
function swapFolder(folder: string, texts: Texts): boolean {
  if (isWithin(folder, process.cwd())) return false;
  let work: string | undefined;
  try {
    work = mkdtempSync(join(dirname(folder), `.${basename(folder)}-`));
    buildCopy(folder, join(work, "new"), texts);
    renameSync(folder, join(work, "old"));
  } catch {
    // If the cause is a full disk, the other way meets it too, and tells of it.
    if (work !== undefined) rmSync(work, { recursive: true });
    return false;
  }
  try {
    renameSync(join(work, "new"), folder);
  } catch (error) {
    renameSync(join(work, "old"), folder);
    throw error;
  }
  rmSync(work, { recursive: true });
  return true;
}

function buildCopy(folder: string, copy: string, texts: Texts): void {
  for (const part of new Set([".", ...[...texts.keys()].map(dirname)])) {
    mkdirSync(join(copy, part));
    chmodSync(join(copy, part), statSync(join(folder, part)).mode);
  }
  for (const [name, text] of texts) writeFileSync(join(copy, name), text, { flush: true });
  const keepOthers = (part: string) => {
    for (const entry of readdirSync(join(folder, part), { withFileTypes: true })) {
      const name = join(part, entry.name);
      if (entry.isDirectory() && statSync(join(copy, name), { throwIfNoEntry: false })) keepOthers(name);
      else if (!entry.isFile()) throw new Error(`${name} is no plain file`);
      else if (!texts.has(name)) linkSync(join(folder, name), join(copy, name));
    }
  };
  keepOthers(".");
}

/**
 * Writes every file under a hidden name, and then renames them. Meanwhile the first file of each folder is empty,
 * so that what a power cut leaves cannot be taken for a whole.
 */
function swapFiles(folder: string, texts: Texts): void {
  const files = [...texts].map(([name, text]) => {
    const path = join(folder, name);
    return { path, text, hidden: join(dirname(path), `.${basename(path)}.new`) };
  });
  const firsts = new Set(new Map(files.toReversed().map((file) => [dirname(file.path), file])).values());
  try {
    for (const { hidden, text } of files) writeFileSync(hidden, text, { flush: true });
    for (const { path } of firsts) {
      rmSync(path, { force: true });
      writeFileSync(path, "");
    }
    for (const { hidden, path } of new Set([...files.filter((file) => !firsts.has(file)), ...firsts]))
      renameSync(hidden, path);
  } finally {
    for (const { hidden } of files) rmSync(hidden, { force: true });
  }
}
