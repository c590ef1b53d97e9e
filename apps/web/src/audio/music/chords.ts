import { OCTAVE, pitchOf } from "../pitch.ts";

/** Semitones above the root, by the suffix of a chord's name. */
const QUALITIES: Readonly<Record<string, readonly number[]>> = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  "7": [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  m6: [0, 3, 7, 9],
  maj7: [0, 4, 7, 11],
  m7b5: [0, 3, 6, 10],
  "7sus": [0, 5, 7, 10],
};

/**
 * The pitches that a symbol of an accompaniment picks from a chord such as "F#m7", none below `lowest`.
 * "1", "3", "5" and "7" are its notes, "8", "10" and "12" the first three an octave up, and "x" is all at once.
 */
export function pickFromChord(chord: string, symbol: string, lowest: number): number[] {
  const [, name, suffix] = /^([A-G][#b]?)(.*)$/.exec(chord) ?? [];
  const intervals = QUALITIES[suffix];
  if (!intervals) throw new Error(`"${chord}" is not a known chord.`);
  const fold = (pitch: number) => lowest + ((((pitch - lowest) % OCTAVE) + OCTAVE) % OCTAVE);
  const root = fold(pitchOf(`${name}0`));
  // Folded into one octave, each chord takes the inversion nearest to its neighbours.
  if (symbol === "x") return intervals.map((interval) => fold(root + interval));

  const [, third, fifth, seventh = OCTAVE] = intervals;
  const degrees: Record<string, number> = {
    1: 0,
    3: third,
    5: fifth,
    7: seventh,
    8: OCTAVE,
    10: OCTAVE + third,
    12: OCTAVE + fifth,
  };
  if (!(symbol in degrees)) throw new Error(`"${symbol}" is not a degree of a chord.`);
  return [root + degrees[symbol]];
}
