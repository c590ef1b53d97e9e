import {
  Button,
  createRandom,
  describeValue,
  type Game,
  type GameDefinition,
  type Input,
  isFinal,
  type Replay,
} from "@tick-arcade/core";
import { expectKnownOptions } from "../known-options.ts";
import { Actions } from "./actions.ts";
import { EpisodeLog } from "./episode-log.ts";
import { Grid } from "./grid.ts";
import { type LevelSource, levelSource } from "./level-source.ts";
import { type EnvironmentOptions, type ResetOptions, resolveSettings, type Settings } from "./options.ts";
import { Progress } from "./progress.ts";
import type { EnvironmentSnapshot, StepResult } from "./results.ts";
import type { ActionSpace, ObservationSpace } from "./spaces.ts";
import { Teacher } from "./teacher.ts";
import { Vector } from "./vector.ts";
import { Viewport } from "./viewport.ts";

const SECONDS_AN_HOUR = 3600;
const CONFIRM = { buttons: Button.Confirm };
/** The states of the generator behind sticky actions: few enough to be stored without allocating. */
const CHANCES = 2 ** 30;
/** The seeds that a stream of episodes may begin at: all that a game's generator tells apart. */
const STREAM_STARTS = 2 ** 32;

/** A game as a learner sees it, shaped like a Gymnasium environment. It answers prompts itself. */
export class Environment {
  readonly actionSpace: ActionSpace;
  readonly observationSpace: ObservationSpace;
  /** What each number of a result's `vector` is. It is empty without that option. */
  readonly vectorNames: readonly string[];
  readonly #settings: Settings;
  readonly #actions: Actions;
  readonly #grid: Grid;
  readonly #vector: Vector | undefined;
  readonly #progress = new Progress();
  readonly #log: EpisodeLog | undefined;
  readonly #result: StepResult;
  readonly #levels: LevelSource;
  /** An hour, or a second for each cell of the largest level. */
  readonly #ticksALevel: number;
  #game: Game;
  /** The level that the game in hand begins at. */
  #level: number;
  #teacher: Teacher | undefined;
  #started = false;
  #lastAction = 0;
  #chance = 0;
  #nextSeed = 1;

  constructor(definition: GameDefinition, options: EnvironmentOptions) {
    this.#settings = resolveSettings(options);
    this.#levels = levelSource(definition, this.#settings);
    this.#level = this.#levels.levelFor(this.#nextSeed);
    this.#game = this.#levels.open(this.#level);
    const sizes = this.#levels.sizes(this.#game);
    const cells = sizes.reduce((most, { columns, rows }) => Math.max(most, columns * rows), 0);
    this.#ticksALevel = Math.max(SECONDS_AN_HOUR, cells) * definition.ticksPerSecond;
    const viewport = new Viewport(this.#game, sizes, this.#settings);
    this.#grid = new Grid(this.#game, viewport, this.#settings.packed);
    this.#actions = new Actions(this.#game, viewport, this.#settings.actions);
    this.#vector = this.#settings.vector ? new Vector(this.#game) : undefined;
    this.#log = this.#settings.record ? new EpisodeLog() : undefined;
    this.vectorNames = this.#vector?.names ?? [];
    this.observationSpace = this.#grid.space;
    this.actionSpace = this.#actions.space;
    const info = { seed: 0, phase: this.#game.phase, tick: 0, level: 0, lives: 0, score: 0, progress: 0 };
    this.#result = {
      observation: this.#grid.cells,
      reward: 0,
      terminated: false,
      truncated: false,
      info,
      ...(this.#vector && { vector: this.#vector.values }),
    };
  }

  /** The episode's game, to read or draw. Each `reset` restarts it, or for another level replaces it. */
  get game(): Game {
    return this.#game;
  }

  /**
   * Starts an episode. A seed also picks the stream of seeds that later resets without one go through, so
   * environments with neighbouring seeds never meet. Until one is given, the seeds are 1, 2, 3 and so on.
   */
  reset(given?: number, options: ResetOptions = {}): Readonly<StepResult> {
    expectKnownOptions(options, ["level"], "{ level: 3 }");
    const seed = given ?? this.#nextSeed;
    if (!Number.isSafeInteger(seed))
      throw new RangeError(`the seed must be a whole number, not ${JSON.stringify(seed)}`);
    const level = options.level ?? this.#levels.levelFor(seed);
    this.#adopt(this.#gameAt(level), level);
    this.#game.restart(seed);
    this.#nextSeed = given === undefined ? seed + 1 : createRandom(-seed)(STREAM_STARTS);
    this.#grid.clear();
    return this.#begin({
      seed,
      lastAction: 0,
      chance: createRandom(seed)(CHANCES),
      reward: 0,
      inputs: undefined,
    });
  }

  /** Plays an action for `frameSkip` ticks, or until the level is left or the episode ends. */
  step(action: number): Readonly<StepResult> {
    this.#expectPlayable(action);
    const game = this.#game;
    const { frameSkip, stickyActions } = this.#settings;
    const maxTicks = this.#maxTicks();
    const before = this.#result.info[this.#settings.reward];
    for (let ticks = 0; ticks < frameSkip && game.tick < maxTicks; ticks++) {
      if (stickyActions === 0 || this.#draw() >= stickyActions) this.#lastAction = action;
      this.#play(this.#actions.inputOf(this.#lastAction, game));
      if (game.phase === "playing") continue;
      if (!isFinal(game.phase)) this.#play(CONFIRM);
      break;
    }
    this.#observe();
    return this.#report(this.#result.info[this.#settings.reward] - before);
  }

  /**
   * The action that the `expert` would take now, if it had to hold each for `frameSkip` ticks.
   * Throws a `RangeError` for a game that has no expert.
   */
  expertAction(): number {
    this.#expectPlayable(0);
    this.#teacher ??= new Teacher(this.#game, this.#actions, this.#settings.frameSkip);
    return this.#teacher.action();
  }

  /** The episode so far. It needs the option `record`. */
  toReplay(): Replay {
    if (!this.#log) throw new RangeError("toReplay needs the option record");
    if (!this.#started) throw new Error("call reset before toReplay");
    return this.#log.toReplay(this.#game);
  }

  /** Saves the game and all that the next steps depend on. Pass an earlier snapshot to overwrite it. */
  snapshot(into?: EnvironmentSnapshot): EnvironmentSnapshot {
    if (!this.#started) throw new Error("call reset before snapshot");
    const game = this.#game.snapshot(into?.game);
    const saved = into ?? {
      game,
      seed: 0,
      nextSeed: 0,
      level: 0,
      reward: 0,
      lastAction: 0,
      chance: 0,
      inputs: undefined,
    };
    saved.seed = this.#result.info.seed;
    saved.nextSeed = this.#nextSeed;
    saved.level = this.#level;
    saved.reward = this.#result.reward;
    saved.lastAction = this.#lastAction;
    saved.chance = this.#chance;
    saved.inputs = this.#log?.save();
    return saved;
  }

  /** Goes back to a snapshot of an environment with the same options, and gives that step's result again. */
  restore(saved: EnvironmentSnapshot): Readonly<StepResult> {
    if (this.#log && !saved.inputs) throw new RangeError("restore needs a snapshot taken with record on");
    const game = this.#gameAt(saved.level);
    game.restore(saved.game);
    // A replay and the expert take the seed from the game's options, which only a restart sets.
    if (game.options.seed !== saved.seed) {
      game.restart(saved.seed);
      game.restore(saved.game);
    }
    this.#adopt(game, saved.level);
    this.#nextSeed = saved.nextSeed;
    return this.#begin(saved);
  }

  /** By default each level that is reached adds its time, so that a long campaign is not cut short. */
  #maxTicks(): number {
    const { definition, level, options } = this.#game;
    return (
      this.#settings.maxTicks ?? this.#ticksALevel * (definition.endless ? 1 : 1 + level - options.startLevel)
    );
  }

  #gameAt(level: number): Game {
    return level === this.#level ? this.#game : this.#levels.open(level);
  }

  #adopt(game: Game, level: number): void {
    this.#game = game;
    this.#level = level;
    if (this.#settings.levelSeeds) this.#result.info.levelSeed = level;
  }

  #begin({
    seed,
    lastAction,
    chance,
    reward,
    inputs,
  }: Omit<EnvironmentSnapshot, "game" | "nextSeed" | "level">): StepResult {
    this.#started = true;
    this.#teacher = undefined;
    this.#log?.restore(inputs);
    this.#result.info.seed = seed;
    this.#lastAction = lastAction;
    this.#chance = chance;
    this.#observe();
    return this.#report(reward);
  }

  #play(input: Input): void {
    this.#log?.add(input);
    this.#game.step(input);
  }

  #observe(): void {
    const game = this.#game;
    const { info } = this.#result;
    this.#grid.observe(game);
    this.#vector?.observe(game);
    info.phase = game.phase;
    info.tick = game.tick;
    info.level = game.level;
    info.lives = game.lives;
    info.score = game.score;
    info.progress = this.#progress.of(game);
  }

  #report(reward: number): StepResult {
    const result = this.#result;
    const { info } = result;
    result.reward = reward;
    result.terminated = isFinal(info.phase);
    result.truncated = !result.terminated && info.tick >= this.#maxTicks();
    if (this.#settings.reuseResult) return result;
    const copy = { ...result, observation: result.observation.slice(), info: { ...info } };
    if (result.vector) copy.vector = result.vector.slice();
    return copy;
  }

  #expectPlayable(action: number): void {
    const { n } = this.actionSpace;
    if (!this.#started) throw new Error("call reset before step");
    if (this.#result.terminated || this.#result.truncated) throw new Error("the episode is over: call reset");
    if (Number.isInteger(action) && action >= 0 && action < n) return;
    throw new RangeError(`an action must be a whole number from 0 to ${n - 1}, not ${describeValue(action)}`);
  }

  /** From 0 up to 1. A linear congruential generator, since a snapshot must be able to hold its state. */
  #draw(): number {
    this.#chance = (Math.imul(this.#chance, 1664525) + 1013904223) & (CHANCES - 1);
    return this.#chance / CHANCES;
  }
}

/** Makes a learning environment of any game. Throws a `RangeError` for an option that it cannot take. */
export function createEnvironment(definition: GameDefinition, options: EnvironmentOptions = {}): Environment {
  return new Environment(definition, options);
}
