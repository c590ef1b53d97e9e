import { useSignal } from "@preact/signals";
import { describeRoom, MAX_NAME_LENGTH, nameOf, type RoomState, type Seat } from "@tick-arcade/net";
import { PlayDialog } from "../../player/play-dialog.tsx";
import { WhoHasWhat } from "../../player/who-has-what.tsx";
import { changeSettings, settings } from "../../storage/settings.ts";
import { Actions, Button, PlayerPicture, UserText } from "../../ui/index.ts";
import { NameField } from "../parts/name-field.tsx";
import { Invitation } from "./invitation.tsx";
import type { OnlinePlay } from "./online-play.ts";
import { ReturnToSeat } from "./return-to-seat.tsx";
import { WayChooser } from "./way-chooser.tsx";

const PICTURE_PX = 32;
const SEATS = [0, 1] as const;

/** Whether the host still waits for somebody to open the link. */
const isAlone = ({ seat, names, awaited }: RoomState) =>
  seat === 0 && (awaited === "left" || (!names[1] && (awaited === "dropped" || awaited === "relay")));

function SeatLine({ play, seat }: { play: OnlinePlay; seat: Seat }) {
  const state = play.state.value;
  return (
    <li class="icon-text">
      <PlayerPicture gallery={play.presentation.pictures} player={seat} boxPx={PICTURE_PX} />
      <UserText text={nameOf(state, seat)} />
      {seat === state.seat && <span class="muted">(you)</span>}
      {state.ready[seat] && <span class="is-ready">Ready</span>}
    </li>
  );
}

/** Where the host invites and chooses, and both learn the controls and say that they are ready. */
export function Lobby({ play }: { play: OnlinePlay }) {
  const { room, seat, presentation, player, category, leave } = play;
  const state = play.state.value;
  const making = useSignal<string>();
  const isReady = seat !== undefined && state.ready[seat];
  const proceed = () => !making.value && room.proceed();

  function rename(name: string): void {
    changeSettings({ name });
    room.setName(name);
  }

  return (
    <PlayDialog title="Lobby" class="wide lobby">
      <p role="status">
        <UserText text={making.value ? "The level is being made." : describeRoom(state).text} />
      </p>
      {isAlone(state) ? (
        <Invitation {...play} />
      ) : (
        <ul class="lobby-seats">
          {SEATS.map((each) => (
            <SeatLine key={each} play={play} seat={each} />
          ))}
        </ul>
      )}
      <div class="lobby-choices centred">
        {seat !== undefined && (
          <NameField
            maxLength={MAX_NAME_LENGTH}
            value={settings.read().name}
            onChange={rename}
            onEnter={proceed}
          />
        )}
        {seat === 0 && !isReady && <WayChooser play={play} making={making} />}
      </div>
      <p class="muted">
        {presentation.definition.title}
        {category.title && ": "}
        <UserText text={category.title} />
        {state.roundTripMs !== undefined && `. The round trip takes ${state.roundTripMs} ms.`}
      </p>
      {seat !== undefined && !isAlone(state) && (
        <>
          {!player.ownLevels && <p class="muted">{player.presentation.manual.help.goal}</p>}
          <WhoHasWhat gallery={presentation.pictures} controls={player.controls()} partner={undefined} />
        </>
      )}
      <Actions>
        {seat === undefined ? (
          <ReturnToSeat room={room} />
        ) : (
          <Button
            text="Ready"
            primary
            icon={isReady ? "check" : "play"}
            aria-pressed={isReady}
            onPress={proceed}
          />
        )}
        <Button text="Leave" back icon="back" onPress={leave} />
      </Actions>
    </PlayDialog>
  );
}
