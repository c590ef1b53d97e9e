import { useSignal } from "@preact/signals";
import { Button } from "../../../ui/button.tsx";
import { closing, Dialog, DialogButton } from "../../../ui/dialog.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { drafts, isWorkAtRisk } from "../../drafts/drafts.ts";
import { navigate } from "../../navigation/router.ts";
import { useEditor } from "../editor.ts";
import { ExportDialog } from "./file-dialogs.tsx";

/** Says whether the draft is saved. It gives way to `UnappliedSign`. */
export function SavedSign() {
  const { unapplied } = useEditor().session;
  if (!drafts.isKept())
    return (
      <p class="kept field-error">
        <Icon name="warning" />
        Not saved
      </p>
    );
  return unapplied ? null : (
    <p class="kept muted">
      <Icon name="check" />
      Saved
    </p>
  );
}

/** Names a box whose number is not in the draft, on every size of screen and whichever page is showing. */
export function UnappliedSign() {
  const { unapplied } = useEditor().session;
  if (!unapplied || !drafts.isKept()) return null;
  return (
    <p class="kept unapplied">
      <Icon name="warning" />
      {unapplied} not applied
    </p>
  );
}

/** A strip across the editor, on every size of screen, while the browser is not keeping the draft. */
export function UnsavedStrip() {
  return (
    <div class="unsaved-strip" role="alert" hidden={drafts.isKept()}>
      <p>
        <Icon name="warning" />
        Not saved in this browser
      </p>
      <DialogButton dialog={(close) => <ExportDialog onClose={close} />}>Export it</DialogButton>
    </div>
  );
}

/** Leaves the editor, asking first if work would go with the tab. */
export function LeaveButton() {
  const dialog = useSignal<"question" | "export">();
  const close = () => (dialog.value = undefined);
  const ask = () => (dialog.value = "question");
  const leave = () => navigate("/");
  const answers = (
    <>
      <Button icon="save" primary onPress={() => (dialog.value = "export")}>
        Export
      </Button>
      <Button onPress={closing(close, leave)}>Leave anyway</Button>
    </>
  );
  return (
    <>
      <Button
        class="leave"
        icon="back"
        label="Back to the arcade"
        back
        onPress={() => (isWorkAtRisk() ? ask() : leave())}
      />
      {dialog.value === "question" && (
        <Dialog title="Not saved" class="stacked" actions={answers} onClose={close} closeWord="Stay">
          <p>This browser cannot store your changes. They last only until this tab closes or reloads.</p>
        </Dialog>
      )}
      {dialog.value === "export" && <ExportDialog onClose={close} />}
    </>
  );
}
