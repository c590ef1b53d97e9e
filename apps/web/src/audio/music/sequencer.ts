import type { Synth } from "../synth.ts";
import type { Tone } from "../tone.ts";
import type { Score } from "./arrange.ts";
import { createRoom } from "./room.ts";

/** Notes go to the audio clock this far ahead, so that a busy page does not upset the beat. */
const LOOKAHEAD_SECONDS = 0.5;
const LEAD_IN_SECONDS = 0.06;
const TIMER_MS = 50;

/** Visits each tone of the endless loop that starts from `from` seconds up to `to`, with the start of its lap. */
export function forEachToneBetween(
  score: Score,
  from: number,
  to: number,
  visit: (tone: Tone, lapStart: number) => void,
): void {
  for (let lap = Math.floor(from / score.seconds); lap * score.seconds < to; lap++) {
    const lapStart = lap * score.seconds;
    for (const tone of score.tones) {
      if (lapStart + tone.start >= to) break;
      if (lapStart + tone.start >= from) visit(tone, lapStart);
    }
  }
}

/** Loops a score from `position` seconds in. Returns a function that stops it and gives the position reached. */
export function playScore(score: Score, position: number, synth: Synth, output: AudioNode): () => number {
  const { context } = output;
  const room = createRoom(output, score.secondsPerBeat);
  const origin = context.currentTime + LEAD_IN_SECONDS - position;
  let scheduled = position;

  function schedule(): void {
    const now = context.currentTime - origin;
    // After a stall the missed notes are dropped, or they would all sound at once.
    const from = Math.max(scheduled, now);
    scheduled = now + LOOKAHEAD_SECONDS;
    forEachToneBetween(score, from, scheduled, (tone, lapStart) =>
      synth(tone, room.input, origin + lapStart),
    );
  }

  schedule();
  const timer = setInterval(schedule, TIMER_MS);
  return () => {
    clearInterval(timer);
    room.close();
    return Math.max(position, context.currentTime - origin);
  };
}
