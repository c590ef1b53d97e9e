import { random } from "@tick-arcade/bots";
import {
  Button,
  createGame,
  createPlayback,
  createRecorder,
  decodeReplay,
  encodeReplay,
  games,
  isFinal,
} from "@tick-arcade/core";

const LONGEST_RUN_SECONDS = 90;

/** The replay file of a run of the random bot. This module runs in Node and in a page alike. */
export function record(name: string, seed: number): string {
  const definition = games[name];
  const startLevel = 1 + (seed % definition.campaign().length);
  const game = createGame(definition, { seed, startLevel });
  const recorder = createRecorder(game);
  const bot = random(game);
  for (let step = 0; step < LONGEST_RUN_SECONDS * definition.ticksPerSecond && !isFinal(game.phase); step++) {
    recorder.step(game.phase === "playing" ? bot.act(game) : { buttons: Button.Confirm });
  }
  return encodeReplay(recorder.toReplay());
}

/** The game's hash after every step of a replay file. */
export function hashesOf(file: string): string[] {
  const replay = decodeReplay(file);
  const playback = createPlayback(games[replay.game], replay);
  const hashes = [];
  while (playback.step()) hashes.push(playback.game.hash());
  return hashes;
}
