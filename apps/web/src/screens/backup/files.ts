// A store joins a backup to its own data only once it is defined, so every store is imported here.
import "../../storage/best-runs.ts";
import "../../storage/devices.ts";
import "../../storage/dailies.ts";
import "../../storage/progress.ts";
import "../../storage/scores.ts";
import "../../storage/settings.ts";
import "../drafts/drafts.ts";
import { type RestoreFailures, readBackup, restoreBackup, writeBackup } from "../../storage/backup.ts";
import { download, jsonFile, refuseOver } from "../../ui/files.ts";
import { showMessage } from "../../ui/messages.tsx";

/** Several times what any browser lets a site store. */
const MAX_BACKUP_MB = 64;

const FAILURES: Record<keyof RestoreFailures, string> = {
  damaged: "Damaged in the file, and left out",
  newer: "From a newer Tick Arcade, and left out",
  "no-storage": "Restored only until this tab closes, as the browser would not store it",
};

/** Downloads everything that the arcade keeps. */
export function saveBackupFile(): void {
  const day = new Date().toLocaleDateString("sv");
  download(jsonFile(`tick-arcade-${day}.backup.json`, writeBackup()));
}

/** Adds a backup file to what is here, and says how that went. */
export async function restoreBackupFile(file: File): Promise<void> {
  let failures: RestoreFailures;
  try {
    refuseOver(MAX_BACKUP_MB, file);
    failures = restoreBackup(readBackup(await file.arrayBuffer()));
  } catch (error) {
    const why = `${file.name}: ${(error as Error).message}.`;
    return showMessage("Cannot restore it", why, "Nothing has changed.");
  }
  const lines = Object.entries(failures).map(
    ([reason, keys]) => `${FAILURES[reason as keyof RestoreFailures]}: ${keys.join(", ")}.`,
  );
  if (lines.length > 0) await showMessage("Restored in part", ...lines);
  else await showMessage("Restored", "The backup has been added to what this browser had.");
}
