import { Button, type Game } from "@tick-arcade/core";
import {
  despawn,
  type Entity,
  Gravity,
  type Prefab,
  spawn,
  TileFlag,
  worldOf,
} from "@tick-arcade/core/engine";
import { type Counter, everything } from "../games.ts";

/** How a player who falls gets off the ground. Lengths are cells, and times are ticks. */
export interface Leaps {
  /** Her height after each tick of her highest jump, until she is down again. */
  readonly arc: readonly number[];
  readonly fallSpeed: number;
  /** How high each kind of spring throws her, and each enemy that serves as one. */
  readonly springs: ReadonlyMap<string, number>;
}

/** How she leaps with the power that a kind of pickup gives. */
export interface Boost {
  readonly kind: string;
  readonly power: Counter;
  readonly leaps: Leaps;
}

/** How the player of a game gets about. */
export interface Mobility {
  /** Her top speed, in cells a tick. */
  readonly speed: number;
  /** Left out if she can go any way that she likes, as in a maze or on wings. */
  readonly leaps?: Leaps;
  /** The pickups that take her higher or farther. */
  readonly boosts?: readonly Boost[];
}

/** What is assumed of a player who cannot be tried out. */
const UNTRIED: Mobility = { speed: 0.1 };
const LONGEST_FLIGHT_SECONDS = 5;
const TICKS_A_WINGBEAT = 6;
/** A power matters if it makes a jump this many times as high, or as long. */
const NOTABLE = 1.2;

/**
 * Finds out how the player moves, by trying the buttons on bare ground, and with each of some `kinds`. It spoils the
 * game, which must be fresh.
 */
export function tryOut(game: Game, kinds: ReadonlySet<string>): Mobility {
  const ground = game.definition.tiles.flags.indexOf(TileFlag.Solid);
  if (ground < 0 || game.tiles.rows < 3 || game.tiles.columns < 3) return UNTRIED;
  try {
    return measure(game, ground, kinds);
  } catch {
    // No play leads to an emptied level, so a game that throws in one is not at fault.
    return UNTRIED;
  }
}

function measure(game: Game, ground: number, kinds: ReadonlySet<string>): Mobility {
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
  const bare = game.snapshot();
  let standing = bare;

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

  /** How high she is thrown by landing on a thing, if both of them last. It would throw her again as she came down. */
  function throwOf(thing: Prefab): number {
    game.restore(standing);
    const { lives } = world;
    const kept = spawn(world, thing, middle, cellSize);
    position.y[player] += world.body.spec[kept].height;
    const start = height();
    let top = start;
    for (let tick = 0; tick < ticksPerSecond && height() <= start; tick++) press(0, kept);
    if (world.lives < lives || !world.isAlive(kept) || height() <= start) return 0;
    for (let tick = 0; tick < LONGEST_FLIGHT_SECONDS * ticksPerSecond && height() > top; tick++) {
      top = height();
      press(Button.Jump, kept);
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

  /** Her best jump, held or pressed again at its top; none if she need never come down. */
  function bestArc(): number[] | undefined {
    const flapping = flight((tick) => (tick % TICKS_A_WINGBEAT < TICKS_A_WINGBEAT / 2 ? lift : 0));
    const held = flight(() => lift);
    if ([flapping, held].some((arc) => (arc.at(-1) ?? 0) > 0)) return undefined;
    const top = held.indexOf(Math.max(...held));
    const twice = flight((tick) => (tick === top ? 0 : lift));
    return Math.max(...twice) > held[top] + 1 ? twice : held;
  }

  function boostOf(pickup: Prefab, usual: Leaps): Boost[] {
    game.restore(bare);
    press(0, spawn(world, pickup, middle, cellSize));
    const power = game.definition.powers.find(({ name, hidden }) => !hidden && game.hasPower(name));
    if (!power) return [];
    standing = game.snapshot();
    const arc = bestArc() ?? [];
    const isBetter =
      arc.length > NOTABLE * usual.arc.length || Math.max(...arc) > NOTABLE * Math.max(...usual.arc);
    return isBetter
      ? [{ kind: pickup.kind, power, leaps: { ...usual, arc, fallSpeed: fastestFall(arc) } }]
      : [];
  }

  const arc = bestArc();
  const drop = flight(() => 0, (rows - 1) * cellSize - world.body.spec[player].height);
  const fallSpeed = Math.max(fastestFall(drop), fastestFall(arc ?? []));
  if (!arc || fallSpeed === 0) return { speed };
  const present = prefabs.filter(({ kind }) => kinds.has(kind));
  const throws = present.filter(mayThrow).map((row) => [row.kind, throwOf(row)] as const);
  const leaps = { arc, fallSpeed, springs: new Map(throws.filter(([, top]) => top > 0)) };
  const pickups = present.filter(({ tags }) => tags.includes("pickup"));
  return { speed, leaps, boosts: pickups.flatMap((pickup) => boostOf(pickup, leaps)) };
}

/** An enemy that stays in the air can be a stepping stone. */
function mayThrow({ tags, parts }: Prefab): boolean {
  const hovers = !tags.includes("goal") && !parts.some(({ component }) => component === Gravity);
  return tags.includes("spring") || (tags.includes("enemy") && hovers);
}

function fastestFall(heights: readonly number[]): number {
  return Math.max(0, ...heights.slice(1).map((height, tick) => heights[tick] - height));
}
