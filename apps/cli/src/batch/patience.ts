import { type Game, MAX_REPLAY_HOURS } from "@tick-arcade/core";
import { worldOf } from "@tick-arcade/core/engine";

/** The most that the way back through one cell is taken to need. */
const SECONDS_A_CELL = 2;

/**
 * A limit of ticks that follows the level. Each cell that a player reaches for the first time earns the least time
 * again, and the time to walk all the way back. So a long level gets the time that it needs, and a player who is
 * stuck does not.
 */
export class Patience {
  /** The tick at which the game is stopped, as things stand. */
  limit: number;
  readonly #game: Game;
  readonly #leastTicks: number;
  readonly #reached = new Set<number>();
  #level = 0;
  #levelBegan = 0;

  /** `game` is at its start. */
  constructor(game: Game, leastSeconds: number) {
    this.#game = game;
    this.limit = this.#leastTicks = leastSeconds * game.definition.ticksPerSecond;
    this.follow();
  }

  /** Call it after each of the game's steps. */
  follow(): void {
    const { definition, level, tick } = this.#game;
    // There is nowhere to get to, so lasting for the least time is all that can be asked.
    if (definition.endless) return;
    if (level !== this.#level) {
      this.#level = level;
      this.#levelBegan = tick;
      this.#reached.clear();
    }
    const { players, position, tiles } = worldOf(this.#game);
    const known = this.#reached.size;
    for (const player of players) {
      const cell = tiles.cellAt(position.x[player], position.y[player]);
      // One who has fallen off the map meets new places for ever.
      if (cell >= 0 && cell < tiles.cells.length) this.#reached.add(cell);
    }
    if (this.#reached.size === known) return;
    const { ticksPerSecond } = definition;
    const wayBack = Math.min(tick - this.#levelBegan, this.#reached.size * SECONDS_A_CELL * ticksPerSecond);
    // Even the longest game must fit in a replay, with its prompts.
    const most = (MAX_REPLAY_HOURS - 1) * 3600 * ticksPerSecond;
    this.limit = Math.min(tick + wayBack + this.#leastTicks, most);
  }
}
