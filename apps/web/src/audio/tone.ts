/** How an instrument sounds, whatever note it plays. Times are in seconds. */
export interface Timbre {
  /** Noise has no pitch of its own: it is filtered to a band around the tone's. */
  readonly wave: "sine" | "triangle" | "square" | "sawtooth" | "pulse" | "bell" | "noise";
  /** Peak amplitude, where 1 is full scale. */
  readonly volume: number;
  readonly attack?: number;
  /** The share of the volume that is left when the note ends; above 0. */
  readonly sustain?: number;
  /** The fade that follows the note. */
  readonly release?: number;
  /** Semitones that the pitch moves over the note. */
  readonly slide?: number;
  /** It grows over the note, as a singer's does. */
  readonly vibrato?: { readonly hertz: number; readonly cents: number };
  /** A low-pass filter closes from the first frequency to the second over the note. */
  readonly cutoffHertz?: readonly [from: number, to: number];
}

/** One note. Effects and tunes are both lists of these. */
export interface Tone extends Timbre {
  /** A MIDI number. */
  readonly pitch: number;
  /** Seconds from the start of its effect or tune. */
  readonly start: number;
  readonly length: number;
}

/** Seconds until the last of the tones ends. */
export const lengthOf = (tones: readonly Tone[]) =>
  Math.max(...tones.map((tone) => tone.start + tone.length));
