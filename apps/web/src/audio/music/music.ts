import { playRecording } from "../recording.ts";
import type { Synth } from "../synth.ts";
import { arrange, type Tune } from "./arrange.ts";
import { playScore } from "./sequencer.ts";

/** A tune for the band, or an audio file. */
export type Music = Tune | AudioBuffer;

/** Loops music from `position` seconds in. Returns a function that stops it and gives the position reached. */
export function startMusic(music: Music, position: number, synth: Synth, output: AudioNode): () => number {
  if ("form" in music) return playScore(arrange(music), position, synth, output);
  const origin = output.context.currentTime - position;
  const source = playRecording(music, output, { loop: true }, position % music.duration);
  return () => {
    source.stop();
    return output.context.currentTime - origin;
  };
}
