import {
  createRecorder,
  decodeReplay,
  encodeReplay,
  fingerprint,
  type GameDefinition,
  type Level,
  LevelError,
  type Recorder,
  type Replay,
  ReplayError,
  type Run,
  replayLength,
  resumeRecorder,
  startRun,
} from "@tick-arcade/core";
import type { Packed, Pair } from "../rollback/input.ts";
import { Match, type Terms } from "../rollback/match.ts";
import { BadMessage } from "../wire/message.ts";
import type { AddedLevel, RunRecord, Standing } from "./messages.ts";
import type { RoomOptions } from "./options.ts";
import { mismatch, Stop } from "./problem.ts";

/** A side that has missed no more than this is shown what it missed. After more, it starts afresh at the present. */
const CATCH_UP_SECONDS = 3;

/** A run that adds levels keeps so many past the one in play. */
export const LEVELS_AHEAD = 2;

const NO_RUN: Standing = { round: 0, steps: 0, levels: 0, hash: "", fingerprint: "" };

/** This side's copy of the room's run, and the ways in which a run passes between sides. */
export class SharedRun {
  match: Match | undefined;
  round = 0;
  readonly #options: RoomOptions;
  readonly #onStep: (inputs: Pair) => void;

  constructor(options: RoomOptions, onStep: (inputs: Pair) => void) {
    this.#options = options;
    this.#onStep = onStep;
  }

  get standing(): Standing {
    if (!this.match) return NO_RUN;
    const { steps, game } = this.match.recorder;
    const levels = game.options.levels.length;
    return { round: this.round, steps, levels, hash: game.hash(), fingerprint: fingerprint(game.run) };
  }

  get record(): RunRecord | undefined {
    if (!this.match) return undefined;
    const { recorder, terms, hadStandIn } = this.match;
    const { run } = recorder.game;
    const replay = encodeReplay(recorder.toReplay());
    return {
      round: this.round,
      terms,
      hadStandIn,
      fingerprint: fingerprint(run),
      titles: run.titles?.slice(),
      replay,
    };
  }

  /** Begins the next round. */
  start(run: Run, terms: Terms): void {
    const recorder = createRecorder(startRun(this.#definitionOf(run), { ...run, players: 2 }));
    this.#show(recorder, terms, this.round + 1);
  }

  /** Makes a record's run this side's. Throws a `Stop` or a `BadMessage`. */
  adopt(record: RunRecord): void {
    try {
      const replay = Object.assign(decodeReplay(record.replay), { titles: record.titles });
      if (replay.players !== 2) throw new BadMessage("the run is not for two players");
      const match = record.round === this.round ? this.match : undefined;
      if (match && startOf(replay) !== startOf(match.recorder.game.run)) {
        throw new BadMessage("the run was changed for another");
      }
      if (match && catchUp(match, replay, record)) {
        match.hadStandIn ||= record.hadStandIn;
        return;
      }
      const definition = this.#definitionOf(replay);
      const recorder = resumeRecorder(definition, replay);
      if (fingerprint(recorder.game.run) !== record.fingerprint) {
        throw new Stop("cannot-play", "the run's levels or rules are read differently on the two sides");
      }
      this.#show(recorder, record.terms, record.round, record.hadStandIn);
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      throw new Stop(error.fault === "diverged" ? "mismatch" : "cannot-play", error.message, record.replay);
    }
  }

  /** The levels that the run has gained past so many. */
  levelsAfter(count: number): AddedLevel[] {
    const levels = this.match?.recorder.game.options.levels.slice(count) ?? [];
    return levels.map(({ text }, index) => ({ number: count + index + 1, text }));
  }

  /** Adds a level that another side made, unless it is here already. Throws a `BadMessage`. */
  receiveLevel({ number, text }: AddedLevel): void {
    const { match } = this;
    if (!match?.terms.addsLevels) throw new BadMessage("a level came for a run that takes none");
    const { definition, options, level } = match.recorder.game;
    if (number <= options.levels.length) return;
    if (number > options.levels.length + 1 || number > level + 2 * LEVELS_AHEAD) {
      throw new BadMessage("a level came out of turn");
    }
    match.addLevel(readLevel(definition, text));
  }

  #definitionOf(run: Run): GameDefinition {
    const definition = this.#options.gameOf(run);
    if (definition?.name === run.game && definition.mods.join() === (run.mods ?? []).join())
      return definition;
    const game = [run.game, ...(run.mods ?? ["no mod"])].join(" with ");
    throw new Stop("cannot-play", `the run is of ${game}, and both sides must have just that`);
  }

  #show(recorder: Recorder, terms: Terms, round: number, hadStandIn = false): void {
    this.round = round;
    this.match = new Match(recorder, { terms, onTick: this.#onStep, onEvents: this.#options.onEvents });
    this.match.hadStandIn = hadStandIn;
    this.#options.onMatch?.(this.match, round);
  }
}

/** Stands for a run as it began, before it gained any level. */
const startOf = (run: Run) => fingerprint({ ...run, levels: run.levels.slice(0, 1) });

function readLevel(definition: GameDefinition, text: string): Level {
  try {
    return definition.parseLevel(text);
  } catch (error) {
    throw error instanceof LevelError ? new BadMessage("a level cannot be read") : error;
  }
}

/** Plays on to a replay's end, if that is only a little further along the same way. Tells whether it was. */
function catchUp(match: Match, replay: Replay, record: RunRecord): boolean {
  const { recorder } = match;
  const { definition, options } = recorder.game;
  const missed = replayLength(replay) - recorder.steps;
  if (missed < 0 || missed > CATCH_UP_SECONDS * definition.ticksPerSecond) return false;
  if (options.levels.some(({ text }, index) => text !== (replay.levels[index] ?? text))) return false;
  const theirs = stepsOf(replay);
  for (const own of stepsOf(recorder.toReplay())) {
    const [first, second] = theirs.next().value ?? [];
    if (!isSame(own[0], first) || !isSame(own[1], second)) return false;
  }
  const added = replay.levels.slice(options.levels.length);
  if (added.length > 0 && (!match.terms.addsLevels || match.isFinished)) return false;
  for (const text of added) match.addLevel(readLevel(definition, text));
  for (const inputs of theirs) match.confirm(inputs);
  match.takeBack();
  if (recorder.game.hash() !== replay.checkpoints.at(-1)?.[1]) throw mismatch(recorder.steps, record.replay);
  return true;
}

const isSame = (a: Packed, b: Packed | undefined) => a === b || String(a) === String(b);

function* stepsOf({ inputs, otherPlayers = [] }: Replay): Generator<Pair, undefined> {
  const second = inputsOf(otherPlayers[0].inputs);
  for (const first of inputsOf(inputs)) yield [first, second.next().value ?? 0];
}

function* inputsOf(runs: Replay["inputs"]): Generator<Packed, undefined> {
  for (const [count, buttons, x, y] of runs) {
    for (let step = 0; step < count; step++)
      yield x === undefined || y === undefined ? buttons : [buttons, x, y];
  }
}
