import { useSignal } from "@preact/signals";
import { Actions, Button, classes, Dialog, Icon, type IconName } from "../../../ui/index.ts";
import { drafts, isWorkAtRisk } from "../../drafts/drafts.ts";
import { goHome } from "../../navigation/address.ts";
import { useEditor } from "../editor.ts";
import { ExportDialog } from "./file-dialogs.tsx";

const Sign = ({ icon, text, tone }: { icon: IconName; text: string; tone?: string }) => (
  <p class={classes("kept", tone)}>
    <Icon name={icon} />
    {text}
  </p>
);

/** Says whether the draft is saved. It gives way to `UnappliedSign`. */
export function SavedSign() {
  const { unapplied } = useEditor().session;
  if (!drafts.isKept()) return <Sign icon="warning" text="Not saved" tone="field-error" />;
  return !unapplied && <Sign icon="check" text="Saved" tone="muted" />;
}

/** Names a box whose number is not in the draft, on every size of screen and whichever page is showing. */
export function UnappliedSign() {
  const { unapplied } = useEditor().session;
  return (
    unapplied && drafts.isKept() && <Sign icon="warning" text={`${unapplied} not applied`} tone="unapplied" />
  );
}

/** A strip across the editor, on every size of screen, while the browser is not keeping the draft. */
export const UnsavedStrip = () => (
  <div class="unsaved-strip" role="alert" hidden={drafts.isKept()}>
    <p>
      <Icon name="warning" />
      Not saved in this browser
    </p>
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
