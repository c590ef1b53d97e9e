const SEMITONES_ABOVE_C: Readonly<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Readonly<Record<string, number>> = { "": 0, "#": 1, b: -1 };
const CONCERT_A = { pitch: 69, hertz: 440 };

/** Semitones in an octave. */
export const OCTAVE = 12;

/** The MIDI number of a note such as "C4" (60), "F#5" or "Bb2". */
export function pitchOf(note: string): number {
  const parts = /^([A-G])([#b]?)(\d)$/.exec(note);
  if (!parts) throw new Error(`"${note}" is not a note such as C4, F#5 or Bb2.`);
  return SEMITONES_ABOVE_C[parts[1]] + ACCIDENTALS[parts[2]] + (Number(parts[3]) + 1) * OCTAVE;
}

/** The frequency of a MIDI number. */
export const hertzOf = (pitch: number) => CONCERT_A.hertz * 2 ** ((pitch - CONCERT_A.pitch) / OCTAVE);
