import type { Counter } from "../games.ts";
import type { Flight } from "./flight.ts";
import type { LevelMap } from "./level-map.ts";
import { type Costs, spreadByLeaps, spreadFreely, type Target } from "./spread.ts";
import type { StateReader } from "./state-reader.ts";
import { type Box, cellsUnder, crop, type Terrain } from "./terrain.ts";

/** What is added, in cells, where the map shows no way by leaps, and where it shows none at all. */
const DOUBT = { noLeaps: 60, noWay: 120, noPlatform: 12 };

/** How far some targets are from anywhere, by the tiles alone. It guides a search, and proves nothing. */
export class Distances {
  /** The states that it took to work out. */
  readonly size: number;
  readonly #map: LevelMap;
  readonly #targets: readonly Box[];
  readonly #terrain: Terrain;
  readonly #left: number;
  readonly #free: Costs;
  /** With each power that changes her flight, and last with none. */
  readonly #leaping: { power?: Counter; flight: Flight; costs: Costs }[] = [];
  /** How much longer, at most, a way by leaps is than the free one. Having no way must never look better. */
  #detour = 0;

  /** It covers the columns from `from` to `to`, which are by default all. */
  constructor(map: LevelMap, targets: readonly Box[], from = 0, to = map.terrain.columns) {
    const left = Math.min(Math.max(Math.floor(from), 0), map.terrain.columns - 1);
    const terrain = crop(map.terrain, left, Math.max(Math.min(Math.ceil(to), map.terrain.columns) - left, 1));
    const cellsOf = (boxes: readonly Box[]) =>
      boxes.flatMap((box) => cellsUnder(terrain, { ...box, x: box.x - left }));
    const ends = cellsOf(targets).map((cell): Target => [cell, 1]);
    this.#map = map;
    this.#targets = targets;
    this.#terrain = terrain;
    this.#left = left;
    this.#free = spreadFreely(terrain, ends);

    // Without a power, its pickup is as good as a target, at the cost of the way on from there.
    const pickups: Target[] = [];
    for (const { power, flight, pickups: boxes } of map.boosts) {
      const costs = spreadByLeaps(terrain, flight, ends);
      this.#leaping.push({ power, flight, costs });
      for (const cell of cellsOf(boxes)) {
        const cost = costs[cell * (flight.steps.length + 1) + flight.fall] >> 1;
        if (cost > 0) pickups.push([cell, cost]);
      }
    }
    const { flight } = map;
    if (flight) this.#leaping.push({ flight, costs: spreadByLeaps(terrain, flight, [...ends, ...pickups]) });
    this.size = this.#leaping.reduce((sum, { costs }) => sum + costs.length, this.#free.length);
    for (const { flight, costs } of this.#leaping) {
      const phases = flight.steps.length + 1;
      for (let cell = 0; cell < this.#free.length; cell++)
        this.#detour = Math.max(this.#detour, (costs[(cell + 1) * phases - 1] - this.#free[cell]) >> 1);
    }
  }

  /** About how many ticks the player needs. */
  ticksFor(player: StateReader): number {
    return this.#cellsFor(player) / this.#map.speed;
  }

  #cellsFor(player: StateReader): number {
    const leaping = this.#leaping.find(({ power }) => !power || player.seat.read(power) !== 0);
    if (leaping) {
      const { flight, costs } = leaping;
      const standing = flight.steps.length;
      const phase = player.isStanding ? standing : flight.phaseOf(player.y, player.vy);
      const cells = this.#read(costs, standing + 1, phase, player, player.y);
      if (cells !== undefined) return cells;
    }
    const doubt = leaping ? this.#detour + DOUBT.noLeaps : 0;
    // Between two rows, as between two columns, the nearer to the target counts.
    const y = player.y + player.height / 2 - 0.5;
    const low = (this.#read(this.#free, 1, 0, player, y) ?? Number.POSITIVE_INFINITY) + y - Math.floor(y);
    const high =
      (this.#read(this.#free, 1, 0, player, y + 1) ?? Number.POSITIVE_INFINITY) + Math.floor(y) + 1 - y;
    if (Number.isFinite(Math.min(low, high))) return doubt + Math.min(low, high);
    const [{ x, y: bottom }] = this.#targets;
    return doubt + DOUBT.noWay + Math.abs(x - player.x) + Math.abs(bottom - player.y);
  }

  /** The less of the costs of the two columns that she is between, each with the way to its middle. */
  #read(costs: Costs, phases: number, phase: number, player: StateReader, y: number): number | undefined {
    const { columns, rows } = this.#terrain;
    if (y < 0) return undefined;
    const row = Math.min(Math.floor(y), rows - 1);
    const x = player.x + player.width / 2 - 0.5 - this.#left;
    let least: number | undefined;
    for (let column = Math.max(Math.floor(x), 0); column <= x + 1 && column < columns; column++) {
      const cost = costs[(row * columns + column) * phases + phase];
      if (cost === 0) continue;
      const doubt = cost & 1 && !player.canLandOnPlatform() ? DOUBT.noPlatform : 0;
      const cells = (cost >> 1) - 1 + Math.abs(x - column) + doubt;
      if (least === undefined || cells < least) least = cells;
    }
    return least;
  }
}
