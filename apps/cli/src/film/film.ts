import { type GameDefinition, replayLength, verifyReplay } from "@tick-arcade/core";
import { complain, Exit, isReplayError, UsageError } from "../common/errors.ts";
import { printLines } from "../common/output.ts";
import { type OutputKind, prepareOutput, streamOutput } from "../common/output-file.ts";
import { type Progress, showProgress } from "../common/progress.ts";
import { figure, printable } from "../common/text.ts";
import { type FilmPiece, loadArt, mediaOf, type Span } from "../loading/art.ts";
import { loadGame } from "../loading/game.ts";
import { gameOfReplay, loadReplay } from "../loading/replay.ts";

/** The options of `arcade film`, parsed. */
export interface FilmOptions {
  readonly out: string;
  readonly from?: number;
  readonly to?: number;
  readonly game?: string;
}

const GIF: OutputKind = { name: "a GIF", recognises: (head) => /^GIF8[79]a/.test(head) };

const inSeconds = (steps: number, ticksPerSecond: number) => Number((steps / ticksPerSecond).toFixed(2));

/** Runs `arcade film`, and gives its exit code. */
export async function film(path: string, options: FilmOptions): Promise<number> {
  const { out, game } = options;
  if (!/\.gif$/i.test(out)) throw new UsageError(`--out must end in .gif, and "${out}" does not`);
  const given = game === undefined ? undefined : await loadGame(game);
  const { replay, definition, mismatch } = open(path, given);
  if (mismatch) {
    complain(`${path} does not play as it was recorded, from step ${mismatch.step}; no film was made`);
    return Exit.failed;
  }
  const span = spanOf(options, replayLength(replay), definition.ticksPerSecond);
  prepareOutput(out, GIF);

  const media = await mediaOf(definition === given && game ? game : definition.name, "the film");
  const pieces = await (await loadArt()).filmOf(definition, media, replay, span);
  const tally = { bytes: 0 };
  await streamOutput(out, bytesOf(pieces, tally), GIF);
  const [from, to] = [span.from, span.to].map((steps) => inSeconds(steps, definition.ticksPerSecond));
  const size = `${figure(Math.ceil(tally.bytes / 1024))} KB`;
  printLines([printable(`Wrote ${out}: ${definition.title} from ${from} to ${to} seconds, ${size}`)]);
  return Exit.fine;
}

function open(path: string, given: GameDefinition | undefined) {
  try {
    const replay = loadReplay(path);
    const definition = gameOfReplay(replay, given);
    return { replay, definition, mismatch: verifyReplay(definition, replay).mismatch };
  } catch (error) {
    throw isReplayError(error) ? new UsageError(`${path}: ${error.message}`) : error;
  }
}

/** A film that is asked to go on past the replay's end stops there. */
function spanOf(
  { from = 0, to = Number.POSITIVE_INFINITY }: FilmOptions,
  length: number,
  ticksPerSecond: number,
): Span {
  if (to <= from) throw new UsageError(`--to must be later than ${from} seconds, where the film starts`);
  const start = Math.round(from * ticksPerSecond);
  if (start >= length) {
    const end = `the replay ends at ${inSeconds(length, ticksPerSecond)} seconds`;
    throw new UsageError(`there is nothing to film from ${from} seconds on: ${end}`);
  }
  return { from: start, to: Math.min(length, Math.max(start + 1, Math.round(to * ticksPerSecond))) };
}

/** The file's bytes, with a progress bar while they are made. */
function* bytesOf(pieces: Iterable<FilmPiece>, tally: { bytes: number }): Generator<Uint8Array> {
  let progress: Progress | undefined;
  let shown = 0;
  try {
    for (const { bytes, done, frames } of pieces) {
      if (!bytes) continue;
      progress ??= showProgress(frames, "frames");
      progress.advance(done - shown);
      shown = done;
      tally.bytes += bytes.length;
      yield bytes;
    }
  } finally {
    progress?.clear();
  }
}
