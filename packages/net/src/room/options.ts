import type { GameDefinition, GameEvent, InputSource, Level, Run } from "@tick-arcade/core";
import type { Match, Terms } from "../rollback/match.ts";
import type { Timing } from "../rollback/rollback.ts";
import type { Socket } from "./connection.ts";

/** What a room needs from its front end, whichever way it is entered. */
export interface RoomOptions extends Timing {
  /** Opens a WebSocket to `socketAddress(relay, room)`. It is called again after a connection is lost. */
  connect(room: string): Socket;
  /** The time, in milliseconds, from a clock that never goes back. */
  now(): number;
  /** The game that can play a run, or undefined if there is none here. */
  gameOf(run: Run): GameDefinition | undefined;
  /** This side's player. It is asked for one input a tick, whichever seat it has. */
  readonly input: InputSource;
  readonly name?: string | undefined;
  /** Whether frames carry `next`, to draw between ticks. */
  readonly predict?: boolean | undefined;
  /** How long players get to make ready before play starts or goes on: 2000 by default. */
  readonly countdownMs?: number | undefined;
  /** Makes a level, counted from 1, for a run whose terms have `addsLevels`. */
  makeLevel?(run: Run, number: number): Promise<Level>;
  /** The host's run for a rematch. By default it is the same run again. */
  nextRun?(last: Run, terms: Terms): Run | Promise<Run>;
  /**
   * There is a new match to draw. `round` counts the room's runs from 1, and stays the same if this one has only been
   * taken up afresh from the other side. The first call may come before `hostRoom` or `joinRoom` has returned.
   */
  onMatch?(match: Match, round: number): void;
  /** Follows each confirmed step. */
  onTick?(): void;
  /** Sounds and effects to show now. Each comes once. The records are valid during the call. */
  onEvents?(events: readonly Readonly<GameEvent>[]): void;
}
