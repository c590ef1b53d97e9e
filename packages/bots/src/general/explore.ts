import { createRandom, type Game, type Input, type Snapshot } from "@tick-arcade/core";
import FlatQueue from "flatqueue";
import type { Budget } from "../budget.ts";
import { happened, isCleared } from "../games.ts";
import { asPlayer } from "../seat.ts";
import { createRandomInputs } from "./random-inputs.ts";
import { Situation } from "./situation.ts";

/** A state that play has come to, and how. */
interface Stop {
  readonly before: Stop | undefined;
  readonly inputs: readonly Input[];
  readonly state: Snapshot;
  readonly seconds: number;
  /** How often the way here scored or changed the level. */
  readonly deeds: number;
  /** How many earlier stops share its situation. */
  readonly repeats: number;
  tries: number;
}

/** Ways to choose the stop to go on from, used in turn: the least comes first. */
const RANKINGS: readonly ((stop: Stop) => number)[] = [
  ({ tries, repeats, seconds }) => tries + 2 * repeats + seconds / 100,
  ({ tries, repeats, deeds, seconds }) => tries + 4 * repeats - 12 * deeds + seconds / 10,
  ({ tries, repeats, deeds }) => tries + 2 * repeats - 3 * deeds,
  // Some levels are won by lasting.
  ({ tries, seconds }) => tries - seconds,
];
const BURST_SECONDS = 1;
/** So many entities cost as much as the rest of a tick. */
const ENTITIES_A_TICK = 12;
/** Keeping a state is charged a tick for so many cells, which bounds the memory too. */
const CELLS_A_TICK = 16;

/**
 * Looks for play that clears the level of any game without a death, and leaves the game anywhere. It plays
 * short random bursts from the states that it has come to, favouring rare situations and progress.
 */
export function explore(game: Game, budget: Budget, player = 0): Input[] | undefined {
  const { ticksPerSecond } = game.definition;
  const randomBurst = createRandomInputs(game, createRandom(game.tick));
  const situation = new Situation(game, player);
  const met = new Map<number, number>();
  const queues = RANKINGS.map(() => new FlatQueue<Stop>());
  const start = game.tick;

  function keep(before: Stop | undefined, inputs: readonly Input[], deeds: number): Stop {
    const repeats = met.get(situation.key) ?? 0;
    met.set(situation.key, repeats + 1);
    const seconds = (game.tick - start) / ticksPerSecond;
    const stop = { before, inputs, state: game.snapshot(), seconds, deeds, repeats, tries: 0 };
    for (const [turn, rank] of RANKINGS.entries()) queues[turn].push(stop, rank(stop));
    budget.spend(situation.entities + (game.tiles.columns * game.tiles.rows) / CELLS_A_TICK);
    return stop;
  }

  function burst(from: Stop): Input[] | undefined {
    game.restore(from.state);
    situation.look();
    let last = from;
    let inputs: Input[] = [];
    for (const input of randomBurst(BURST_SECONDS * ticksPerSecond, from.inputs.at(-1))) {
      const { score } = game;
      const { layout } = situation;
      game.step(asPlayer(player, input));
      inputs.push(input);
      budget.spend(1 + situation.entities / ENTITIES_A_TICK);
      if (happened(game, "die")) return undefined;
      if (isCleared(game)) return [...inputsTo(last), ...inputs];
      if (game.phase !== "playing") return undefined;
      situation.look();
      const isDeed = game.score > score || situation.layout !== layout;
      if (met.has(situation.key) && game.score <= score) continue;
      last = keep(last, inputs, last.deeds + Number(isDeed));
      inputs = [];
    }
    if (inputs.length > 0) keep(last, inputs, last.deeds);
    return undefined;
  }

  keep(undefined, [], 0);
  for (let turn = 0; !budget.isSpent; turn = (turn + 1) % RANKINGS.length) {
    const from = queues[turn].pop() as Stop;
    from.tries++;
    queues[turn].push(from, RANKINGS[turn](from));
    const win = burst(from);
    if (win) return win;
  }
  return undefined;
}

function inputsTo(last: Stop): Input[] {
  const legs: (readonly Input[])[] = [];
  for (let stop: Stop | undefined = last; stop; stop = stop.before) legs.push(stop.inputs);
  return legs.reverse().flat();
}
