import { pitchOf } from "../pitch.ts";
import type { Timbre, Tone } from "../tone.ts";

const SINGING = { hertz: 5.5, cents: 18 };

/** The band that plays every tune. */
export const INSTRUMENTS = {
  trumpet: { wave: "pulse", volume: 0.17, sustain: 0.6, vibrato: SINGING, cutoffHertz: [5200, 2600] },
  reed: {
    wave: "square",
    volume: 0.085,
    attack: 0.012,
    sustain: 0.7,
    vibrato: SINGING,
    cutoffHertz: [3200, 1800],
  },
  flute: { wave: "triangle", volume: 0.13, attack: 0.03, sustain: 0.75, release: 0.08, vibrato: SINGING },
  musicBox: { wave: "bell", volume: 0.17, sustain: 0.25, release: 0.3 },
  zap: { wave: "sawtooth", volume: 0.17, sustain: 0.55, cutoffHertz: [4600, 1200] },

  guitar: { wave: "pulse", volume: 0.055, sustain: 0.15, cutoffHertz: [3000, 900] },
  piano: { wave: "bell", volume: 0.04, sustain: 0.3, release: 0.1 },
  harp: { wave: "triangle", volume: 0.085, sustain: 0.4, release: 0.3 },
  strings: {
    wave: "sawtooth",
    volume: 0.028,
    attack: 0.25,
    sustain: 0.8,
    release: 0.3,
    cutoffHertz: [1400, 800],
  },

  roundBass: { wave: "triangle", volume: 0.19, sustain: 0.55 },
  pluckedBass: { wave: "square", volume: 0.11, sustain: 0.5, cutoffHertz: [1000, 300] },
  rubberBass: { wave: "sawtooth", volume: 0.19, sustain: 0.6, cutoffHertz: [1600, 250] },
} as const satisfies Record<string, Timbre>;

const hit = (wave: Timbre["wave"], note: string, length: number, volume: number, slide = 0): Tone => ({
  wave,
  pitch: pitchOf(note),
  start: 0,
  length,
  volume,
  slide,
  attack: 0.001,
  sustain: 0.05,
  release: 0.01,
});

/** By their letters in a drum line: kick, snare, tom, rim, hi-hat, open hi-hat, brush. */
export const DRUMS: Readonly<Record<string, readonly Tone[]>> = {
  k: [hit("sine", "E3", 0.13, 0.28, -22)],
  s: [hit("noise", "C7", 0.13, 0.3), hit("triangle", "G3", 0.07, 0.12, -5)],
  t: [hit("triangle", "A3", 0.14, 0.2, -9)],
  r: [hit("triangle", "A5", 0.025, 0.07, -3)],
  h: [hit("noise", "C9", 0.035, 0.09)],
  o: [hit("noise", "B8", 0.16, 0.08)],
  b: [{ ...hit("noise", "E8", 0.12, 0.055), attack: 0.02 }],
};
