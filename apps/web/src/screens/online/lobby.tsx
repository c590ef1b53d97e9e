import { useSignal } from "@preact/signals";
import { describeRoom, MAX_NAME_LENGTH, nameOf, type RoomState, type Seat } from "@tick-arcade/net";
import { PlayDialog } from "../../player/play-dialog.tsx";
import { WhoHasWhat } from "../../player/who-has-what.tsx";
import { changeSettings, settings } from "../../storage/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Picture } from "../../ui/picture.tsx";
import { UserText } from "../../ui/user-text.tsx";
import { NameField } from "../parts/name-field.tsx";
import { Invitation } from "./invitation.tsx";
import type { OnlinePlay } from "./online-play.ts";
import { ReturnToSeat } from "./return-to-seat.tsx";
import type { Visit } from "./visit.ts";
import { WayChooser } from "./way-chooser.tsx";

const PICTURE_PX = 32;
const SEATS = [0, 1] as const;

/** Whether the host still waits for somebody to open the link. */
const isAlone = ({ seat, names, awaited }: RoomState) =>
  seat === 0 && (awaited === "left" || (!names[1] && (awaited === "dropped" || awaited === "relay")));

function SeatLine({ play, seat }: { play: OnlinePlay; seat: Seat }) {
  const state = play.state.value;
  return (
    <li>
      <Picture
        gallery={play.presentation.pictures}
        name={`player:${seat}`}
        boxPx={PICTURE_PX}
        scaledLike="player:0"
      />
      <UserText>{nameOf(state, seat)}</UserText>
      {seat === state.seat && <span class="muted">(you)</span>}
      {state.ready[seat] && <span class="is-ready">Ready</span>}
    </li>
  );
}

/** Where the host invites and chooses, and both learn the controls and say that they are ready. */
export function Lobby({ visit, play }: { visit: Visit; play: OnlinePlay }) {
  const { room, seat, presentation, player, category, leave } = play;
  const state = play.state.value;
  const making = useSignal<string>();
  const isReady = seat !== undefined && state.ready[seat];
  const proceed = () => !making.value && room.proceed();

  function rename(name: string): void {
    changeSettings({ name });
    room.setName(name);
  }

  const actions = (
    <>
      {seat === undefined ? (
        <ReturnToSeat room={room} />
      ) : (
        <Button primary icon={isReady ? "check" : "play"} aria-pressed={isReady} onPress={proceed}>
          Ready
        </Button>
      )}
      <Button back icon="back" onPress={leave}>
        Leave
      </Button>
    </>
  );
  return (
    <PlayDialog title="Lobby" class="wide lobby" actions={actions}>
      <p role="status">
        <UserText>{making.value ? "The level is being made." : describeRoom(state).text}</UserText>
      </p>
      {isAlone(state) ? (
        <Invitation visit={visit} />
      ) : (
        <ul class="lobby-seats">
          {SEATS.map((each) => (
            <SeatLine key={each} play={play} seat={each} />
          ))}
        </ul>
      )}
      <div class="lobby-choices">
        {seat !== undefined && (
          <NameField
            label="Your name"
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
        <UserText>{category.title}</UserText>
        {state.roundTripMs !== undefined && `. The round trip takes ${state.roundTripMs} ms.`}
      </p>
      {seat !== undefined && !isAlone(state) && (
        <>
          {!player.ownLevels && <p class="muted">{player.presentation.manual.help.goal}</p>}
          <WhoHasWhat gallery={presentation.pictures} controls={player.controls()} partner={undefined} />
        </>
      )}
    </PlayDialog>
  );
}
