import { Button as GameButton } from "@tick-arcade/core";
import type { ComponentChildren } from "preact";
import { secondPad } from "../input/second-pad.ts";
import { Button } from "../ui/button.tsx";
import { Resume, Rewind, ShowMe, SwitchCamera } from "./choices.tsx";
import { usePlayer } from "./current-player.ts";
import { LevelName } from "./level-name.tsx";
import { PlayDialog } from "./play-dialog.tsx";
import { WhoHasWhat } from "./who-has-what.tsx";

/** The goal and the controls, to read before play. `goal` is for where the manual's words do not hold. */
export function Briefing({ goal, onPlay }: { goal?: string | undefined; onPlay(): void }) {
  const { presentation, partner, controls } = usePlayer();
  return (
    <PlayDialog
      title="How to play"
      class={partner.value ? "briefing wide" : "briefing"}
      actions={
        <Button primary back icon="play" onPress={onPlay}>
          Play
        </Button>
      }
    >
      <p class="muted">{goal ?? presentation.manual.help.goal}</p>
      <WhoHasWhat gallery={presentation.pictures} controls={controls()} partner={partner.value} />
    </PlayDialog>
  );
}

/** The pause menu. `note` leads it, and `actions` follow the player's own. */
export function PauseMenu({ note, actions }: { note?: ComponentChildren; actions: ComponentChildren }) {
  const { game, session, partner, dialog } = usePlayer();
  const canRetry = (game.definition.buttons & GameButton.Retry) !== 0;
  const allActions = (
    <>
      <Resume />
      <Rewind />
      <ShowMe />
      {canRetry && (
        <Button icon="restart" onPress={session.retry}>
          Retry level
        </Button>
      )}
      {partner.value && (
        <Button icon="players" onPress={() => dialog.open("players")}>
          Players
        </Button>
      )}
      <SwitchCamera />
      {actions}
    </>
  );
  return (
    <PlayDialog title="Paused" class="paired pause" actions={allActions}>
      {note}
      <LevelName game={game} level={game.level} />
      {partner.value === "gamepad" && !secondPad() && (
        <p class="urgent-note">
          Player 2 needs a gamepad: plug one in and press a button, or choose Players.
        </p>
      )}
      {canRetry && <p class="muted">Retry resets the level, and the points and lives won in it.</p>}
    </PlayDialog>
  );
}
