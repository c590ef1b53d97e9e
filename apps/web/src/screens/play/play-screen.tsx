import { useRef } from "preact/hooks";
import { takeKeys } from "../../input/keyboard.ts";
import { KeyHint } from "../../player/controls-list.tsx";
import { Briefing } from "../../player/menus.tsx";
import { PlayerView } from "../../player/player-view.tsx";
import { changeSettings, settings } from "../../storage/settings.ts";
import { Button, useWhileShown } from "../../ui/index.ts";
import { type Screen, useBack, useTitle } from "../navigation/screen.ts";
import { pushScreen } from "../navigation/screen-stack.ts";
import { putOnStage, siteHost } from "../site/host.ts";
import { Restart, SiteEnding, SiteInterlude, SitePause } from "./dialogs.tsx";
import type { Play, PlaySetup, WayParts } from "./setup.ts";
import { startPlay } from "./start-play.ts";

/** The one key that switches between editing and playing. No game uses it. */
export const PLAY_KEY = "KeyT";

function PlayScreen({ play, way }: { play: Play; way: WayParts }) {
  const { player, presentation, setup, leave } = play;
  const { session, dialog } = player;
  const { definition, accent } = presentation;
  const hasBegun = useRef(setup.continues !== undefined);
  /** How to play is shown once for each game, and once more for each kind of partner. */
  const briefing = [definition.name, player.partner.value].filter(Boolean).join(":");

  const begin = () => (way.dialogs?.opening ? dialog.open("opening") : session.proceed());

  function beginBriefed(): void {
    changeSettings({ briefed: [...new Set([...settings.read().briefed, briefing])] });
    begin();
  }

  useTitle(definition.title, accent);
  useBack(() => (session.isMoving && !setup.fromEditor ? session.pause() : leave()));
  useWhileShown((signal) => {
    putOnStage(player, signal);
    way.onShow?.(signal);
    if (setup.fromEditor) takeKeys([PLAY_KEY], leave, signal);
    player.listen(signal);
    if (hasBegun.current) session.hold();
    else if (settings.read().briefed.includes(briefing)) begin();
    else dialog.open("briefing");
    hasBegun.current = true;
  });

  return (
    <PlayerView
      player={player}
      class={way.class}
      barButtons={
        <>
          {setup.fromEditor && (
            <Button text="Edit" icon="pencil" class="back-to-editor" onPress={leave}>
              <KeyHint name={PLAY_KEY} />
            </Button>
          )}
          {way.barButtons}
          <Restart play={play} />
        </>
      }
      dialogs={{
        briefing: <Briefing goal={setup.goal} onPlay={beginBriefed} />,
        pause: <SitePause play={play} />,
        interlude: <SiteInterlude play={play} />,
        ending: <SiteEnding play={play} />,
        ...way.dialogs,
      }}
    />
  );
}

/** The screen on which any run of any game is played. Setting it up may take a while, or fail. */
export function playScreen(setUp: (signal: AbortSignal) => PlaySetup | Promise<PlaySetup>): Screen {
  return async (context) => {
    const setup = await setUp(context.signal);
    const host = await siteHost();
    context.signal.throwIfAborted();
    return <PlayScreen {...startPlay(setup, host, context)} />;
  };
}

/** Plays a run over the current screen. */
export const playRun = (setUp: Parameters<typeof playScreen>[0]) => pushScreen(playScreen(setUp));
