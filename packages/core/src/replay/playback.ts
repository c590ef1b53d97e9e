import type { Level } from "../engine/blueprint.ts";
import type { Input } from "../engine/input.ts";
import type { RuleTable } from "../engine/rule.ts";
import type { GameDefinition } from "../runtime/definition.ts";
import type { Game } from "../runtime/game.ts";
import { inputsOf } from "./packed-inputs.ts";
import type { Replay } from "./replay.ts";
import { startRun } from "./start.ts";
import { Timeline } from "./timeline.ts";

/** A replay being watched. */
export interface Playback<G extends Game = Game> {
  readonly game: G;
  /** Steps played, from 0 to `length`. */
  readonly position: number;
  readonly length: number;
  /** The input of the next step; undefined at the end. With two players, it is the first's. */
  peek(): Input | undefined;
  /** The same for every player. */
  peekAll(): Input[] | undefined;
  /** Plays one step. Gives false, and does nothing, at the end. */
  step(): boolean;
  /** Jumps to a position, forward or back. */
  seek(position: number): void;
}

/** Opens a replay at its start. Throws a `ReplayError` if this game cannot play it. */
export function createPlayback<L extends Level, Own extends object, Event extends string>(
  definition: GameDefinition<L, RuleTable, Own, Event>,
  replay: Replay,
): Playback<Game<L, Own, Event>> {
  const game = startRun(definition, replay);
  const logs = inputsOf(replay);
  const [inputs] = logs;
  const timeline = new Timeline(game, logs);
  return {
    game,
    length: inputs.length,
    get position() {
      return timeline.position;
    },
    peek: () => (timeline.position < inputs.length ? inputs.at(timeline.position) : undefined),
    peekAll: () =>
      timeline.position < inputs.length ? logs.map((log) => log.at(timeline.position)) : undefined,
    step() {
      if (timeline.position >= inputs.length) return false;
      if (timeline.disturbed) timeline.seek(timeline.position);
      timeline.forward();
      return true;
    },
    seek: (position) => timeline.seek(position),
  };
}
