import { createRandom, describeValue, type Game, type Input } from "@tick-arcade/core";
import { type Entity, isDown, type World, worldOf } from "@tick-arcade/core/engine";
import type { Counter } from "./games.ts";

/** One player's place in a game that a bot plays ahead in. The other player, if any, presses nothing. */
export class Seat {
  readonly game: Game;
  readonly world: World;
  /** From 0. */
  readonly player: number;
  readonly #input = { buttons: 0 };
  readonly #inputs: Input | readonly Input[];
  readonly #isAlone: boolean;

  constructor(game: Game, player = 0) {
    this.game = game;
    this.world = worldOf(game);
    this.player = player;
    this.#isAlone = game.options.players === 1;
    this.#inputs = asPlayer(player, this.#input);
  }

  get entity(): Entity {
    return this.world.players[this.player];
  }

  /** The other player's place, in a game of two. */
  other(): Seat {
    return new Seat(this.game, 1 - this.player);
  }

  /** Whether the player is down, or has just lost a life. */
  get hasFallen(): boolean {
    const { phase } = this.game;
    if (phase !== "playing") return phase === "life-lost" || phase === "game-over";
    return !this.#isAlone && isDown(this.world, this.entity);
  }

  /** Plays a tick. */
  press(buttons: number): void {
    this.#input.buttons = buttons;
    this.game.step(this.#inputs);
  }

  /** Whether the last tick had an event of this type at this player. */
  felt(type: string): boolean {
    for (const event of this.game.events) {
      if (event.type === type && (this.#isAlone || event.id === this.game.entities()[this.player].id))
        return true;
    }
    return false;
  }

  /** The ticks left of one of the player's powers, or the value of a counter. */
  read(counter: Counter): number {
    const { world } = this;
    if (this.player === 0) return world.read(counter);
    world.actAs(this.entity);
    const value = world.read(counter);
    world.actAs(world.players[0]);
    return value;
  }
}

/** What to step a game with for one player alone to press something. */
export function asPlayer(player: number, input: Input): Input | readonly Input[] {
  return player === 0 ? input : [...Array<Input>(player).fill({ buttons: 0 }), input];
}

/** The player that a bot was asked to be. Throws a `RangeError` if the game has several, but not that one. */
export function seatIn({ options: { players } }: Game, player = 0): number {
  // So `games.map(expert)` works, though it passes an index.
  if (!(players > 1)) return 0;
  if (Number.isInteger(player) && player >= 0 && player < players) return player;
  throw new RangeError(`the players are numbered from 0 to ${players - 1}, not ${describeValue(player)}`);
}

/** A seed for a player's own chances. The first player's is the game's. */
export function seedOf(game: Game, player?: number): number {
  return seatIn(game, player) === 0 ? game.options.seed : createRandom(game.options.seed)(2 ** 30);
}
