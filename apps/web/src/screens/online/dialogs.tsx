import { describeRoom } from "@tick-arcade/net";
import { EndRun, SaveReplay } from "../../player/choices.tsx";
import { PauseMenu } from "../../player/menus.tsx";
import { PlayDialog } from "../../player/play-dialog.tsx";
import { Ending } from "../../player/prompts.tsx";
import { Actions, Button, Dialog, download, jsonFile, type Parent, UserText } from "../../ui/index.ts";
import { Rank } from "../parts/marks.tsx";
import { OtherScreens, SaveAndQuit, WatchReplay } from "../play/dialogs.tsx";
import { Invitation } from "./invitation.tsx";
import { Lobby } from "./lobby.tsx";
import type { OnlinePlay } from "./online-play.ts";
import { ReturnToSeat } from "./return-to-seat.tsx";

interface OfPlay {
  play: OnlinePlay;
}

function RoomNews({ play }: OfPlay) {
  const { text } = describeRoom(play.state.value);
  return (
    <p class="room-news" role="status">
      {text && <UserText text={text} />}
    </p>
  );
}

export const Leave = ({ play }: OfPlay) => <Button text="Leave" icon="back" onPress={play.leave} />;

/** The buttons of one who only watches. */
export const WatchersButtons = ({ play }: OfPlay) => [
  <ReturnToSeat room={play.room} />,
  <Leave play={play} />,
];

const InviteDialog = ({ play }: OfPlay) => (
  <Dialog title="Invite" class="wide" closeWord="Close">
    <p>A player returns to their seat by this link. Anyone else who opens it watches.</p>
    <Invitation {...play} />
  </Dialog>
);

const Invite = ({ play }: OfPlay) => (
  <Button text="Invite" icon="share" opens={<InviteDialog play={play} />} />
);

const RoomDialog = ({ play, children }: OfPlay & Parent) => (
  <PlayDialog title={describeRoom(play.state.value).title ?? "Waiting"} class="paired">
    <RoomNews play={play} />
    {children}
  </PlayDialog>
);

function Paused({ play }: OfPlay) {
  const { watchers, roundTripMs } = play.state.value;
  const facts = (
    <p class="muted">
      {roundTripMs !== undefined && `The round trip takes ${roundTripMs} ms. `}
      {watchers > 0 && `${watchers} watching.`}
    </p>
  );
  return (
    <PauseMenu note={[<RoomNews play={play} />, facts]}>
      <Invite play={play} />
      <OtherScreens play={play} />
      <EndRun />
      <SaveAndQuit play={play} />
    </PauseMenu>
  );
}

/** It opens in the midst of play, so its first button is one that does no harm. */
function Waiting({ play }: OfPlay) {
  const { canGoOn, awaited, note } = play.state.value;
  const needsLevel = awaited === "level";
  const goOn = play.presentation.hasBots ? "Go on with the bot" : "Go on alone";
  return (
    <RoomDialog play={play}>
      {!canGoOn && !needsLevel && <p class="muted">After 10 seconds, you can go on without your friend.</p>}
      <Actions>
        {canGoOn && !needsLevel && <Button text={goOn} icon="robot" primary onPress={play.goOn} />}
        <Invite play={play} />
        {needsLevel && note && <EndRun />}
        <SaveAndQuit play={play} />
      </Actions>
    </RoomDialog>
  );
}

function Stopped({ play }: OfPlay) {
  const { kind, theirReplay } = play.state.value.problem ?? {};
  const name = `${play.recorder.game.definition.name}-other-side.replay.json`;
  return (
    <RoomDialog play={play}>
      <Actions>
        {kind === "replaced" && (
          <Button text="Play here" icon="play" primary onPress={() => location.reload()} />
        )}
        {kind === "mismatch" && <SaveReplay recorder={play.recorder} />}
        {theirReplay && (
          <Button
            text="Save their replay"
            icon="save"
            onPress={() => download(jsonFile(name, theirReplay))}
          />
        )}
        <Leave play={play} />
      </Actions>
    </RoomDialog>
  );
}

/** The dialog for whatever holds play in a room. */
export function Standstill({ play }: OfPlay) {
  const { mode } = play.state.value;
  if (mode === "lobby") return <Lobby play={play} />;
  if (mode === "stopped") return <Stopped play={play} />;
  if (play.seat !== undefined) return mode === "paused" ? <Paused play={play} /> : <Waiting play={play} />;
  return (
    <RoomDialog play={play}>
      <Actions>
        <WatchersButtons play={play} />
      </Actions>
    </RoomDialog>
  );
}

/** The end of a run, and the way to the next. */
export function OnlineEnding({ play }: OfPlay) {
  const { room, seat, records, recorder, marks } = play;
  const { ready } = play.state.value;
  return (
    <Ending>
      <Rank rank={records?.rank.value ?? 0} marks={[...marks]} />
      <RoomNews play={play} />
      <Actions>
        {seat !== undefined && (
          <Button
            text="Rematch"
            icon="restart"
            primary
            aria-pressed={ready[seat]}
            onPress={() => room.rematch()}
          />
        )}
        <WatchReplay play={play} />
        <SaveReplay recorder={recorder} />
        <Leave play={play} />
      </Actions>
    </Ending>
  );
}
