import "./online.css";
import type { GameDefinition } from "@tick-arcade/core";
import {
  describeRoom,
  hostRoom,
  joinRoom,
  type Room,
  type RoomOptions,
  readInvitation,
} from "@tick-arcade/net";
import { PlayerView } from "../../player/player-view.tsx";
import { Actions, UserText, useWhileShown } from "../../ui/index.ts";
import { gameId } from "../catalog.ts";
import { navigate } from "../navigation/address.ts";
import { notFoundPage } from "../navigation/failures.tsx";
import { PanelPage } from "../navigation/page.tsx";
import { replaceAddress } from "../navigation/router.ts";
import { type Screen, type ScreenContext, useBack, useTitle } from "../navigation/screen.ts";
import { SiteInterlude } from "../play/dialogs.tsx";
import type { OwnLevels } from "../play/index.ts";
import { putOnStage, siteHost } from "../site/host.ts";
import { OnlineEnding, Standstill, WatchersButtons } from "./dialogs.tsx";
import { findRelay } from "./find-relay.ts";
import { seatToTake } from "./kept-seats.ts";
import { offerLevels } from "./offers.ts";
import type { OnlinePlay } from "./online-play.ts";
import { ReturnToSeat } from "./return-to-seat.tsx";
import { startVisit, type Visit } from "./visit.ts";

function NoRelay({ reason }: { reason: string }) {
  return (
    <PanelPage title="Play online" heading="A relay is needed">
      <p>{reason}</p>
      <p>
        A relay passes the players' moves on. The command <code>arcade serve --host</code> runs one, together
        with this site.
      </p>
      <p>
        A site on a static host can name a relay elsewhere. Put a file <code>relay.json</code> beside its{" "}
        <code>index.html</code> that holds <code>{'{ "relay": "https://relay.example.org/" }'}</code>, and
        start that relay with <code>--origin {location.origin}</code>.
      </p>
    </PanelPage>
  );
}

/** What shows until the run has come, or if it never does. */
function Doorstep({ visit: { room, state } }: { visit: Visit }) {
  const { title = "Joining", text } = describeRoom(state.value);
  return (
    <PanelPage title="Play online" heading={title}>
      <p role="status">
        <UserText text={text} />
      </p>
      <Actions>{state.value.awaited === "dropped" && <ReturnToSeat room={room} />}</Actions>
    </PanelPage>
  );
}

function MatchView({ play }: { play: OnlinePlay }) {
  const { player, presentation, seat, leave } = play;
  const isWatching = seat === undefined;
  useTitle(presentation.definition.title, presentation.accent);
  useBack(() => (player.session.isMoving && !isWatching ? player.session.pause() : leave()));
  useWhileShown((signal) => {
    putOnStage(player, signal);
    player.listen(signal);
    play.showMode();
  });
  return (
    <PlayerView
      player={player}
      class={isWatching ? "online watching" : "online"}
      barButtons={isWatching && <WatchersButtons play={play} />}
      dialogs={{
        pause: <Standstill play={play} />,
        interlude: !isWatching && <SiteInterlude play={play} />,
        ending: <OnlineEnding play={play} />,
      }}
    />
  );
}

function RoomScreen({ visit }: { visit: Visit }) {
  const play = visit.play.value;
  useWhileShown((signal) => {
    visit.setCovered(false);
    signal.addEventListener("abort", () => visit.setCovered(true));
  });
  return play ? <MatchView key={play} play={play} /> : <Doorstep visit={visit} />;
}

/** Gives the visit, or else why the site has no relay. */
async function visitRoom({ signal: life, close }: ScreenContext, enter: (options: RoomOptions) => Room) {
  const [place, host] = await Promise.all([findRelay(life).catch((error: Error) => error), siteHost()]);
  life.throwIfAborted();
  return place instanceof Error ? place : startVisit({ place, host, life, close }, enter);
}

/** Opens a new room. The page takes the room's address for as long as it is there, so that a reload returns to it. */
export function hostScreen(definition: GameDefinition, levels?: OwnLevels): Screen {
  return async (context) => {
    const { run, terms } = offerLevels(definition, levels);
    const visit = await visitRoom(context, (options) => hostRoom(run, { ...options, terms }));
    if (visit instanceof Error) return <NoRelay reason={visit.message} />;
    const [before, path] = [location.hash.slice(1), `/join/${visit.room.id}`];
    replaceAddress(path);
    context.signal.addEventListener("abort", () => location.hash === `#${path}` && replaceAddress(before));
    return <RoomScreen visit={visit} />;
  };
}

/** Opens an invitation: to play, to watch, or to return to a seat. */
export const joinScreen: Screen = async (context) => {
  const id = readInvitation(`${location.origin}/#/join/${context.rest}`)?.room;
  if (!id) return notFoundPage();
  function close(): void {
    const game = visit instanceof Error ? undefined : visit.room.match?.game.definition;
    navigate(game ? `/${gameId(game)}` : "/");
  }
  const visit: Visit | Error = await visitRoom({ ...context, close }, (options) =>
    joinRoom(id, { ...options, kept: seatToTake(id) }),
  );
  return visit instanceof Error ? <NoRelay reason={visit.message} /> : <RoomScreen visit={visit} />;
};
