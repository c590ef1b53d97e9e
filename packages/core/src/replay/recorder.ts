import type { Level } from "../engine/blueprint.ts";
import { ALL_BUTTONS, type Input, inputList } from "../engine/input.ts";
import { isFinal } from "../engine/phase.ts";
import type { RuleTable } from "../engine/rule.ts";
import type { GameDefinition } from "../runtime/definition.ts";
import type { Game } from "../runtime/game.ts";
import { requireSameCore } from "../runtime/same-core.ts";
import { anyButtons, isLive } from "../runtime/tick.ts";
import { InputLog } from "./input-log.ts";
import { inputsOf, withInputs } from "./packed-inputs.ts";
import { type Checkpoint, type Replay, ReplayError, refuseTooLong } from "./replay.ts";
import { startRun } from "./start.ts";
import { Timeline } from "./timeline.ts";
import { compareCheckpoints, resultOf } from "./verify.ts";

const SECONDS_BETWEEN_CHECKPOINTS = 5;

/** Steps a game and keeps what it takes to rewind the run or to make its replay. */
export interface Recorder<G extends Game = Game> {
  readonly game: G;
  /** Steps recorded. Waiting at a prompt changes nothing, and is left out. */
  readonly steps: number;
  /** The most that the score has been, leaving out what was rewound. */
  readonly bestScore: number;
  /**
   * Use this in place of `game.step`. Looking ahead on `game` and restoring it is fine; if it was left in
   * another state, this and `toReplay` throw a `RangeError`, until `rewind` puts it back.
   */
  step(input?: Input | readonly Input[]): void;
  /** Goes back so many steps, as far as the start, and forgets them. Gives how many it went. */
  rewind(steps: number): number;
  /**
   * Puts one more level at the end of a run that is not over, at the same cost at any depth. The game stands as it
   * did, with new `options`; its earlier snapshots and bots no longer fit.
   */
  addLevel(level: Level): void;
  /** The run so far. Throws a `ReplayError` past 24 hours of play. */
  toReplay(): Replay;
}

/** Starts recording a game that has not been stepped yet. */
export function createRecorder<G extends Game>(game: G): Recorder<G> {
  requireSameCore(game.definition);
  if (game.changes > 0 && game.hash() !== game.definition.create(game.options).hash()) {
    throw new RangeError("a recorder needs a game that has not been stepped yet");
  }
  const logs = Array.from({ length: game.options.players }, () => new InputLog());
  return record(game, logs, new Timeline(game, logs), [[0, game.hash()]]);
}

/** Plays a replay to its end and records on from there. Throws a `ReplayError` unless it verifies. */
export function resumeRecorder<L extends Level, Own extends object, Event extends string>(
  definition: GameDefinition<L, RuleTable, Own, Event>,
  replay: Replay,
): Recorder<Game<L, Own, Event>> {
  const game = startRun(definition, replay);
  const logs = inputsOf(replay).map((log) => log.copy());
  const timeline = new Timeline(game, logs);
  const { mismatch } = compareCheckpoints(game, replay, (step) => timeline.seek(step));
  if (mismatch) {
    const where = `checkpoint ${mismatch.checkpoint}, step ${mismatch.step}`;
    throw new ReplayError("diverged", `the replay does not play as it was recorded, from ${where}`);
  }
  const interval = checkpointInterval(game);
  const regular = replay.checkpoints.filter(([step]) => step % interval === 0);
  return record(game, logs, timeline, regular);
}

function checkpointInterval({ definition }: Game): number {
  return SECONDS_BETWEEN_CHECKPOINTS * definition.ticksPerSecond;
}

function record<G extends Game>(
  game: G,
  logs: readonly InputLog[],
  timeline: Timeline,
  checkpoints: Checkpoint[],
): Recorder<G> {
  const interval = checkpointInterval(game);
  const [inputs] = logs;
  let { options } = game;
  const keptButtons = ALL_BUTTONS | game.definition.buttons;
  /** The hash at the last step. Hashing is slow, so it is kept only while someone is looking ahead. */
  let recordedHash: string | undefined;

  /** Throws unless the game is where the record ends. Tells whether anyone else had used it. */
  const checkGame = (): boolean => {
    if (game.options !== options) throw new RangeError("a restarted game needs a new recorder");
    if (!timeline.disturbed) return false;
    if (recordedHash === undefined) {
      const found = game.snapshot();
      timeline.seek(inputs.length);
      recordedHash = game.hash();
      game.restore(found);
    }
    if (game.hash() !== recordedHash) {
      const cause = "the game was stepped or restored outside its recorder, and not put back";
      throw new RangeError(`${cause}: after looking ahead, restore the snapshot taken before`);
    }
    timeline.trust();
    return true;
  };
  return {
    game,
    get steps() {
      return inputs.length;
    },
    get bestScore() {
      return timeline.bestScore;
    },
    step(input = {}) {
      const lookedAhead = checkGame();
      const given = inputList(input, logs.length);
      if (!isLive(game.phase, anyButtons(given))) {
        game.step(input);
        timeline.trust();
        return;
      }
      try {
        for (let seat = 0; seat < logs.length; seat++) logs[seat].append(given[seat] ?? {}, keptButtons);
      } catch (error) {
        timeline.dropFuture();
        throw error;
      }
      timeline.forward();
      recordedHash = lookedAhead ? game.hash() : undefined;
      if (inputs.length % interval === 0) checkpoints.push([inputs.length, game.hash()]);
    },
    rewind(steps) {
      const before = inputs.length;
      timeline.seek(before - steps);
      timeline.dropFuture();
      recordedHash = undefined;
      checkpoints.length = checkpoints.findLastIndex(([step]) => step <= inputs.length) + 1;
      return before - inputs.length;
    },
    addLevel(level) {
      checkGame();
      if (isFinal(game.phase)) throw new RangeError("no level can be added to a run that is over");
      timeline.addLevel(level);
      ({ options } = game);
    },
    toReplay() {
      checkGame();
      const { ticksPerSecond } = game.definition;
      const { titles, ...run } = game.run;
      refuseTooLong(inputs.length, ticksPerSecond);
      const fields: Omit<Replay, "inputs"> = {
        ...run,
        ticksPerSecond,
        checkpoints: [...checkpoints.filter(([step]) => step < inputs.length), [inputs.length, game.hash()]],
        result: resultOf(game),
      };
      return withInputs(fields, logs);
    },
  };
}
