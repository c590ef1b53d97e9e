import { decodeText, type FileData } from "@tick-arcade/core";
import * as v from "valibot";
import { devices } from "./devices.ts";
import { runStore } from "./runs.ts";
import { settings } from "./settings.ts";
import { openSlot, storedKeys } from "./slot.ts";
import { definedStores } from "./store.ts";

/** What a backup file says that it is. */
export const BACKUP_FORMAT = "tick-arcade-backup";
const VERSION = 1;

const Head = v.object({
  format: v.literal(BACKUP_FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
/** Each entry is a store's own text, which carries its own version. */
const Body = v.object({ entries: v.record(v.string(), v.string()) });

/** The keys of the entries that could not be restored, by the reason. */
export type RestoreFailures = Partial<Record<"damaged" | "newer" | "no-storage", string[]>>;

/** A file of all that the arcade keeps, including what this tab holds because the browser would not. */
export function writeBackup(): string {
  const keys = [...new Set([...storedKeys(), ...definedStores.keys()])].sort();
  const entries = keys.flatMap((key) => {
    const text = definedStores.get(key)?.text() ?? openSlot(key).get();
    return text ? [[key, text]] : [];
  });
  return `${JSON.stringify({ format: BACKUP_FORMAT, version: VERSION, entries: Object.fromEntries(entries) }, null, 1)}\n`;
}

/** A backup file's entries. Throws an error that tells a player what is wrong with it. */
export function readBackup(data: FileData): Record<string, string> {
  const text = decodeText(data);
  const { success, output: file } = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!success && text.includes(BACKUP_FORMAT)) throw new Error("the backup is cut short or damaged");
  if (!v.is(Head, file)) throw new Error("this is not a backup of Tick Arcade");
  if (file.version > VERSION) throw new Error("the backup is from a newer Tick Arcade");
  if (!v.is(Body, file)) throw new Error("the backup is damaged");
  return file.entries;
}

function restoreEntry(key: string, text: string) {
  if (/^runs:[^:]+(:levels)?$/.test(key)) runStore(key);
  const store = definedStores.get(key);
  if (store) return store.restore(text);
  const slot = openSlot(key);
  return slot.get() || slot.set(text) ? "kept" : "no-storage";
}

/** Adds a backup to what is here, and takes its settings. A store must have been defined for its two sides to be joined. */
export function restoreBackup(entries: Record<string, string>): RestoreFailures {
  // A backup has no entry for settings that were all at their defaults.
  if (!entries.settings) settings.clear();
  if (!entries.devices && Object.keys(devices.read().pads).length > 0)
    devices.update((known) => ({ ...known, pads: {} }));
  const failures: RestoreFailures = {};
  for (const [key, text] of Object.entries(entries)) {
    const outcome = restoreEntry(key, text);
    if (outcome !== "kept") failures[outcome] = [...(failures[outcome] ?? []), key];
  }
  return failures;
}
