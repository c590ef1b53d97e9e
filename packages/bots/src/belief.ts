import type { Game, Input, Snapshot } from "@tick-arcade/core";
import { freshCopy } from "./games.ts";
import { asPlayer } from "./seat.ts";

/** A tick that has not been noticed yet. */
interface Moment {
  /** What the player meant to press in it. */
  meant: Input | readonly Input[];
  /** Whether it may have gone otherwise. Only then is the true `state` after it saved. */
  isSurprise: boolean;
  readonly state: Snapshot;
}

/**
 * The game as a player with a reaction time takes it to be: the true state of so many ticks ago, played
 * forward with what they have meant to press since. Only a surprise has it played again from there.
 */
export class Belief {
  readonly game: Game;
  readonly #player: number;
  readonly #reactionTicks: number;
  #unseen: Moment[] = [];
  #spare: Moment | undefined;
  /** The real game, and its count of changes, at the last tick. */
  #real: Game;
  #changes = 0;

  constructor(real: Game, player: number, reactionTicks: number) {
    this.game = freshCopy(real);
    this.#real = real;
    this.#player = player;
    this.#reactionTicks = reactionTicks;
  }

  /** Sees the game as it is. */
  look(real: Game): void {
    this.game.restore(real.snapshot());
    this.#unseen = [];
    this.#follow(real);
  }

  /** Goes on by the tick that `real` has just played. */
  advance(real: Game, input: Input): void {
    const meant = asPlayer(this.#player, input);
    const moment = this.#spare ?? { meant, isSurprise: false, state: real.snapshot() };
    moment.meant = meant;
    const hasSteppedOnce = real === this.#real && real.changes === this.#changes + 1;
    moment.isSurprise = !(hasSteppedOnce && real.lastStepWas(meant));
    if (moment.isSurprise) real.snapshot(moment.state);
    this.#follow(real);
    this.#unseen.push(moment);
    const noticed = this.#unseen.length > this.#reactionTicks ? this.#unseen.shift() : undefined;
    this.#spare = noticed;
    if (noticed?.isSurprise) {
      this.game.restore(noticed.state);
      for (const later of this.#unseen) this.game.step(later.meant);
    } else this.game.step(meant);
  }

  #follow(real: Game): void {
    this.#real = real;
    this.#changes = real.changes;
  }
}
