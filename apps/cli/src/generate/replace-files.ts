import { spawn } from "node:child_process";
import { once } from "node:events";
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
import { text as textOf } from "node:stream/consumers";
import { messageOf, UsageError } from "../common/errors.ts";
import { isWithin } from "../common/files.ts";

/** Texts by their paths from a folder. The folders on those paths exist. */
export type Texts = ReadonlyMap<string, string>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A list that is cut short is no JSON, so it renames nothing. */
const RENAMER = `
  const { readFileSync, renameSync } = require("node:fs");
  try {
    for (const [from, to] of JSON.parse(readFileSync(0, "utf8"))) renameSync(from, to);
  } catch (error) {
    process.stdout.write(error.message);
    process.exitCode = 1;
  }`;

/** Writes files into a folder, all of them or none, and leaves its other files. Throws a `UsageError`. */
export async function replaceFiles(folder: string, texts: Texts): Promise<void> {
  // A signal that has a listener does not end the command.
  const wait = () => {};
  for (const signal of SIGNALS) process.on(signal, wait);
  try {
    if (!swapFolder(realpathSync(folder), texts)) await swapFiles(folder, texts);
  } catch (error) {
    throw new UsageError(`cannot write to ${folder}: ${messageOf(error)}`);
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
async function swapFiles(folder: string, texts: Texts): Promise<void> {
  const firsts = new Set(new Map([...texts.keys()].reverse().map((name) => [dirname(name), name])).values());
  const writes = [
    ...[...firsts].map((name) => [name, ""]),
    ...[...texts].sort(([a], [b]) => Number(firsts.has(a)) - Number(firsts.has(b))),
  ].map(([name, text]) => {
    const to = join(folder, name);
    return { text, from: join(dirname(to), `.${basename(to)}.${text ? "new" : "empty"}`), to };
  });
  try {
    for (const { from, text } of writes) writeFileSync(from, text, { flush: true });
    await renameApart(writes.map(({ from, to }) => [from, to]));
  } finally {
    for (const { from } of writes) rmSync(from, { force: true });
  }
}

/** Renames files in a process of its own, which finishes even if this one is killed. */
async function renameApart(moves: readonly (readonly [from: string, to: string])[]): Promise<void> {
  const child = spawn(process.execPath, ["--eval", RENAMER], { detached: true, windowsHide: true });
  // A child that has gone is told of by its exit code.
  child.stdin.on("error", () => {}).end(JSON.stringify(moves));
  const [cause, [code]] = await Promise.all([textOf(child.stdout), once(child, "close")]);
  if (code !== 0) throw new Error(cause || "the renaming of its files was cut short");
}
