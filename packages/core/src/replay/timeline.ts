import type { Level } from "../engine/blueprint.ts";
import type { Snapshot } from "../engine/snapshot.ts";
import type { Game } from "../runtime/game.ts";
import { type InputLog, inputsAt } from "./input-log.ts";

const STEPS_BETWEEN_KEYFRAMES = 200;
const MAX_KEYFRAMES = 128;

/** A game and each player's inputs, with snapshots along the way so that any step is quick to reach. */
export class Timeline {
  /** How many steps the game has taken. */
  position = 0;
  /** The most that the score has been, up to `position`. */
  bestScore = 0;
  private readonly game: Game;
  private readonly inputs: readonly InputLog[];
  private keyframes: { readonly step: number; readonly snapshot: Snapshot; readonly bestScore: number }[];
  /** `game.changes` when the game was last known to be at `position`. */
  private changes: number;

  constructor(game: Game, inputs: readonly InputLog[]) {
    this.game = game;
    this.inputs = inputs;
    this.keyframes = [{ step: 0, snapshot: game.snapshot(), bestScore: 0 }];
    this.changes = game.changes;
  }

  /** Whether someone else has stepped or restored the game. `seek` puts it back. */
  get disturbed(): boolean {
    return this.game.changes !== this.changes;
  }

  /** Takes the game as it stands to be at `position`. */
  trust(): void {
    this.changes = this.game.changes;
  }

  /** Takes the next step of the log. */
  forward(): void {
    this.game.step(inputsAt(this.inputs, this.position++));
    this.bestScore = Math.max(this.bestScore, this.game.score);
    this.trust();
    if (this.position < this.keyframes[this.keyframes.length - 1].step + STEPS_BETWEEN_KEYFRAMES) return;
    this.keyframes.push({ step: this.position, snapshot: this.game.snapshot(), bestScore: this.bestScore });
    // Thinning the older half bounds the memory, and keeps the recent past quickest to reach.
    if (this.keyframes.length > MAX_KEYFRAMES) {
      this.keyframes = this.keyframes.filter((_, index) => index % 2 === 0 || index > MAX_KEYFRAMES / 2);
    }
  }

  /** Goes to a step, or to the nearer end of the log if it has no such step. */
  seek(step: number): void {
    const target = Math.max(0, Math.min(Math.floor(step) || 0, this.inputs[0].length));
    const keyframe = this.keyframes.findLast((other) => other.step <= target) ?? this.keyframes[0];
    if (this.disturbed || target < this.position || keyframe.step > this.position) {
      this.game.restore(keyframe.snapshot);
      this.position = keyframe.step;
      this.bestScore = keyframe.bestScore;
      this.trust();
    }
    while (this.position < target) this.forward();
  }

  /** Gives the game one more level, and brings it back to where it was from the nearest snapshot. */
  addLevel(level: Level): void {
    const { position } = this;
    const snapshots = this.keyframes.map(({ snapshot }) => snapshot);
    this.game.restartWith(level, snapshots);
    // The last step is taken again even if a snapshot lies after it, since a snapshot has no events.
    this.seek(position - 1);
    if (this.position < position) this.forward();
  }

  /** Forgets all that lies ahead, so that play can go another way. */
  dropFuture(): void {
    for (const log of this.inputs) log.truncate(this.position);
    this.keyframes = this.keyframes.filter(({ step }) => step <= this.position);
  }
}
