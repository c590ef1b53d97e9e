import {
  createEnvironment,
  type Environment,
  type EnvironmentOptions,
  type StepResult,
} from "@tick-arcade/bots";
import { Button, type GameDefinition, type Phase } from "@tick-arcade/core";
import { loadArt, mediaOf, type Painter } from "../loading/art.ts";
import { loadGame } from "../loading/game.ts";
import { loadLevels } from "../loading/levels.ts";
import { readRuling } from "../loading/rules.ts";

/** The first message: what to play, and how many of it. */
interface Order extends Omit<EnvironmentOptions, "levels"> {
  /** A shipped game's name, or a module's path. */
  readonly game: string;
  readonly count: number;
  /** Each is a level file, a folder or a playlist. */
  readonly levels?: readonly string[];
  /** The width and height of the pictures that take the grid's place. */
  readonly pixels?: readonly [number, number];
}

/** These may stand in an action's place. */
const RESET = -1;
const STAY = -2;
/** Each result's numbers are its reward, terminated, truncated, phase and progress, and then these. */
const COUNTS = ["seed", "tick", "level", "lives", "score"];
const FIRST_COUNT = 5;
/** Those in which a step can end, since the environment answers every prompt. */
const PHASES: readonly Phase[] = ["playing", "won", "game-over"];
const RGB = 3;
/** The Python package unpacks the bits, and may ask for any episode's replay. */
const FIXED_OPTIONS = { packed: true, topRowFirst: true, record: true, reuseResult: true };

/** Environments of one game, with their latest results in one buffer: all numbers, all vectors, all observations. */
export class Batch {
  readonly environments: readonly Environment[];
  readonly results: Uint8Array;
  private readonly game: string;
  /** Draws the observations, if they are pictures. */
  private readonly smallPainter: Painter | undefined;
  private fullPainter: Painter | undefined;
  private readonly shape: readonly number[];
  private readonly counts: readonly string[];
  private readonly numbersEach: number;
  private readonly bytesEach: number;
  private readonly numbers: Float64Array;
  private readonly vectors: Float32Array;
  private readonly observations: Uint8Array;

  static async open(order: Order): Promise<Batch> {
    const { game, count, levels: paths, pixels, ...given } = order;
    const definition = await loadGame(game);
    const levels = paths?.flatMap((path) => loadLevels(definition, path));
    const rulesBeside = (paths ?? []).map((path) => readRuling({}, definition, path).rules);
    const rules = Object.assign({}, ...rulesBeside, given.rules);
    const options = { ...given, ...FIXED_OPTIONS, levels, rules };
    const environments = Array.from({ length: count }, () => createEnvironment(definition, options));
    return new Batch(
      order,
      environments,
      pixels === undefined ? undefined : await painterOf(definition, game, sizeOf(pixels)),
    );
  }

  private constructor({ game, count, levelSeeds }: Order, environments: Environment[], painter?: Painter) {
    const [{ observationSpace, vectorNames }] = environments;
    this.environments = environments;
    this.game = game;
    this.smallPainter = painter;
    this.shape = painter ? [painter.height, painter.width, RGB] : observationSpace.shape;
    this.counts = levelSeeds ? [...COUNTS, "level_seed"] : COUNTS;
    this.numbersEach = FIRST_COUNT + this.counts.length;
    this.bytesEach = Math.ceil(this.shape.reduce((size, side) => size * side) / (painter ? 1 : 8));
    const vectorsAt = count * this.numbersEach * Float64Array.BYTES_PER_ELEMENT;
    const observationsAt = vectorsAt + count * vectorNames.length * Float32Array.BYTES_PER_ELEMENT;
    this.results = new Uint8Array(observationsAt + count * this.bytesEach);
    this.numbers = new Float64Array(this.results.buffer, 0, count * this.numbersEach);
    this.vectors = new Float32Array(this.results.buffer, vectorsAt, count * vectorNames.length);
    this.observations = this.results.subarray(observationsAt);
  }

  /** What the other end needs to read `results` and to make its spaces. */
  describe() {
    const [{ actionSpace, observationSpace, vectorNames, game }] = this.environments;
    return {
      counts: this.counts,
      phases: PHASES,
      actions: actionSpace.n,
      buttons: actionSpace.buttons.map(namesOf),
      shape: this.shape,
      channels: this.smallPainter ? ["red", "green", "blue"] : observationSpace.channels,
      vector: vectorNames,
      bytes: this.results.length,
      ticks_per_second: game.definition.ticksPerSecond,
    };
  }

  /** Takes a 32-bit action for each environment. */
  step(actions: Buffer): Uint8Array {
    const { environments } = this;
    for (let index = 0; index < environments.length; index++) {
      const action = actions.readInt32LE(4 * index);
      if (action === STAY) continue;
      this.show(index, action === RESET ? environments[index].reset() : environments[index].step(action));
    }
    return this.results;
  }

  /** Writes one environment's result into `results`. */
  show(index: number, { observation, vector, reward, terminated, truncated, info }: StepResult): void {
    const { numbers, observations, smallPainter } = this;
    let at = index * this.numbersEach;
    numbers[at++] = reward;
    numbers[at++] = Number(terminated);
    numbers[at++] = Number(truncated);
    numbers[at++] = PHASES.indexOf(info.phase);
    numbers[at++] = info.progress;
    numbers[at++] = info.seed;
    numbers[at++] = info.tick;
    numbers[at++] = info.level;
    numbers[at++] = info.lives;
    numbers[at++] = info.score;
    if (info.levelSeed !== undefined) numbers[at] = info.levelSeed;
    if (vector) this.vectors.set(vector, index * vector.length);
    if (smallPainter) smallPainter.draw(this.environments[index].game, observations, index * this.bytesEach);
    else observations.set(observation, index * this.bytesEach);
  }

  isOver(index: number): boolean {
    const [, terminated, truncated] = this.numbers.subarray(index * this.numbersEach);
    return terminated + truncated > 0;
  }

  /** A picture at full size: its width and height as 32-bit words, and then its pixels. */
  async render(index: number): Promise<Uint8Array> {
    const { game } = this.environments[index];
    this.fullPainter ??= await painterOf(game.definition, this.game);
    const { width, height } = this.fullPainter;
    const picture = Buffer.alloc(8 + width * height * RGB);
    picture.writeUInt32LE(width, 0);
    picture.writeUInt32LE(height, 4);
    this.fullPainter.draw(game, picture, 8);
    return picture;
  }
}

async function painterOf(definition: GameDefinition, game: string, size?: { width: number; height: number }) {
  return (await loadArt()).painterOf(definition, await mediaOf(game, "the picture"), size);
}

function sizeOf(pixels: readonly number[]) {
  if (Array.isArray(pixels) && pixels.length === 2) return { width: pixels[0], height: pixels[1] };
  throw new RangeError(`pictureSize must be a width and a height, not ${JSON.stringify(pixels)}`);
}

function namesOf(buttons: number): string[] {
  return Object.entries(Button).flatMap(([name, bit]) => (buttons & bit ? [name.toLowerCase()] : []));
}
