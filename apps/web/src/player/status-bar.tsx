import type { Gallery } from "../art/gallery.ts";
import { classes, Gauge, Group, type Parent, Picture, PlayerPicture, UserText } from "../ui/index.ts";
import type { Display } from "./display.ts";
import type { Reading } from "./readouts.ts";

const PICTURE_PX = { readout: 20, player: 24 };

function Cell({ readout, text, isUrgent, share, gallery }: Reading & { gallery: Gallery }) {
  const { label, player, picture, gauge } = readout;
  const isHidden = text.value === undefined;
  const owner = player === undefined ? "" : `Player ${player + 1} `;
  return (
    <div class={classes("readout", isUrgent.value && "urgent")} data-readout={label} hidden={isHidden}>
      <dt>{label}</dt>
      <dd class="icon-text">
        {picture && <Picture gallery={gallery} name={picture} boxPx={PICTURE_PX.readout} />}
        {gauge && <Gauge label={owner + label} share={share.value} />}
        <span class="readout-text">{text.value}</span>
      </dd>
    </div>
  );
}

/** The bar above the playfield: the game's readouts, the player's name if it asks for one, and buttons. */
export function StatusBar({ display, children }: Parent & { display: Display }) {
  const { game, presentation, readings, name, isAtRest, online } = display;
  const gallery = presentation.pictures;
  const cellsOf = (player?: number) =>
    readings
      .filter(({ readout }) => readout.player === player)
      .map((reading) => <Cell {...reading} gallery={gallery} />);
  return (
    <section class={classes("status-bar row", isAtRest.value && "at-rest")} aria-label="Status">
      <dl>
        {cellsOf()}
        {name && (
          <div class="readout" data-readout="Player">
            <dt>Player</dt>
            <dd class="icon-text">
              <UserText text={name} />
            </dd>
          </div>
        )}
      </dl>
      {children}
      {game.options.players > 1 && (
        <div class="players-status">
          {[0, 1].map((player) => (
            <Group class="player-status row" label={`Player ${player + 1} status`}>
              <PlayerPicture gallery={gallery} player={player} boxPx={PICTURE_PX.player} />
              <span aria-hidden="true">P{player + 1}</span>
              {online && <UserText text={online.nameOf(player)} />}
              <dl>{cellsOf(player)}</dl>
            </Group>
          ))}
        </div>
      )}
    </section>
  );
}
