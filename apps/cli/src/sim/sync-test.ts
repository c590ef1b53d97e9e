import type { Game, Input, Snapshot } from "@tick-arcade/core";
import { type Chunk, playChunk, type StepInput } from "../batch/play-chunk.ts";
import { GameFault } from "../common/errors.ts";
import { describeDifferences, differencesOf, nameState } from "../diff/differences.ts";

/** How many steps are rolled back at a time. */
const WINDOW = 8;
const DIFFERENCES_NAMED = 3;

/** `playChunk`, with each game put to the test. */
export const syncTestChunk = (chunk: Chunk) => playChunk(chunk, SyncTest);

/**
 * Finds out whether a game is deterministic. A twin plays every few steps again from a snapshot, and then once
 * more: first as another machine would, and then as after a rollback, which shows state that snapshots miss.
 */
class SyncTest {
  readonly #game: Game;
  readonly #twin: Game;
  /** The state at the window's start, and after each of its steps. */
  readonly #states: Snapshot[] = [];
  readonly #hashes: string[] = [];
  #inputs: StepInput[] = [];

  /** `game` is at its start. Throws a `GameFault` if another game does not start alike. */
  constructor(game: Game) {
    this.#game = game;
    this.#twin = game.definition.create(game.options);
    this.#remember();
    this.#expectSame(0, "when started again");
  }

  /** Call it after each of the game's steps. Throws a `GameFault`. */
  follow(input: StepInput): void {
    // A bot may refill the one object for its next answer.
    this.#inputs.push("length" in input ? input.map(copyOf) : copyOf(input));
    this.#remember();
    if (this.#inputs.length === WINDOW) this.finish();
  }

  /** Plays the steps that have not been played again yet. Throws a `GameFault`. */
  finish(): void {
    for (let pass = 0; pass < 2; pass++) {
      this.#twin.restore(this.#states[0]);
      for (const [index, input] of this.#inputs.entries()) {
        this.#twin.step(input);
        this.#expectSame(index + 1, "after a rollback");
      }
    }
    this.#inputs = [];
    this.#remember();
  }

  #remember(): void {
    const place = this.#inputs.length;
    this.#states[place] = this.#game.snapshot(this.#states[place]);
    this.#hashes[place] = this.#game.hash();
  }

  #expectSame(place: number, when: string): void {
    const twin = this.#twin;
    if (twin.hash() === this.#hashes[place]) return;
    const again = nameState(twin);
    twin.restore(this.#states[place]);
    const fields = describeDifferences(differencesOf(nameState(twin), again), DIFFERENCES_NAMED);
    throw new GameFault(
      `the game is not deterministic: ${when}, ${fields.join("; ")}`,
      twin.options.seed,
      twin.tick,
    );
  }
}

function copyOf({ buttons = 0, click }: Input): Input {
  return click ? { buttons, click: { x: click.x, y: click.y } } : { buttons };
}
