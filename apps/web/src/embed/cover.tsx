import { liesUnder } from "../input/play-guard.ts";
import { usePlayer } from "../player/current-player.ts";
import { PlayDialog } from "../player/play-dialog.tsx";
import { playersLabel } from "../player/players-dialog.tsx";
import { WhoHasWhat } from "../player/who-has-what.tsx";
import { Actions, Button } from "../ui/index.ts";

/** Stands in for the pause menu while a run is not in use, and leaves the game in sight. */
export function Cover({ isNew, onPlayers }: { isNew: boolean; onPlayers(): void }) {
  const { host, session, presentation, partner, controls } = usePlayer();
  const { title, maxPlayers = 1 } = presentation.definition;

  function onClick(click: MouseEvent): void {
    // Whoever turns the sound off first does not want the game to start with it on.
    if (liesUnder(click, host.area, ".mute")) host.area.querySelector<HTMLElement>(".mute")?.click();
    else session.proceed();
  }

  return (
    <PlayDialog title={isNew ? title : "Paused"} class="cover" onClickAnywhere={onClick}>
      {isNew && <WhoHasWhat gallery={presentation.pictures} controls={controls()} partner={partner.value} />}
      <Actions>
        <Button text={isNew ? "Play" : "Resume"} primary icon="play" onPress={session.proceed} />
        {isNew && maxPlayers > 1 && (
          <Button text={playersLabel(partner.value)} icon="players" onPress={onPlayers} />
        )}
      </Actions>
    </PlayDialog>
  );
}
