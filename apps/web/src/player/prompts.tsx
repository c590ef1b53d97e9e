import { promptOf } from "@tick-arcade/core";
import type { ComponentChildren } from "preact";
import { Actions, Button, type Parent, Picture, UserText } from "../ui/index.ts";
import { Rewind, ShowMe } from "./choices.tsx";
import { usePlayer } from "./current-player.ts";
import { LevelName } from "./level-name.tsx";
import { PlayDialog, type PlayDialogProps } from "./play-dialog.tsx";

const PICTURE_PX = 80;

/** Values side by side, under their labels. Those that are undefined are left out. */
export function Figures({ of }: { of: Record<string, ComponentChildren> }) {
  const shown = Object.entries(of).filter(([, value]) => value !== undefined);
  if (shown.length === 0) return null;
  return (
    <dl class="figures">
      {shown.map(([label, value]) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function usePromptWords() {
  const { game, session, ownLevels } = usePlayer();
  return promptOf(game, { ownLevels, ended: session.wasEnded });
}

/** A dialog that the game waits at, under the game's own title for what has happened. */
export function Prompt(props: Omit<PlayDialogProps, "title">) {
  const { title } = usePromptWords();
  return <PlayDialog title={title} class={`paired prompt ${usePlayer().game.phase}`} {...props} />;
}

function WhatHappened() {
  const { picture, text } = usePromptWords();
  const { pictures } = usePlayer().presentation;
  return (
    <p class="prompt-lead">
      <span class="emblem">
        <Picture gallery={pictures} name={picture} boxPx={PICTURE_PX} />
      </span>
      {text}
    </p>
  );
}

/** The prompt between lives and levels. The children are buttons that follow the player's own. */
export function Interlude({ children }: Partial<Parent>) {
  const { game, session } = usePlayer();
  const { lives, score, level } = usePromptWords();
  const isCleared = game.phase === "level-complete";
  return (
    <Prompt onClickAnywhere={session.confirm}>
      <WhatHappened />
      <Figures of={{ Lives: lives, Score: score }} />
      {isCleared && <LevelName game={game} level={level} lead="Next" />}
      <Actions>
        <Button text="Continue" primary icon="play" onPress={session.confirm} />
        <Rewind />
        {!isCleared && <ShowMe />}
        {children}
      </Actions>
    </Prompt>
  );
}

/** The prompt at the end of a run. `note` leads it, and the children follow its figures. */
export function Ending({ note, children }: Parent & { note?: ComponentChildren }) {
  const { game, display } = usePlayer();
  const name = display.name ? <UserText text={display.name} /> : undefined;
  return (
    <Prompt>
      {note}
      <WhatHappened />
      <Figures of={{ Player: name, Score: game.score, Level: game.level }} />
      {children}
    </Prompt>
  );
}
