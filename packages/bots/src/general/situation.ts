import type { EntityView, Game } from "@tick-arcade/core";
import { mix } from "./mix.ts";

/** Sums up a state of any game, so that states which differ only in detail count as one. */
export class Situation {
  /** Stands for the tiles, and for which of the first entities are left. */
  layout = 0;
  /** Stands for the layout, the player's cell and the powers held. */
  key = 0;
  entities = 0;
  readonly #game: Game;
  readonly #player: number;
  readonly #powers: readonly string[];
  readonly #lastFirstId: number;
  readonly #codes: Uint8Array;
  #revision = -1;
  #tiles = 0;
  #cell = 0;

  constructor(game: Game, player: number) {
    this.#player = player;
    this.#game = game;
    this.#powers = game.definition.powers.flatMap(({ name, hidden }) => (hidden ? [] : name));
    this.#lastFirstId = game.entities().reduce((last, { id }) => Math.max(last, id), 0);
    this.#codes = new Uint8Array(game.tiles.columns * game.tiles.rows);
    this.look();
  }

  look(): void {
    const game = this.#game;
    if (game.tiles.revision !== this.#revision) {
      this.#revision = game.tiles.revision;
      game.tiles.copyTo(this.#codes);
      this.#tiles = this.#codes.reduce(mix, 0);
    }
    this.layout = this.#tiles;
    this.entities = 0;
    game.forEachEntity(this.#see);
    let key = mix(this.layout, this.#cell);
    for (const power of this.#powers) key = mix(key, Number(game.hasPower(power, this.#player)));
    this.key = key;
  }

  readonly #see = ({ id, x, y, width, height }: Readonly<EntityView>): void => {
    if (id <= this.#lastFirstId) this.layout = mix(this.layout, id);
    if (this.entities++ !== this.#player) return;
    const { size } = this.#game.tiles;
    this.#cell = (Math.floor((y + height / 2) / size) << 16) + Math.floor((x + width / 2) / size);
  };
}
