import { PlayersDialog, playersLabel } from "../../player/players-dialog.tsx";
import type { Presentation } from "../../stage/presentation.ts";
import { Button } from "../../ui/index.ts";
import { controlsOf } from "./chosen-keys.ts";
import { choosePartner, partnerFor } from "./seats.ts";

/** The button that says who plays, and lets a second player join. */
export function PlayersButton({ presentation }: { presentation: Presentation }) {
  const partner = partnerFor(presentation);
  const seating = { presentation, partner, controls: controlsOf(presentation, partner) };
  const dialog = <PlayersDialog {...seating} onChoose={choosePartner} />;
  return <Button text={playersLabel(partner)} icon="players" opens={dialog} />;
}
