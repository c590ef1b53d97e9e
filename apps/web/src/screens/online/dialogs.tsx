import { describeRoom } from "@tick-arcade/net";
import type { ComponentChildren } from "preact";
import { EndRun, SaveReplay } from "../../player/choices.tsx";
import { PauseMenu } from "../../player/menus.tsx";
import { PlayDialog } from "../../player/play-dialog.tsx";
import { Ending } from "../../player/prompts.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogButton } from "../../ui/dialog.tsx";
import { download } from "../../ui/files.ts";
import { UserText } from "../../ui/user-text.tsx";
import { MarkBadges } from "../parts/marks.tsx";
import { OtherScreens, SaveAndQuit, WatchReplay } from "../play/dialogs.tsx";
import { Invitation } from "./invitation.tsx";
import { Lobby } from "./lobby.tsx";
import type { OnlinePlay } from "./online-play.ts";
import { ReturnToSeat } from "./return-to-seat.tsx";
import type { Visit } from "./visit.ts";

interface OfPlay {
  play: OnlinePlay;
}

interface OfVisit extends OfPlay {
  visit: Visit;
}

function RoomNews({ play }: OfPlay) {
  const { text } = describeRoom(play.state.value);
  return (
    <p class="room-news" role="status">
      {text && <UserText>{text}</UserText>}
    </p>
  );
}

export function Leave({ play }: OfPlay) {
  return (
    <Button icon="back" onPress={play.leave}>
      Leave
    </Button>
  );
}

function InvitationButton({ visit }: { visit: Visit }) {
  const dialog = (close: () => void) => (
    <Dialog title="Invite" class="wide" onClose={close}>
      <p>A player returns to their seat by this link. Anyone else who opens it watches.</p>
      <Invitation visit={visit} />
    </Dialog>
  );
  return (
    <DialogButton icon="share" dialog={dialog}>
      Invite
    </DialogButton>
  );
}

function RoomDialog({
  play,
  actions,
  children,
}: OfPlay & { actions: ComponentChildren; children?: ComponentChildren }) {
  return (
    <PlayDialog title={describeRoom(play.state.value).title ?? "Waiting"} class="paired" actions={actions}>
      <RoomNews play={play} />
      {children}
    </PlayDialog>
  );
}

function Paused({ visit, play }: OfVisit) {
  const { watchers, roundTripMs } = play.state.value;
  const note = (
    <>
      <RoomNews play={play} />
      <p class="muted">
        {roundTripMs !== undefined && `The round trip takes ${roundTripMs} ms. `}
        {watchers > 0 && `${watchers} watching.`}
      </p>
    </>
  );
  const actions = (
    <>
      <InvitationButton visit={visit} />
      <OtherScreens play={play} />
      <EndRun />
      <SaveAndQuit play={play} />
    </>
  );
  return <PauseMenu note={note} actions={actions} />;
}

/** It opens in the midst of play, so its first button is one that does no harm. */
function Waiting({ visit, play }: OfVisit) {
  const { canGoOn, awaited, note } = play.state.value;
  const needsLevel = awaited === "level";
  const actions = (
    <>
      {canGoOn && !needsLevel && (
        <Button key="go-on" primary icon="robot" onPress={play.goOn}>
          {play.presentation.hasBots ? "Go on with the bot" : "Go on alone"}
        </Button>
      )}
      <InvitationButton key="invite" visit={visit} />
      {needsLevel && note && <EndRun key="end" />}
      <SaveAndQuit key="quit" play={play} />
    </>
  );
  return (
    <RoomDialog play={play} actions={actions}>
      {!canGoOn && !needsLevel && <p class="muted">After 10 seconds, you can go on without your friend.</p>}
    </RoomDialog>
  );
}

function Stopped({ play }: OfPlay) {
  const { problem } = play.state.value;
  const theirs = problem?.theirReplay;
  const saveTheirs = () =>
    download(
      `${play.recorder.game.definition.name}-other-side.replay.json`,
      new Blob([theirs ?? ""], { type: "application/json" }),
    );
  const actions = (
    <>
      {problem?.kind === "replaced" && (
        <Button primary icon="play" onPress={() => location.reload()}>
          Play here
        </Button>
      )}
      {problem?.kind === "mismatch" && <SaveReplay recorder={play.recorder} />}
      {theirs && (
        <Button icon="save" onPress={saveTheirs}>
          Save their replay
        </Button>
      )}
      <Leave play={play} />
    </>
  );
  return <RoomDialog play={play} actions={actions} />;
}

/** The dialog for whatever holds play in a room. */
export function Standstill({ visit, play }: OfVisit) {
  const { mode } = play.state.value;
  if (mode === "lobby") return <Lobby visit={visit} play={play} />;
  if (mode === "stopped") return <Stopped play={play} />;
  if (play.seat !== undefined)
    return mode === "paused" ? <Paused visit={visit} play={play} /> : <Waiting visit={visit} play={play} />;
  const actions = (
    <>
      <ReturnToSeat room={play.room} />
      <Leave play={play} />
    </>
  );
  return <RoomDialog play={play} actions={actions} />;
}

/** The end of a run, and the way to the next. */
export function OnlineEnding({ play }: OfPlay) {
  const { room, seat, records, recorder, marks } = play;
  const { ready } = play.state.value;
  const rank = records?.rank.value ?? 0;
  const actions = (
    <>
      {seat !== undefined && (
        <Button primary icon="restart" aria-pressed={ready[seat]} onPress={() => room.rematch()}>
          Rematch
        </Button>
      )}
      <WatchReplay play={play} />
      <SaveReplay recorder={recorder} />
      <Leave play={play} />
    </>
  );
  return (
    <Ending actions={actions}>
      {rank > 0 && (
        <p class="rank">
          Rank {rank}
          <MarkBadges marks={[...marks]} />
        </p>
      )}
      <RoomNews play={play} />
    </Ending>
  );
}
