import {
  createPredictor,
  createRecorder,
  type EntityView,
  type Game,
  type GameEvent,
  isFinal,
  type Level,
  type Recorder,
  type Snapshot,
} from "@tick-arcade/core";
import { EventGate } from "./event-gate.ts";
import { type Pair, type Seat, unpack } from "./input.ts";

/** What both sides agree on besides the run. */
export interface Terms {
  /** The run is over after so many ticks. */
  readonly maxTicks?: number | undefined;
  /** Whether levels are added as it goes. Play then waits on the last level, so that it is never cleared. */
  readonly addsLevels?: boolean | undefined;
  /** The front end's own word for how the run is played, such as "daily". */
  readonly label?: string | undefined;
  /** The room sets it for a run that follows another, and so has no lobby. */
  readonly isRematch?: boolean | undefined;
}

/** What a match tells its front end. */
export interface MatchOptions {
  readonly terms?: Terms | undefined;
  /** Follows each confirmed step, with its inputs. */
  onTick?(inputs: Pair): void;
  /** Sounds and effects to show now. Each comes once. The records are valid during the call. */
  onEvents?(events: readonly Readonly<GameEvent>[]): void;
}

/**
 * A run for two, twice over. The recorder's game takes only inputs that both sides know, and never goes back: so
 * two sides cannot differ by their timing. `game` is a copy that runs ahead on guesses, and is only for show.
 */
export class Match {
  /** The confirmed run: scores, saves, prompts and the replay come from it. Only read it. */
  readonly recorder: Recorder;
  /** The predicted game: draw it, and nothing else. */
  readonly game: Game;
  readonly terms: Terms;
  /** Whether `game` has been put back, and its guesses are to be made again. */
  isTakenBack = false;
  /** Whether a stand-in has had a seat, on either side. */
  hadStandIn = false;
  readonly #options: MatchOptions;
  readonly #gate = new EventGate();
  /** It records nothing: only a recorder can give a game another level. */
  readonly #grower: Recorder;
  readonly #saved: Snapshot;
  #last: Pair | undefined;
  #lookAhead: ReturnType<typeof createPredictor> | undefined;

  constructor(recorder: Recorder, options: MatchOptions = {}) {
    const { game } = recorder;
    if (game.options.players !== 2) throw new RangeError("a match needs a game made with players: 2");
    this.recorder = recorder;
    this.terms = options.terms ?? {};
    this.game = game.definition.create(game.options);
    this.#options = options;
    this.#grower = createRecorder(this.game);
    this.#saved = game.snapshot();
    this.game.restore(this.#saved);
  }

  /** Whether the confirmed run is won, lost or at its last tick. */
  get isFinished(): boolean {
    return this.#isFinished(this.recorder.game);
  }

  /** Whether `confirm` may be called: the run is not finished, and waits for no level. */
  get canConfirm(): boolean {
    return this.#canStep(this.recorder.game);
  }

  /** Takes a step that both sides know. */
  confirm(inputs: Pair): void {
    const { recorder } = this;
    const before = recorder.steps;
    recorder.step(inputs.map(unpack));
    if (recorder.steps === before) return;
    this.#last = inputs;
    this.#show(this.#gate.confirmed(recorder.game));
    this.#options.onTick?.(inputs);
  }

  /** Steps `game` on a guess, and gives the events of this seat's own player. */
  predict(inputs: Pair, seat: Seat): readonly Readonly<GameEvent>[] {
    const { game } = this;
    if (!this.#canStep(game)) return [];
    game.step(inputs.map(unpack));
    const own = eventsOf(game, seat);
    this.#show(this.#gate.predicted(own, game.tick));
    return own;
  }

  /** Where everything in `game` will be after one more step, if it is moving. */
  lookAhead(inputs: Pair): readonly EntityView[] | undefined {
    if (this.game.phase !== "playing" || !this.#canStep(this.game)) return undefined;
    this.#lookAhead ??= createPredictor(this.game);
    return this.#lookAhead(inputs.map(unpack));
  }

  /** Puts `game` back to the confirmed state. */
  takeBack(): void {
    this.game.restore(this.recorder.game.snapshot(this.#saved));
    this.#gate.takeBack();
    this.isTakenBack = true;
  }

  /** Puts a level at the run's end. Sides may do so at different steps: none is taken on the last level. */
  addLevel(level: Level): void {
    const { recorder } = this;
    // One side may confirm the run's end while a level is on its way, and both must keep the same replay.
    const last = isFinal(recorder.game.phase) ? this.#last : undefined;
    if (last) recorder.rewind(1);
    if (!isFinal(recorder.game.phase)) recorder.addLevel(level);
    if (last) recorder.step(last.map(unpack));
    if (this.game.options.levels.length === recorder.game.options.levels.length) return;
    this.#grower.rewind(0);
    this.#grower.addLevel(level);
    this.takeBack();
  }

  #isFinished({ phase, tick }: Game): boolean {
    return isFinal(phase) || tick >= (this.terms.maxTicks ?? Number.POSITIVE_INFINITY);
  }

  #canStep(game: Game): boolean {
    return !this.#isFinished(game) && !(this.terms.addsLevels && game.level >= game.options.levels.length);
  }

  #show(events: readonly Readonly<GameEvent>[]): void {
    if (events.length > 0) this.#options.onEvents?.(events);
  }
}

/** The last step's events that happened to one player. */
export function eventsOf(game: Game, seat: Seat): readonly Readonly<GameEvent>[] {
  if (game.events.length === 0) return [];
  let own = -1;
  game.forEachEntity(({ player, id }) => {
    if (player === seat) own = id;
  });
  return game.events.filter(({ id }) => id === own);
}
