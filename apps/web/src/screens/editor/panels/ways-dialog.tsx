import { Button, Dialog } from "../../../ui/index.ts";
import { presentationOf } from "../../catalog.ts";
import { PlayersButton } from "../../parts/players-button.tsx";
import { useEditor } from "../editor.ts";

/** Offers the whole campaign, a time trial, and a second player, here or online. */
export function WaysDialog() {
  const { session, playAll, playAllOnline, raceLevel } = useEditor();
  const { game } = session;
  return (
    <Dialog title="More ways to play" closeWord="Close">
      <ul class="ways">
        <li>
          <Button text="Play all" icon="play" closes onPress={playAll} />
          <p class="muted">Every level of the draft, in order.</p>
        </li>
        {!game.endless && (
          <li>
            <Button text="Time trial" icon="clock" closes onPress={raceLevel} />
            <p class="muted">This level, alone against the clock.</p>
          </li>
        )}
        <li>
          <Button text="Play online" icon="share" closes onPress={playAllOnline} />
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
