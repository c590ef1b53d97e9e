import { createPlayback, createPredictor, type Playback, type Replay } from "@tick-arcade/core";
import type { Size } from "../art/bitmap.ts";
import { type Drawable, GameDrawer } from "../stage/drawing/game-drawer.ts";
import type { Look } from "../stage/look/look.ts";
import { MemorySurface } from "../stage/surfaces/memory-surface.ts";
import { frameIn, fullSizeOf, holding } from "./framing.ts";
import { GifWriter } from "./gif.ts";

/** A part of a replay, in steps. `from` is less than `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A moment's work on a film: the file's next bytes, if there are any, and how many frames are done. */
export interface FilmPiece {
  readonly bytes?: Uint8Array<ArrayBuffer>;
  readonly done: number;
  readonly frames: number;
}

/** A whole number of a GIF's steps of time, so that a film has exactly the game's speed. */
const FRAME_MS = 40;
/** Two seconds are drawn before the film starts, so that it opens with the camera and the particles under way. */
const LEAD_IN_FRAMES = 50;
const STEPS_AT_ONCE = 500;

/** Plays to a span's end, pausing often, and finds a size that holds each level in it. */
function* sizeOf(
  playback: Playback,
  look: Look,
  { from, to }: Span,
  pause: FilmPiece,
): Generator<FilmPiece, Size> {
  let size = { width: 1, height: 1 };
  do {
    if (playback.position >= from) size = holding(size, fullSizeOf(playback.game, look));
    if (playback.position % STEPS_AT_ONCE === 0) yield pause;
  } while (playback.step() && playback.position < to);
  return size;
}

/** Makes a GIF of a replay, a piece at a time, so that its caller can write it out or let a page breathe. */
export function* filmReplay(drawable: Drawable, replay: Replay, span: Span): Generator<FilmPiece, void> {
  const { definition, look } = drawable;
  const stepsAfter = (frames: number) => (frames * FRAME_MS * definition.ticksPerSecond) / 1000;
  const frames = Math.max(1, Math.round((span.to - span.from) / stepsAfter(1)));
  const playback = createPlayback(definition, replay);
  const { game } = playback;
  const size = yield* sizeOf(playback, look, span, { done: 0, frames });
  const surface = new MemorySurface(size);
  const drawer = new GameDrawer(drawable, surface);
  const predict = createPredictor(game);
  const gif = new GifWriter(size);

  const first = -Math.min(LEAD_IN_FRAMES, Math.floor(span.from / stepsAfter(1)));
  playback.seek(span.from + stepsAfter(first));
  drawer.arrive(playback.position === 0);
  for (let index = first; index < frames; index++) {
    const time = span.from + stepsAfter(index);
    while (playback.position + 1 <= time && playback.step()) drawer.react(game.events);
    const inputs = game.phase === "playing" ? playback.peekAll() : undefined;
    const frame = frameIn(size, game, look);
    surface.smooths = frame.zoom < 1;
    surface.begin(frame.width * frame.zoom, frame.height * frame.zoom);
    drawer.draw(game, frame, { alpha: time % 1, dtMs: FRAME_MS, ...(inputs && { next: predict(inputs) }) });
    if (index < 0) yield { done: 0, frames };
    else yield { bytes: gif.frame(surface.picture, FRAME_MS), done: index + 1, frames };
  }
  yield { bytes: gif.end(), done: frames, frames };
}
