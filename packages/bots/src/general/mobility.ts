import { Button, type Game } from "@tick-arcade/core";
import { despawn, type Entity, type Prefab, spawn, TileFlag, worldOf } from "@tick-arcade/core/engine";
import { everything } from "../games.ts";

/** How a player who falls gets off the ground. Lengths are cells, and times are ticks. */
export interface Leaps {
  /** Her height after each tick of her highest jump, until she is down again. */
  readonly arc: readonly number[];
  readonly fallSpeed: number;
  /** How high each kind that is tagged "spring" throws her. */
  readonly springs: ReadonlyMap<string, number>;
}

/** How the player of a game gets about. */
export interface Mobility {
  /** Her top speed, in cells a tick. */
  readonly speed: number;
  /** Left out if she can go any way that she likes, as in a maze or on wings. */
  readonly leaps?: Leaps;
}

/** What is assumed of a player who cannot be tried out. */
const UNTRIED: Mobility = { speed: 0.1 };
const LONGEST_FLIGHT_SECONDS = 5;
const TICKS_A_WINGBEAT = 6;

/** Finds out how the player moves, by trying the buttons on bare ground. It spoils the game, which must be fresh. */
export function tryOut(game: Game): Mobility {
  const ground = game.definition.tiles.flags.indexOf(TileFlag.Solid);
  if (ground < 0 || game.tiles.rows < 3 || game.tiles.columns < 3) return UNTRIED;
  try {
    return measure(game, ground);
  } catch {
    // No play leads to an emptied level, so a game that throws in one is not at fault.
    return UNTRIED;
  }
}

function measure(game: Game, ground: number): Mobility {
  const world = worldOf(game);
  const { player, position, tiles } = world;
  const { cellSize, columns, rows } = tiles;
  const { ticksPerSecond, prefabs } = game.definition;
  const middle = (columns >> 1) * cellSize;
  tiles.load(columns, rows, new Uint8Array(columns * rows).fill(ground, 0, columns));
  position.y[player] = cellSize;
  const height = () => position.y[player] / cellSize - 1;

  /** Plays a tick from the middle of the field, with nothing else there but `kept`. */
  function press(buttons: number, kept?: Entity): void {
    for (const entity of world.query(everything))
      if (entity !== player && entity !== kept && world.isAlive(entity)) despawn(world, entity);
    position.x[player] = middle;
    game.step({ buttons });
    world.phase = "playing";
  }

  press(0);
  press(0);
  const standing = game.snapshot();

  /** Her heights until she lands. */
  function flight(buttonsAt: (tick: number) => number, from = cellSize): number[] {
    game.restore(standing);
    position.y[player] = from;
    const arc: number[] = [];
    while (arc.length < LONGEST_FLIGHT_SECONDS * ticksPerSecond) {
      press(buttonsAt(arc.length));
      const hasLanded = height() <= (arc.at(-1) ?? 0) && height() <= 0;
      arc.push(height());
      if (hasLanded && (arc.length > TICKS_A_WINGBEAT || arc.some((above) => above > 0))) break;
    }
    return arc;
  }

  /** A spring throws her again as she comes down, so the first throw is all that is played. */
  function throwOf(spring: Prefab): number {
    game.restore(standing);
    const kept = spawn(world, spring, middle, cellSize);
    position.y[player] += world.body.spec[kept].height;
    let top = 0;
    for (let tick = 0; tick < LONGEST_FLIGHT_SECONDS * ticksPerSecond && height() > top - 1; tick++) {
      press(Button.Jump * Number(tick > 0), kept);
      top = Math.max(top, height());
    }
    return top;
  }

  let speed = 0;
  for (let tick = 0; tick < ticksPerSecond; tick++) {
    press(Button.Right);
    speed = Math.max(speed, (position.x[player] - middle) / cellSize);
  }
  speed ||= UNTRIED.speed;

  const lift = game.definition.buttons & Button.Jump ? Button.Jump : Button.Up;
  const flapping = flight((tick) => (tick % TICKS_A_WINGBEAT < TICKS_A_WINGBEAT / 2 ? lift : 0));
  const held = flight(() => lift);
  if ([flapping, held].some((arc) => (arc.at(-1) ?? 0) > 0)) return { speed };

  const top = held.indexOf(Math.max(...held));
  const twice = flight((tick) => (tick === top ? 0 : lift));
  const arc = Math.max(...twice) > held[top] + 1 ? twice : held;
  const drop = flight(() => 0, (rows - 1) * cellSize - world.body.spec[player].height);
  const fallSpeed = Math.max(fastestFall(drop), fastestFall(arc));
  if (fallSpeed === 0) return { speed };
  const springs = prefabs.filter(({ tags }) => tags.includes("spring"));
  return {
    speed,
    leaps: { arc, fallSpeed, springs: new Map(springs.map((row) => [row.kind, throwOf(row)])) },
  };
}

function fastestFall(heights: readonly number[]): number {
  return Math.max(0, ...heights.slice(1).map((height, tick) => heights[tick] - height));
}
