import { readLine, type Step } from "../notation.ts";
import { pitchOf } from "../pitch.ts";
import type { Tone } from "../tone.ts";
import { pickFromChord } from "./chords.ts";
import { DRUMS, INSTRUMENTS } from "./instruments.ts";

type Instrument = keyof typeof INSTRUMENTS;

/** One bar: its chords, which share it evenly, and its melody. `readLine` explains the notation. */
export type Bar = readonly [chords: string, melody: string];

/** A run of bars. Every line but the melody is one bar long, and repeats under each. */
export interface Section {
  readonly lead: Instrument;
  /** Lines of chord degrees, which `pickFromChord` explains. */
  readonly harmony: readonly [Instrument, string];
  readonly bass: readonly [Instrument, string];
  /** Letters of `DRUMS`. Several in one symbol sound together. */
  readonly drums: string;
  /** The drums of the last bar. */
  readonly fill: string;
  readonly bars: readonly Bar[];
}

/** A composition, as written. */
export interface Tune {
  readonly beatsPerMinute: number;
  readonly beatsPerBar: number;
  /** Where in the beat its second half begins: 0.5 is straight, 0.67 a shuffle. */
  readonly swing: number;
  /** The sections in playing order. The last leads back to the first. */
  readonly form: readonly Section[];
}

/** A tune as tones in order of their start, and the seconds after which it repeats. */
export interface Score {
  readonly tones: readonly Tone[];
  readonly seconds: number;
  readonly secondsPerBeat: number;
}

const LOWEST = { harmony: pitchOf("G3"), bass: pitchOf("E2") };
/** The share of its time that a note sounds, so that repeated notes stay apart. */
const GATE = 0.88;

/** Works out every note that a tune implies. */
export function arrange({ beatsPerMinute, beatsPerBar, swing, form }: Tune): Score {
  const secondsPerBeat = 60 / beatsPerMinute;
  const tones: Tone[] = [];
  let barStart = 0;

  function secondsAt(beat: number): number {
    const part = beat % 1;
    const swung = part < 0.5 ? 2 * part * swing : 1 - 2 * (1 - part) * (1 - swing);
    return (barStart + beat - part + swung) * secondsPerBeat;
  }

  function play(instrument: Instrument, line: string, pitchesOf: (step: Step) => number[]): void {
    for (const step of readLine(line, beatsPerBar)) {
      const start = secondsAt(step.start);
      const length = (secondsAt(step.start + step.length) - start) * GATE;
      for (const pitch of pitchesOf(step)) tones.push({ ...INSTRUMENTS[instrument], pitch, start, length });
    }
  }

  function drum(line: string): void {
    for (const { symbol, start } of readLine(line, beatsPerBar)) {
      for (const letter of symbol) {
        if (!DRUMS[letter]) throw new Error(`"${letter}" in "${line}" is not a drum.`);
        tones.push(...DRUMS[letter].map((tone) => ({ ...tone, start: secondsAt(start) })));
      }
    }
  }

  for (const section of form) {
    section.bars.forEach(([chordLine, melody], bar) => {
      const chords = chordLine.split(" ");
      const chordAt = (beat: number) => chords[Math.floor((beat / beatsPerBar) * chords.length)];
      play(section.lead, melody, ({ symbol }) => [pitchOf(symbol)]);
      for (const part of ["harmony", "bass"] as const) {
        play(...section[part], ({ symbol, start }) => pickFromChord(chordAt(start), symbol, LOWEST[part]));
      }
      drum(bar === section.bars.length - 1 ? section.fill : section.drums);
      barStart += beatsPerBar;
    });
  }
  return { tones: tones.sort((a, b) => a.start - b.start), seconds: secondsAt(0), secondsPerBeat };
}
