import { PlayersDialog, playersLabel } from "../../player/players-dialog.tsx";
import type { Presentation } from "../../stage/presentation.ts";
import { DialogButton } from "../../ui/dialog.tsx";
import { controlsOf } from "./chosen-keys.ts";
import { choosePartner, partnerFor } from "./seats.ts";

/** The button that says who plays, and lets a second player join. */
export function PlayersButton({ presentation }: { presentation: Presentation }) {
  const partner = partnerFor(presentation);
  const controls = controlsOf(presentation, partner);
  return (
    <DialogButton
      icon="players"
      dialog={(close) => (
        <PlayersDialog
          presentation={presentation}
          partner={partner}
          controls={controls}
          onChoose={choosePartner}
          onClose={close}
        />
      )}
    >
      {playersLabel(partner)}
    </DialogButton>
  );
}
