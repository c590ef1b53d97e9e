import { type Action, type Mode, SHORT_REWIND_SECONDS } from "@tick-arcade/core";
import { type ComponentChildren, Fragment } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { TouchControls, useHolding } from "../input/touch.tsx";
import { Button, Closer, classes, Icon, type IconName, type Parent } from "../ui/index.ts";
import { KeyHint } from "./controls-list.tsx";
import { CurrentPlayer, usePlayer } from "./current-player.ts";
import { GameView, keepFocus } from "./game-view.tsx";
import type { DialogName } from "./own-dialog.ts";
import type { Player } from "./player.ts";
import { PlayersDialog } from "./players-dialog.tsx";

const BANNER_ICONS: Partial<Record<Mode, IconName>> = { rewinding: "rewind", bot: "robot" };

/** What a page shows for each dialog of play. Each is drawn afresh as it opens, from the game as it then stands. */
export type PlayDialogs = Partial<Record<DialogName, ComponentChildren>>;

function BarButtons({ children }: Parent) {
  const { session, input, canRewind, controls } = usePlayer();
  const keyOf = (wanted: Action) => controls().find(({ action }) => action === wanted)?.keys[0];
  // A pointer holds Rewind; a key or a screen reader can only click it.
  const holding = useHolding(input.sink, () => ["rewind"]);
  const rewindIfKey = ({ detail }: MouseEvent) => detail === 0 && session.rewind(SHORT_REWIND_SECONDS);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus off its buttons.
    <div class="bar-buttons" onMouseDown={keepFocus}>
      {children}
      {canRewind && (
        <Button text="Rewind" icon="rewind" class="rewind" onClick={rewindIfKey} {...holding}>
          <KeyHint name={keyOf("rewind")} />
        </Button>
      )}
      <Button text="Pause" icon="pause" onPress={session.pause}>
        <KeyHint name={keyOf("pause")} />
      </Button>
    </div>
  );
}

function Banner() {
  const { mode, banner } = usePlayer();
  const icon = BANNER_ICONS[mode.value];
  return [icon && <Icon name={icon} />, banner.value || null];
}

function PlayersMenu() {
  const { presentation, partner, controls, choosePartner, session } = usePlayer();
  const seating = { presentation, partner: partner.value, controls: controls() };
  return (
    <Closer value={session.hold}>
      <PlayersDialog {...seating} isUnderWay onChoose={(chosen) => chosen && choosePartner(chosen)} />
    </Closer>
  );
}

function ShownDialog({ dialogs }: { dialogs: PlayDialogs }) {
  const { host, dialog, focusField } = usePlayer();
  // A game's own manual gives the words, and may throw. The host may take the page apart, so not while it is drawn.
  const [error] = useErrorBoundary((thrown) => queueMicrotask(() => host.fail(thrown)));
  const shown = dialog.shown.value;
  // The playfield cannot take the focus until the dialog has left the page.
  useLayoutEffect(focusField, [shown]);
  return shown && !error ? <Fragment key={shown}>{dialogs[shown.name]}</Fragment> : null;
}

interface PlayerViewProps {
  player: Player;
  class?: string | undefined;
  /** They come before Rewind and Pause in the status bar. */
  barButtons: ComponentChildren;
  dialogs: PlayDialogs;
}

/** A game in play: the status bar, the playfield, the touch controls, and whichever dialog is due. */
export function PlayerView({ player, class: more, barButtons, dialogs }: PlayerViewProps) {
  return (
    <CurrentPlayer value={player}>
      <GameView
        display={player.display}
        class={classes("play", more)}
        data-mode={player.mode}
        isAimed={Boolean(player.game.definition.pointer)}
        buttons={<BarButtons>{barButtons}</BarButtons>}
        banner={<Banner />}
        onContextMenu={(event) => event.preventDefault()}
      >
        <TouchControls controls={player.controls()} sink={player.input.sink} />
      </GameView>
      <ShownDialog dialogs={{ players: <PlayersMenu />, ...dialogs }} />
    </CurrentPlayer>
  );
}
