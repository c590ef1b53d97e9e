import { type Basics, type BodySpec, longestSide } from "./basics.ts";
import type { Blueprint, Level, Measure, System } from "./blueprint.ts";
import type { Component, Entity, Store } from "./component.ts";
import type { Counter } from "./counter.ts";
import { EntityPool } from "./entity-pool.ts";
import { EventLog } from "./events.ts";
import type { Point } from "./input.ts";
import { planLayout, Word } from "./layout.ts";
import { Membership } from "./membership.ts";
import { PagedBytes } from "./paged-bytes.ts";
import { type Outcome, PHASES, type Phase } from "./phase.ts";
import type { Query } from "./query.ts";
import { drawBelow, RANDOM_STRIDE, seedState } from "./random.ts";
import type { Amount, ReadRule } from "./rule.ts";
import { StateBuffer } from "./state-buffer.ts";
import { TileMap } from "./tile-map.ts";

// Local constants, unlike imports, are compiled into the accessors that every system calls.
const { tick: TICK, phase: PHASE } = Word;
const PLAYING = PHASES.indexOf("playing");

/** What a world is built for. */
interface Setting<L extends Level> {
  readonly levels: readonly L[];
  readonly players: number;
  readonly lives: number;
  readonly rule: ReadRule;
  /** The measures of the first levels, if they have been taken already. */
  readonly measured: readonly Measure[];
}

/** What a player did in this tick, besides holding buttons. */
interface Press {
  pressed: number;
  click: Point | undefined;
}

/**
 * What a system sees: one run's state, and the input of the tick in hand. Buttons and powers belong to a
 * player entity, and those that it shows are `player`'s: see `actAs`.
 */
export class World<L extends Level = Level> {
  readonly blueprint: Blueprint<L>;
  readonly levels: readonly L[];
  readonly tiles: TileMap;
  /** The same as `get(Position)`; and so for `velocity` and `body`. */
  readonly position: Store<"x" | "y", void>;
  readonly velocity: Store<"x" | "y", void>;
  readonly body: Store<"facing", BodySpec>;
  /** This run's value for one of the game's rules, times its `scale` if it has one. */
  readonly rule: ReadRule;
  /** Lives at the start, which is also the most. */
  readonly mostLives: number;
  /** The entities that have the `Player` component, first player first. */
  readonly players: readonly Entity[];
  readonly playerCount: number;
  /** The place of `player` in `players`. */
  seat = 0;
  /** The `Button` bits that went down in this tick. */
  pressed = 0;
  /** This tick's click, in sub-pixels. */
  click: Point | undefined = undefined;
  /** Set once this tick has ended play; nothing scores or hurts after that. */
  outcome: Outcome | undefined = undefined;
  /**
   * The code of the tile whose effect on a player is running, or -1. Not state.
   * @internal
   */
  touchedTile = -1;
  /**
   * The longest side of any prefab's body: entities farther apart than this cannot touch.
   * @internal
   */
  readonly reach: number;
  /**
   * For each placement of the level's plan, whether it has been woken.
   * @internal
   */
  readonly marks: PagedBytes;
  /** @internal */
  readonly measures: readonly Measure[];
  /** @internal */
  readonly state: StateBuffer;
  /** @internal */
  readonly pool: EntityPool;
  /**
   * The blueprint's systems, each prepared for this world if it can be.
   * @internal
   */
  readonly systems: readonly System<L>[];
  /** @internal */
  readonly events = new EventLog();
  /**
   * Where the powers of the player in hand lie.
   * @internal
   */
  firstPowerWord: number;
  private readonly words: Int32Array;
  private counterWords: Int32Array;
  private heldWord: number;
  private readonly presses: readonly Press[];
  /** By prefab. The rows themselves come in too many shapes for V8 to read them fast. */
  private readonly kinds: readonly string[];
  private readonly stores: StateBuffer["stores"];
  private readonly members: EntityPool["members"];

  /** @internal */
  constructor(
    blueprint: Blueprint<L>,
    basics: Basics,
    { levels, players, lives, rule, measured }: Setting<L>,
  ) {
    this.measures = levels.map((level, index) => measured[index] ?? blueprint.measure(level, rule, players));
    this.blueprint = blueprint;
    this.levels = levels;
    this.rule = rule;
    this.mostLives = lives;
    this.playerCount = players;
    this.state = new StateBuffer(planLayout(blueprint, this.measures, players));
    this.pool = new EntityPool(this.state, blueprint.prefabs, new Membership(this.state, blueprint, rule));
    this.tiles = new TileMap(blueprint.tiles, this.state.tiles, blueprint.fixedWalls ?? false);
    this.marks = new PagedBytes(this.state.marks);
    this.words = this.state.words;
    this.counterWords = this.state.layout.players[0].counters;
    this.heldWord = Word.held;
    this.firstPowerWord = this.state.layout.players[0].firstPower;
    this.presses = Array.from({ length: players }, () => ({ pressed: 0, click: undefined }));
    this.kinds = blueprint.prefabs.map(({ kind }) => kind);
    this.stores = this.state.stores;
    this.members = this.pool.members;
    this.position = this.get(basics.position);
    this.velocity = this.get(basics.velocity);
    this.body = this.get(basics.body);
    this.players = this.query(basics.players);
    this.reach = longestSide(blueprint.prefabs, basics, rule);
    this.systems = blueprint.systems.map((system) => system.prepare?.(this) ?? system);
  }

  /**
   * Puts every word as it is before a run's first level is built.
   * @internal
   */
  reset(seed: number): void {
    this.words.fill(0, 0, this.state.layout.wordNames.length);
    this.words[Word.random] = seedState(seed);
    this.lives = this.mostLives;
    this.outcome = undefined;
  }

  /** This world's store for a component. */
  get<Field extends string, Spec>(component: Component<Field, Spec>): Store<Field, Spec> {
    return (this.stores[component.index] ?? this.state.addStore(component)) as Store<Field, Spec>;
  }

  /**
   * The entities that match, in spawn order. A loop over them also meets those spawned during it, and
   * those despawned earlier in the same system: see `isAlive`. Added and removed components count from the
   * next system on.
   */
  query(query: Query): readonly Entity[] {
    return this.members[query.index] ?? this.pool.keep(query);
  }

  isAlive(entity: Entity): boolean {
    return this.pool.alive[entity] === 1;
  }

  kindOf(entity: Entity): string {
    return this.kinds[this.state.prefab[entity]];
  }

  read(counter: Counter): number {
    return this.words[this.wordOf(counter)];
  }

  write(counter: Counter, value: number): void {
    this.words[this.wordOf(counter)] = value;
  }

  /** Adds to a counter, and gives its new value. */
  add(counter: Counter, amount: number): number {
    this.write(counter, this.read(counter) + amount);
    return this.read(counter);
  }

  /** A number as it is, or a rule's value. */
  amount(amount: Amount): number {
    return typeof amount === "number" ? amount : this.rule(amount);
  }

  /** A whole number from 0 up to, but not including, `bound`, from the run's seeded generator. */
  random(bound: number): number {
    this.words[Word.random] += RANDOM_STRIDE;
    return drawBelow(this.words[Word.random], bound);
  }

  /**
   * The player in hand: in an `eachPlayer` system, each in turn; in an effect, the one who caused it; and
   * otherwise the first.
   */
  get player(): Entity {
    return this.players[this.seat];
  }

  /** Makes an entity the player in hand for the rest of this system, if it is a player. */
  actAs(entity: Entity): void {
    const seat = this.playerCount === 1 ? -1 : this.players.indexOf(entity);
    if (seat >= 0) this.sit(seat);
  }

  /**
   * `actAs`, by a player's number.
   * @internal
   */
  sit(seat: number): void {
    if (seat === this.seat) return;
    const { held, firstPower, counters } = this.state.layout.players[seat];
    const left = this.presses[this.seat];
    left.pressed = this.pressed;
    left.click = this.click;
    this.seat = seat;
    this.heldWord = held;
    this.firstPowerWord = firstPower;
    this.counterWords = counters;
    this.pressed = this.presses[seat].pressed;
    this.click = this.presses[seat].click;
  }

  /**
   * Gives the player in hand this tick's input.
   * @internal
   */
  press(buttons: number, click: Point | undefined): void {
    this.pressed = buttons & ~this.words[this.heldWord];
    this.words[this.heldWord] = buttons;
    this.click = click;
  }

  /** The `Button` bits held in this tick. */
  get held(): number {
    return this.words[this.heldWord];
  }

  /** Playing ticks so far, this one included. */
  get tick(): number {
    return this.words[TICK];
  }

  /** @internal */
  get isPlaying(): boolean {
    return this.words[PHASE] === PLAYING;
  }

  get phase(): Phase {
    return PHASES[this.words[PHASE]];
  }
  set phase(phase: Phase) {
    this.words[PHASE] = PHASES.indexOf(phase);
  }

  /** Counts from 1. */
  get level(): number {
    return this.words[Word.level];
  }
  set level(level: number) {
    this.words[Word.level] = level;
  }

  /** The level in play. An endless game counts on past its last. */
  get levelData(): L {
    return this.levels[Math.min(this.level, this.levels.length) - 1];
  }

  get lives(): number {
    return this.words[Word.lives];
  }
  set lives(lives: number) {
    this.words[Word.lives] = lives;
  }

  get score(): number {
    return this.words[Word.score];
  }
  set score(score: number) {
    this.words[Word.score] = score;
  }

  private wordOf(counter: Counter): number {
    const word = this.counterWords[counter.index];
    if (word >= 0) return word;
    throw new Error(`"${counter.name}" is not among the game's counters or powers`);
  }
}
