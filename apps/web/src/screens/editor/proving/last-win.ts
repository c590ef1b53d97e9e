import type { Beatable } from "@tick-arcade/bots";
import {
  createPlayback,
  createRecorder,
  type Game,
  type Input,
  type Point,
  type Replay,
  type Run,
  startRun,
} from "@tick-arcade/core";
import type { DrawnGame } from "../../drafts/draft.ts";

/** Steps times entities. A longer win is left to the worker, since this runs in the page between two frames. */
const MAX_WORK = 300_000;

/** Each win's inputs. Reading them takes a run of its own, so it is done once. */
const inputsByWin = new WeakMap<Replay, readonly Input[]>();

function centreOfPlayer(game: Game): Point {
  let centre: Point | undefined;
  game.forEachEntity(({ x, y, width, height }) => {
    centre ??= { x: x + width / 2, y: y + height / 2 };
  });
  return centre ?? { x: 0, y: 0 };
}

const isTooLong = ({ result }: Replay, game: Game) => result.ticks * game.entities().length > MAX_WORK;

/** A win's inputs, or none if it is too long. Ask before an edit, and `winAgain` has half the work. */
export function inputsOf(definition: DrawnGame, { replay }: Beatable): readonly Input[] {
  const known = inputsByWin.get(replay);
  if (known) return known;
  const playback = createPlayback(definition, replay);
  const inputs: Input[] = [];
  if (!isTooLong(replay, playback.game)) {
    for (let input = playback.peek(); input; input = playback.peek()) {
      inputs.push({ ...input });
      playback.step();
    }
  }
  inputsByWin.set(replay, inputs);
  return inputs;
}

/**
 * Plays the inputs of an earlier win on a level as it is now. Most edits are off the route, and then this
 * proves the level at the cost of one run, where a search takes thousands.
 */
export function winAgain(definition: DrawnGame, run: Run, win: Beatable): Beatable | undefined {
  // Where the author has left more to chance, one win proves nothing.
  const isLeftToChance = ([name, value]: [string, unknown]) =>
    value === "random" && definition.rules[name].default !== value;
  if (Object.entries(run.rules).some(isLeftToChance)) return undefined;
  const recorder = createRecorder(startRun(definition, { ...run, seed: win.replay.seed }));
  const { game } = recorder;
  if (isTooLong(win.replay, game)) return undefined;
  const route = [centreOfPlayer(game)];
  for (const input of inputsOf(definition, win)) {
    if (game.phase !== "playing") break;
    recorder.step(input);
    if (game.events.some(({ type }) => type === "die")) return undefined;
    const [last, centre] = [route[route.length - 1], centreOfPlayer(game)];
    if (centre.x !== last.x || centre.y !== last.y) route.push(centre);
  }
  return game.phase === "won" ? { verdict: "beatable", replay: recorder.toReplay(), route } : undefined;
}
