import { basics } from "../components/basics.ts";
import type { Level, Measure } from "../engine/blueprint.ts";
import type { GameEvent } from "../engine/events.ts";
import { hashText, hashWorld } from "../engine/hash.ts";
import { buttonsKey, type Input, inputList, NO_KEY } from "../engine/input.ts";
import { type Inspection, inspectWorld } from "../engine/inspect.ts";
import type { Phase } from "../engine/phase.ts";
import type { EntityView } from "../engine/prefab.ts";
import { describeValue } from "../engine/quote.ts";
import { type RuleTable, ruleReader } from "../engine/rule.ts";
import {
  emptySnapshot,
  matchesSnapshot,
  restoreSnapshot,
  type Snapshot,
  takeSnapshot,
} from "../engine/snapshot.ts";
import { World } from "../engine/world.ts";
import { enterLevel } from "../systems/level-flow.ts";
import { holds } from "../systems/powers.ts";
import type { GameDefinition, GameOptions } from "./definition.ts";
import { blankView, visitEntities } from "./entity-view.ts";
import { type ResolvedOptions, resolveOptions } from "./options.ts";
import { livesRuleOf, withLives } from "./rules.ts";
import { type Run, runOf } from "./run.ts";
import { type Status, statusOf } from "./status.ts";
import { tick, tickTogether } from "./tick.ts";
import { TileView } from "./tile-view.ts";

const NO_INPUT: Input = { buttons: 0 };

/** Levels are hashed one by one, so that one more costs no more in a long run. */
const fitWith = (fits: string, { text }: Level) => hashText(fits + text);

/** A game being played. Make it with `createGame` or `startRun`. Plain `Game` stands for any game. */
export class Game<L extends Level = Level, Own extends object = object, Event extends string = string> {
  readonly definition: GameDefinition<L, RuleTable, Own, Event>;
  readonly tiles: TileView;
  /** Counts steps and restores, so that a recorder or a bot sees those that it did not expect. Only read it. */
  changes = 0;
  #options: ResolvedOptions<L>;
  #world: World<L>;
  readonly #buttons: number;
  /** What its snapshots fit. It is worked out when first needed. */
  #fits: string | undefined;
  readonly #view = blankView();
  /** The `buttonsKey` of the last step's input, if nothing has changed since. */
  #lastStep = NO_KEY;

  /** @internal */
  constructor(definition: GameDefinition<L, RuleTable, Own, Event>, options?: GameOptions<L>) {
    this.definition = definition;
    this.#options = resolveOptions(definition, options);
    this.#world = this.#makeWorld();
    this.#buttons = definition.buttons;
    this.tiles = new TileView(this.#world);
    this.#begin();
  }

  /** With `definition`, these make the same run again. */
  get options(): ResolvedOptions<L> {
    return this.#options;
  }

  /** The run that it plays, as plain data. */
  get run(): Run {
    return runOf(this.definition, this.#options);
  }

  /**
   * Starts a new run with the same levels and rules: what `createGame` gives, at far less cost.
   * The new run needs a recorder and a bot of its own.
   */
  restart(seed = this.#options.seed): void {
    this.#options = resolveOptions(this.definition, { ...this.#options, seed });
    this.#begin();
  }

  /**
   * Starts the run again with one more level at its end. The buffer is sized for the largest level, so this
   * takes a new world. A snapshot holds nothing of the buffer's size, so those that are given fit it too.
   * @internal
   */
  restartWith(level: L, snapshots: readonly Snapshot[]): void {
    const levels = [...this.#options.levels, level];
    const fitsWithout = this.#fit();
    this.#options = resolveOptions(this.definition, { ...this.#options, levels });
    this.#world = this.#makeWorld(this.#world.measures);
    this.#fits = fitWith(fitsWithout, level);
    for (const snapshot of snapshots) snapshot.fits = this.#fits;
    this.tiles.follow(this.#world);
    this.changes++;
    this.#begin();
  }

  #makeWorld(measured: readonly Measure[] = []): World<L> {
    const { definition } = this;
    const { levels, rules, players } = this.#options;
    const lives = livesRuleOf(withLives(definition.rules, definition.lives)) ? rules.lives : definition.lives;
    const rule = ruleReader(definition.rules, rules, definition.ruleNames);
    return new World(definition, basics, { levels, players, lives: Number(lives), rule, measured });
  }

  #begin(): void {
    const world = this.#world;
    this.#lastStep = NO_KEY;
    world.reset(this.#options.seed);
    enterLevel(world, this.#options.startLevel);
    world.events.clear();
  }

  /**
   * Plays one tick, or answers the prompt if `Confirm` is held. After the end it does nothing. Give a list
   * for several players: one who has no input in it presses nothing.
   */
  step(input: Input | readonly Input[] = NO_INPUT): void {
    const world = this.#world;
    this.changes++;
    this.#lastStep = buttonsKey(input);
    if (world.playerCount === 1 && !Array.isArray(input)) tick(world, input as Input, this.#buttons);
    else tickTogether(world, inputList(input, world.playerCount), this.#buttons);
  }

  /** Whether its last change was a step with just these buttons. A step with a click is like no other. */
  lastStepWas(input: Input | readonly Input[]): boolean {
    return this.#lastStep !== NO_KEY && this.#lastStep === buttonsKey(input);
  }

  /** Plain data that later steps never change. */
  get status(): Status & Own {
    return this.statusOf(0);
  }

  /** `status` with the powers and gauges of one player, counted from 0. */
  statusOf(player: number): Status & Own {
    const world = this.#sit(player);
    const status = Object.assign(statusOf(world), this.definition.status(world));
    world.sit(0);
    return status;
  }

  #sit(player: number): World<L> {
    const world = this.#world;
    if (world.players[player] === undefined && player !== 0) {
      throw new RangeError(
        `the players are numbered from 0 to ${world.playerCount - 1}, not ${describeValue(player)}`,
      );
    }
    world.sit(player);
    return world;
  }

  /** `status.phase`, without allocating. So are `tick`, `level`, `lives` and `score`. */
  get phase(): Phase {
    return this.#world.phase;
  }
  get tick(): number {
    return this.#world.tick;
  }
  get level(): number {
    return this.#world.level;
  }
  get lives(): number {
    return this.#world.lives;
  }
  get score(): number {
    return this.#world.score;
  }

  /** Whether a player, by default the first, holds the named power; without allocating. */
  hasPower(name: string, player = 0): boolean {
    const world = this.#sit(player);
    let held = false;
    for (const power of world.blueprint.powers) if (power.name === name) held = holds(world, power);
    world.sit(0);
    return held;
  }

  /** The size of the level in play, in pixels. */
  get view(): { width: number; height: number } {
    const { columns, rows, size } = this.tiles;
    return { width: columns * size, height: rows * size };
  }

  /** The last step's events. The list and its records are valid until the next step or restore. */
  get events(): readonly Readonly<GameEvent<Event>>[] {
    return this.#world.events.list() as readonly GameEvent<Event>[];
  }

  /** The live entities in spawn order, the players first, as plain data that later steps never change. */
  entities(): EntityView[] {
    const list: EntityView[] = [];
    visitEntities(this.#world, blankView(), (view) => list.push({ ...view }));
    return list;
  }

  /** `entities()` without allocating: the one view is refilled for each call of `visit`. */
  forEachEntity(visit: (entity: Readonly<EntityView>) => void): void {
    visitEntities(this.#world, this.#view, visit);
  }

  /** Saves the whole state. Pass an earlier snapshot to overwrite it, and allocate only for changed tiles. */
  snapshot(into: Snapshot = emptySnapshot()): Snapshot {
    takeSnapshot(this.#world, into);
    into.fits = this.#fit();
    return into;
  }

  /** Goes back to a snapshot of this game, or of another with the same levels, rules and players. */
  restore(snapshot: Snapshot): void {
    if (snapshot?.fits !== this.#fit()) {
      throw new RangeError("restore needs a snapshot of the same game, with the same levels and rules");
    }
    this.changes++;
    this.#lastStep = NO_KEY;
    restoreSnapshot(this.#world, snapshot);
    this.#world.events.clear();
  }

  /** Whether the state is that of a snapshot: the test of equal hashes, at a small part of its cost. */
  isAt(snapshot: Snapshot): boolean {
    return snapshot.fits === this.#fit() && matchesSnapshot(this.#world, snapshot);
  }

  /** @internal */
  get world(): World<L> {
    return this.#world;
  }

  /** Sixteen hex digits, equal for equal states on every JavaScript engine. */
  hash(): string {
    return hashWorld(this.#world);
  }

  /** All that `hash` covers, by name: to find where two states differ. */
  inspect(): Inspection {
    return inspectWorld(this.#world);
  }

  #fit(): string {
    if (this.#fits !== undefined) return this.#fits;
    const { name, mods, prefabs } = this.definition;
    const { wordNames, components } = this.#world.state.layout;
    const { rules, levels } = this.#options;
    const shape = [wordNames, prefabs.map(({ name }) => name), components.map((c) => [c.name, c.fields])];
    this.#fits = levels.reduce(fitWith, hashText(JSON.stringify([name, mods, rules, shape])));
    return this.#fits;
  }
}

/** A run's state as its systems see it, for a search that reads too many states to go by views. Only read it. */
export function worldOf(game: Game): World {
  return game.world;
}
