import type { Gallery } from "../art/gallery.ts";
import type { Control } from "../input/actions.ts";
import { secondPad } from "../input/second-pad.ts";
import type { Partner } from "../input/two-players.ts";
import { Group, type Parent, PlayerPicture } from "../ui/index.ts";
import { ControlsList, LayoutNote } from "./controls-list.tsx";

const PICTURE_PX = 40;

const Seat = ({ player, gallery, children }: Parent & { player: number; gallery: Gallery }) => (
  <Group class="seat" label={`Player ${player + 1}`}>
    <h3 class="row">
      <PlayerPicture gallery={gallery} player={player} boxPx={PICTURE_PX} />
      Player {player + 1}
    </h3>
    {children}
  </Group>
);

interface WhoHasWhatProps {
  gallery: Gallery;
  controls: readonly Control[];
  partner: Partner | undefined;
}

/** The controls of a run. With a partner, each player's stand under their picture. */
export function WhoHasWhat({ gallery, controls, partner }: WhoHasWhatProps) {
  const of = (player?: number) => controls.filter((control) => control.player === player);
  const forAnyone = [
    <ControlsList controls={partner ? of() : controls} />,
    <LayoutNote controls={controls} />,
  ];
  if (!partner) return <div>{forAnyone}</div>;
  return (
    <div class="seats">
      <Seat player={0} gallery={gallery}>
        <ControlsList controls={of(0)} only={partner === "keyboard" ? "keyboard" : undefined} />
      </Seat>
      <Seat player={1} gallery={gallery}>
        {partner === "keyboard" && <ControlsList controls={of(1)} only="keyboard" />}
        {partner === "gamepad" && <ControlsList controls={of(1)} only="pad" pad={secondPad()} />}
        {partner === "bot" && <p>The bot keeps near you, and helps.</p>}
      </Seat>
      <Group class="anyone" label="Either player">
        {forAnyone}
      </Group>
    </div>
  );
}
