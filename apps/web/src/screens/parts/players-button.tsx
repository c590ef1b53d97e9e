import { playersDialog, playersLabel } from "../../player/players-dialog.ts";
import type { Presentation } from "../../stage/presentation.ts";
import { Button } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.ts";
import { useScreen } from "../navigation/screen.ts";
import { controlsOf } from "./chosen-keys.ts";
import { choosePartner, partnerFor } from "./seats.ts";

/** The button that says who plays, and lets a second player join. */
export function PlayersButton({ presentation }: { presentation: Presentation }) {
  const { signal } = useScreen();
  const partner = partnerFor(presentation);
  function open(): void {
    const dialog = playersDialog({
      presentation,
      partner,
      controls: (other) => controlsOf(presentation, other),
      choose: choosePartner,
    });
    openDialog({ ...dialog, signal });
  }
  return (
    <Button icon="players" onPress={open}>
      {playersLabel(partner)}
    </Button>
  );
}
