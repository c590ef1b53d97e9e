import { type Game, manualOf, type Readout } from "@tick-arcade/core";
import { worldOf } from "@tick-arcade/core/engine";
import { playerColumn, playerRow } from "./viewport.ts";

const FIRST_NAMES = ["speed-x", "speed-y", "offset-x", "offset-y", "facing", "lives"];

/** What the grid cannot show of the player, as numbers from -1 to 1. */
export class Vector {
  readonly names: readonly string[];
  readonly values: Float32Array;
  private readonly gauges: Readout[];

  constructor(game: Game) {
    this.gauges = manualOf(game).readouts.filter(({ gauge }) => gauge);
    this.names = [
      ...FIRST_NAMES,
      ...game.definition.powers.map(({ name }) => `power:${name}`),
      ...this.gauges.map(({ label }) => `gauge:${label.toLowerCase()}`),
    ];
    this.values = new Float32Array(this.names.length);
  }

  /** Brings `values` up to date. */
  observe(game: Game): void {
    const { values } = this;
    const world = worldOf(game);
    const { player, velocity, body, tiles } = world;
    const inTile = (place: number) => place - Math.floor(place);
    let at = 0;
    // A game in which nothing has a velocity has no such arrays.
    values[at++] = (velocity.x[player] ?? 0) / tiles.cellSize;
    values[at++] = (velocity.y[player] ?? 0) / tiles.cellSize;
    values[at++] = inTile(playerColumn(game));
    values[at++] = inTile(playerRow(game));
    values[at++] = body.facing[player];
    values[at++] = game.lives / world.mostLives;
    for (const power of game.definition.powers) values[at++] = Number(world.read(power) !== 0);
    const status = this.gauges.length > 0 ? game.status : undefined;
    for (const { gauge } of this.gauges) values[at++] = (status && gauge?.(status)) || 0;
    for (at = 0; at < values.length; at++) values[at] = Math.max(-1, Math.min(values[at], 1));
  }
}
