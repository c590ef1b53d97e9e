import { useAsyncComputed } from "@preact/signals";
import { isPersistent } from "../../storage/persistence.ts";
import { Actions, Button, chooseFiles, Section } from "../../ui/index.ts";

const PROMISED = "It has agreed to keep them, but clearing its site data still erases them.";
const AT_RISK = "It may erase them when space is short, and Safari does after seven days without a visit.";

const save = async () => (await import("./files.ts")).saveBackupFile();
const restore = () => chooseFiles(async ([file]) => (await import("./files.ts")).restoreBackupFile(file));

/** Says what the browser may erase, and offers a backup file of it all. */
export function BackupPanel() {
  const isPromised = useAsyncComputed(isPersistent);
  return (
    <Section title="Your data">
      <p>
        Runs, scores, level drafts and settings are kept in this browser only.{" "}
        {isPromised.value ? PROMISED : AT_RISK}
      </p>
      <Actions>
        <Button text="Save a backup" icon="save" onPress={save} />
        <Button text="Restore" icon="folder" onPress={restore} />
      </Actions>
      <p class="muted">
        Restoring adds to the runs, scores and drafts here, and takes the backup's settings.
      </p>
    </Section>
  );
}
