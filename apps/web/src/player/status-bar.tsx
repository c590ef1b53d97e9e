import type { ComponentChildren } from "preact";
import type { Gallery } from "../art/gallery.ts";
import { Gauge } from "../ui/gauge.tsx";
import { Group } from "../ui/group.tsx";
import { Picture } from "../ui/picture.tsx";
import { UserText } from "../ui/user-text.tsx";
import type { Display } from "./display.ts";
import type { Reading } from "./readouts.ts";

const PICTURE_PX = { readout: 20, player: 24 };

function Cell({
  reading: { readout, text, isUrgent, share },
  gallery,
}: {
  reading: Reading;
  gallery: Gallery;
}) {
  const { label, player, picture, gauge } = readout;
  return (
    <div
      class={isUrgent.value ? "readout urgent" : "readout"}
      data-readout={label}
      hidden={text.value === undefined}
    >
      <dt>{label}</dt>
      <dd>
        {picture && <Picture gallery={gallery} name={picture} boxPx={PICTURE_PX.readout} />}
        {gauge && (
          <Gauge label={player === undefined ? label : `Player ${player + 1} ${label}`} share={share.value} />
        )}
        <span class="readout-text">{text.value}</span>
      </dd>
    </div>
  );
}

/** The bar above the playfield: the game's readouts, the player's name if it asks for one, and buttons. */
export function StatusBar({ display, children }: { display: Display; children: ComponentChildren }) {
  const { game, presentation, readings, name, isAtRest, online } = display;
  const gallery = presentation.pictures;
  const cellsOf = (player?: number) =>
    readings
      .filter(({ readout }) => readout.player === player)
      .map((reading) => <Cell reading={reading} gallery={gallery} />);
  return (
    <section class={isAtRest.value ? "status-bar at-rest" : "status-bar"} aria-label="Status">
      <dl>
        {cellsOf()}
        {name && (
          <div class="readout" data-readout="Player">
            <dt>Player</dt>
            <dd>
              <UserText>{name}</UserText>
            </dd>
          </div>
        )}
      </dl>
      {children}
      {game.options.players > 1 && (
        <div class="players-status">
          {[0, 1].map((player) => (
            <Group class="player-status" label={`Player ${player + 1} status`}>
              <Picture
                gallery={gallery}
                name={`player:${player}`}
                boxPx={PICTURE_PX.player}
                scaledLike="player:0"
              />
              <span aria-hidden="true">P{player + 1}</span>
              {online && <UserText>{online.nameOf(player)}</UserText>}
              <dl>{cellsOf(player)}</dl>
            </Group>
          ))}
        </div>
      )}
    </section>
  );
}
