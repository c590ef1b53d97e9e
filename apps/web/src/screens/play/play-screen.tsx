import { useRef } from "preact/hooks";
import { Briefing } from "../../player/menus.tsx";
import { PlayerView } from "../../player/player-view.tsx";
import { Interlude } from "../../player/prompts.tsx";
import { changeSettings, settings } from "../../storage/settings.ts";
import { takesText } from "../../ui/focus.ts";
import { useWhileShown } from "../../ui/showing.ts";
import { type Screen, useBack, useTitle } from "../navigation/screen.ts";
import { restoreMenuTune, siteHost } from "../site/host.ts";
import { Restart, SaveAndQuit, SiteEnding, SitePause } from "./dialogs.tsx";
import type { Play, PlaySetup, WayParts } from "./setup.ts";
import { startPlay } from "./start-play.ts";

function leaveOnKey(code: string, leave: () => void, signal: AbortSignal): void {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.code !== code || event.repeat || takesText(event.target)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    leave();
  }
  addEventListener("keydown", onKeyDown, { signal, capture: true });
}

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
  useBack(() => (session.isMoving && !setup.leaveKey ? session.pause() : leave()));
  useWhileShown((signal) => {
    player.show(signal);
    player.run(signal);
    restoreMenuTune(signal);
    way.onShow?.(signal);
    if (setup.leaveKey) leaveOnKey(setup.leaveKey, leave, signal);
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
          {setup.moreButtons?.(leave)}
          {way.barButtons}
          <Restart play={play} />
        </>
      }
      dialogs={{
        briefing: <Briefing goal={setup.goal} onPlay={beginBriefed} />,
        pause: <SitePause play={play} />,
        interlude: <Interlude actions={<SaveAndQuit play={play} />} />,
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
