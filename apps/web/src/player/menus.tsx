import { Button as GameButton } from "@tick-arcade/core";
import type { ComponentChildren } from "preact";
import { secondPad } from "../input/second-pad.ts";
import { Actions, Button, classes, type Parent } from "../ui/index.ts";
import { Resume, Rewind, ShowMe, SwitchCamera } from "./choices.tsx";
import { usePlayer } from "./current-player.ts";
import { LevelName } from "./level-name.tsx";
import { PlayDialog } from "./play-dialog.tsx";
import { WhoHasWhat } from "./who-has-what.tsx";

const NEEDS_PAD = "Player 2 needs a gamepad: plug one in and press a button, or choose Players.";

/** The goal and the controls, to read before play. `goal` is for where the manual's words do not hold. */
export function Briefing({ goal, onPlay }: { goal?: string | undefined; onPlay(): void }) {
  const { presentation, partner, controls } = usePlayer();
  return (
    <PlayDialog title="How to play" class={classes("briefing", partner.value && "wide")}>
      <p class="muted">{goal ?? presentation.manual.help.goal}</p>
      <WhoHasWhat gallery={presentation.pictures} controls={controls()} partner={partner.value} />
      <Actions>
        <Button text="Play" icon="play" primary back onPress={onPlay} />
      </Actions>
    </PlayDialog>
  );
}

/** The pause menu. `note` leads it, and the children are buttons that follow the player's own. */
export function PauseMenu({ note, children }: Parent & { note?: ComponentChildren }) {
  const { game, session, partner, dialog } = usePlayer();
  const canRetry = (game.definition.buttons & GameButton.Retry) !== 0;
  return (
    <PlayDialog title="Paused" class="paired pause">
      {note}
      <LevelName game={game} level={game.level} />
      {partner.value === "gamepad" && !secondPad() && <p class="urgent-note">{NEEDS_PAD}</p>}
      {canRetry && <p class="muted">Retry resets the level, and the points and lives won in it.</p>}
      <Actions>
        <Resume />
        <Rewind />
        <ShowMe />
        {canRetry && <Button text="Retry level" icon="restart" onPress={session.retry} />}
        {partner.value && <Button text="Players" icon="players" onPress={() => dialog.open("players")} />}
        <SwitchCamera />
        {children}
      </Actions>
    </PlayDialog>
  );
}
