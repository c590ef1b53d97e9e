import {
  createEnvironment,
  type Environment,
  type EnvironmentOptions,
  type StepResult,
} from "@tick-arcade/bots";
import { Button, type Phase } from "@tick-arcade/core";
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

/** In an action's place. */
const RESET = -1;
const STAY = -2;
/** Each result's numbers are its reward, terminated, truncated, phase and progress, and then these. */
const COUNTS = ["seed", "tick", "level", "lives", "score"];
const FIRST_COUNT = 5;
/** Those in which a step can end, since the environment answers every prompt. */
const PHASES: readonly Phase[] = ["playing", "won", "game-over"];

/** Environments of one game, with their latest results in one buffer: all numbers, all vectors, all observations. */
export class Batch {
  readonly environments: readonly Environment[];
  readonly results: Uint8Array;
  private readonly counts: readonly string[];
  private readonly width: number;
  private readonly numbers: Float64Array;
  private readonly vectors: Float32Array;
  private readonly observations: Uint8Array;
  private readonly observationBytes: number;

  static async open({ game, count, levels: paths, pixels, ...given }: Order): Promise<Batch> {
    const definition = await loadGame(game);
    const levels = paths?.flatMap((path) => loadLevels(definition, path));
    const rules = Object.assign(
      {},
      ...(paths ?? []).map((path) => readRuling({}, definition, path).rules),
      given.rules,
    );
    const options = {
      ...given,
      levels,
      rules,
      packed: true,
      topRowFirst: true,
      record: true,
      reuseResult: true,
    };
    return new Batch(
      Array.from({ length: count }, () => createEnvironment(definition, options)),
      given.levelSeeds !== undefined,
    );
  }

  private constructor(environments: readonly Environment[], isGenerated: boolean) {
    const count = environments.length;
    const [{ observationSpace, vectorNames }] = environments;
    const [channels, rows, columns] = observationSpace.shape;
    this.environments = environments;
    this.counts = isGenerated ? [...COUNTS, "level_seed"] : COUNTS;
    this.width = FIRST_COUNT + this.counts.length;
    this.observationBytes = Math.ceil((channels * rows * columns) / 8);
    const vectorsAt = count * this.width * Float64Array.BYTES_PER_ELEMENT;
    const observationsAt = vectorsAt + count * vectorNames.length * Float32Array.BYTES_PER_ELEMENT;
    this.results = new Uint8Array(observationsAt + count * this.observationBytes);
    this.numbers = new Float64Array(this.results.buffer, 0, count * this.width);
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
      shape: observationSpace.shape,
      channels: observationSpace.channels,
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
    const { numbers } = this;
    let at = index * this.width;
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
    this.observations.set(observation, index * this.observationBytes);
  }

  isOver(index: number): boolean {
    const [, terminated, truncated] = this.numbers.subarray(index * this.width);
    return terminated + truncated > 0;
  }

  render(_index: number): Uint8Array {
    throw new RangeError("no pictures");
  }
}

function namesOf(buttons: number): string[] {
  return Object.entries(Button).flatMap(([name, bit]) => (buttons & bit ? [name.toLowerCase()] : []));
}
