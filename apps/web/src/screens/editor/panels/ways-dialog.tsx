import { Button } from "../../../ui/button.tsx";
import { type Closable, closing, Dialog } from "../../../ui/dialog.tsx";
import { presentationOf } from "../../catalog.ts";
import { PlayersButton } from "../../parts/players-button.tsx";
import { useEditor } from "../editor.ts";

/** Offers the whole campaign, a time trial, and a second player, here or online. */
export function WaysDialog({ onClose }: Closable) {
  const { session, playAll, playAllOnline, raceLevel } = useEditor();
  const { game } = session;
  return (
    <Dialog title="More ways to play" onClose={onClose}>
      <ul class="ways">
        <li>
          <Button icon="play" onPress={closing(onClose, playAll)}>
            Play all
          </Button>
          <p class="muted">Every level of the draft, in order.</p>
        </li>
        {!game.endless && (
          <li>
            <Button icon="clock" onPress={closing(onClose, raceLevel)}>
              Time trial
            </Button>
            <p class="muted">This level, alone against the clock.</p>
          </li>
        )}
        <li>
          <Button icon="share" onPress={closing(onClose, playAllOnline)}>
            Play online
          </Button>
          <p class="muted">Every level, with a friend who opens your link.</p>
        </li>
        {(game.maxPlayers ?? 1) > 1 && (
          <li>
            <PlayersButton presentation={presentationOf(game)} />
            <p class="muted">Who takes part in Play and Play all.</p>
          </li>
        )}
      </ul>
    </Dialog>
  );
}
