import { useSignal } from "@preact/signals";
import { Actions, Button, Dialog, IconText } from "../../../ui/index.ts";
import { drafts, isWorkAtRisk } from "../../drafts/drafts.ts";
import { goHome } from "../../navigation/address.ts";
import { useEditor } from "../editor.ts";
import { ExportDialog } from "./file-dialogs.tsx";

/** Says whether the draft is saved. It gives way to `UnappliedSign`. */
export function SavedSign() {
  const { unapplied } = useEditor().session;
  if (!drafts.isKept()) return <IconText class="kept field-error" icon="warning" text="Not saved" />;
  return !unapplied && <IconText class="kept muted" icon="check" text="Saved" />;
}

/** Names a box whose number is not in the draft, on every size of screen and whichever page is showing. */
export function UnappliedSign() {
  const { unapplied } = useEditor().session;
  return (
    unapplied &&
    drafts.isKept() && <IconText class="kept unapplied" icon="warning" text={`${unapplied} not applied`} />
  );
}

/** A strip across the editor, on every size of screen, while the browser is not keeping the draft. */
export const UnsavedStrip = () => (
  <div class="unsaved-strip row" role="alert" hidden={drafts.isKept()}>
    <IconText icon="warning" text="Not saved in this browser" />
    <Button text="Export it" opens={<ExportDialog />} />
  </div>
);

function NotSaved() {
  const isExporting = useSignal(false);
  if (isExporting.value) return <ExportDialog />;
  return (
    <Dialog title="Not saved" class="stacked" closeWord="Stay">
      <p>This browser cannot store your changes. They last only until this tab closes or reloads.</p>
      <Actions>
        <Button text="Export" icon="save" primary onPress={() => (isExporting.value = true)} />
        <Button text="Leave anyway" closes onPress={goHome} />
      </Actions>
    </Dialog>
  );
}

/** Leaves the editor, asking first if work would go with the tab. */
export function LeaveButton() {
  const question = isWorkAtRisk() && <NotSaved />;
  return (
    <Button class="leave" icon="back" label="Back to the arcade" back opens={question} onPress={goHome} />
  );
}
