import type { ComponentChildren } from "preact";
import type { Gallery } from "../art/gallery.ts";
import type { Control } from "../input/actions.ts";
import { secondPad } from "../input/second-pad.ts";
import type { Partner } from "../input/two-players.ts";
import { Group } from "../ui/group.tsx";
import { Picture } from "../ui/picture.tsx";
import { ControlsList, LayoutNote } from "./controls-list.tsx";

const PICTURE_PX = 40;

function Seat({
  player,
  gallery,
  children,
}: {
  player: number;
  gallery: Gallery;
  children: ComponentChildren;
}) {
  const name = `Player ${player + 1}`;
  return (
    <Group class="seat" label={name}>
      <h3>
        <Picture gallery={gallery} name={`player:${player}`} boxPx={PICTURE_PX} scaledLike="player:0" />
        {name}
      </h3>
      {children}
    </Group>
  );
}

interface WhoHasWhatProps {
  gallery: Gallery;
  controls: readonly Control[];
  partner: Partner | undefined;
}

/** The controls of a run. With a partner, each player's stand under their picture. */
export function WhoHasWhat({ gallery, controls, partner }: WhoHasWhatProps) {
  const of = (player?: number) => controls.filter((control) => control.player === player);
  if (!partner) {
    return (
      <div>
        <ControlsList controls={controls} />
        <LayoutNote controls={controls} />
      </div>
    );
  }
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
        <ControlsList controls={of()} />
        <LayoutNote controls={controls} />
      </Group>
    </div>
  );
}
