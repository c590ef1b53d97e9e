import { readLine } from "../notation.ts";
import { pitchOf } from "../pitch.ts";
import type { Timbre, Tone } from "../tone.ts";

/** A sound for something that happens. */
export interface Effect {
  readonly tones: readonly Tone[];
  /** An audio file, which plays with the tones. */
  readonly recording?: AudioBuffer;
  /** Semitones to shift it by, taken in turn while it keeps recurring, so that a streak plays a tune. */
  readonly streak?: readonly number[];
  /** A jingle takes the music's place while it lasts. */
  readonly jingle?: boolean;
}

/** Effects by event type. */
export type Effects = Readonly<Record<string, Effect>>;

const VOICES = {
  chip: { wave: "pulse", volume: 0.32, cutoffHertz: [6000, 3500] },
  hollow: { wave: "square", volume: 0.17, cutoffHertz: [4000, 2000] },
  buzz: { wave: "sawtooth", volume: 0.32, cutoffHertz: [3000, 1000] },
  soft: { wave: "triangle", volume: 0.32 },
  chime: { wave: "bell", volume: 0.24, sustain: 0.4, release: 0.14 },
  thud: { wave: "triangle", volume: 0.5, sustain: 0.1, slide: -14 },
  hiss: { wave: "noise", volume: 0.7, sustain: 0.1 },
} as const satisfies Record<string, Timbre>;

/** An instrument for effects. */
export type Voice = keyof typeof VOICES;

/** Every such instrument. */
export const VOICE_NAMES = Object.keys(VOICES) as Voice[];

/** A line of notes (see `readLine`) that lasts so many seconds, with any changes to its voice. */
export function notes(voice: Voice, line: string, seconds: number, changes?: Partial<Timbre>): Tone[] {
  return readLine(line, seconds).map(({ symbol, start, length }) => ({
    ...VOICES[voice],
    ...changes,
    pitch: pitchOf(symbol),
    start,
    length,
  }));
}

/** An effect of lines that sound together. */
export const sound = (...lines: Tone[][]): Effect => ({ tones: lines.flat() });

/** The same, in the music's place. */
export const jingle = (...lines: Tone[][]): Effect => ({ ...sound(...lines), jingle: true });
