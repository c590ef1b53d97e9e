import { Button } from "@tick-arcade/core";
import type { Steps } from "../specialist.ts";
import type { StateReader } from "./state-reader.ts";

/** Buttons to hold for some ticks. */
export interface Move {
  readonly buttons: number;
  readonly ticks: number;
}

/** What a search may try from a state. */
export interface Moves {
  /** Each takes about as long as running across a cell. */
  usual(player: StateReader): readonly Move[];
  /** For a second look: shorter ones, and those with the game's other buttons. */
  readonly finer: readonly Move[];
  /** A move may end only after a multiple of so many ticks. */
  readonly stride: number;
}

const MOST_TICKS = 8;
/** A wait for a platform, or for a way to clear, in moves. */
const LONG_WAIT = 4;

export function movesFor({ game, map }: StateReader): Moves {
  const { buttons: used } = game.definition;
  const ticks = Math.min(Math.max(Math.floor(1 / map.speed), 1), MOST_TICKS);
  const anyOf = (...buttons: number[]) => [...buttons.filter((button) => used & button), 0];
  const rising =
    map.flight && used & Button.Jump ? anyOf(Button.Jump) : anyOf(Button.Jump, Button.Up, Button.Down);
  const steering = anyOf(Button.Right, Button.Left).flatMap((way) =>
    rising.toReversed().map((up) => way | up),
  );
  const lasting = (length: number, each: readonly number[]) =>
    each.map((buttons) => ({ buttons, ticks: length }));

  const inAir = lasting(ticks, steering);
  const others = anyOf(Button.Fire, Button.Dash, Button.Up, Button.Down).filter(
    (other) => !rising.includes(other),
  );
  const onGround = [...inAir, ...lasting(ticks, others)];
  const waiting = [...onGround, { buttons: 0, ticks: LONG_WAIT * ticks }];
  const combined = others.flatMap((other) =>
    other === Button.Down ? [] : steering.map((way) => way | other),
  );
  return {
    usual: (player) => (!player.isStanding ? inAir : player.isWorthWaiting() ? waiting : onGround),
    finer: [...lasting(Math.ceil(ticks / 3), steering), ...lasting(ticks, combined), ...waiting.slice(-1)],
    stride: 1,
  };
}

/** The same moves, for a player who must keep to these steps. */
export function inSteps(moves: Moves, { buttons: sets, ticks: stride }: Steps): Moves {
  const fit = (some: readonly Move[]) =>
    some
      .filter(({ buttons }) => sets.includes(buttons))
      .map(({ buttons, ticks }) => ({ buttons, ticks: stride * Math.max(Math.floor(ticks / stride), 1) }));
  return { usual: (player) => fit(moves.usual(player)), finer: fit(moves.finer), stride };
}
