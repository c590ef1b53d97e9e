import type { Section, Tune } from "tick-arcade/embed";

/** Bars from lines such as "C G7 | E5 - G5 .": the chords, a stroke, and the melody. */
const bars = (text: string) =>
  text
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => line.split(/ +\| /));

const morningCall = `
  D    | A4 D5 . F#5 A5 - F#5 A5
  G    | B5 - . G5 D5 - G5 B5
  D    | A5 - F#5 . D5 E5 F#5 .
  A    | E5 - - C#5 A4 - . .`;
const skipping: Section = {
  lead: "trumpet",
  harmony: ["guitar", ". x . x x . x ."],
  bass: ["pluckedBass", "1 . 1 5 . 5 8 5"],
  drums: "k h sh k h kh s h",
  fill: "k h s k s s t t",
  bars: bars(`${morningCall}
    Bm   | B4 D5 . F#5 B5 - A5 F#5
    G    | G5 - . D5 B5 - A5 G5
    Em7  | E5 F#5 G5 . B5 - G5 E5
    A    | A5 - - . E5 . C#5 .`),
};
const homeward: Section = {
  ...skipping,
  bars: bars(`${morningCall}
    Bm   | B4 D5 . F#5 B5 - C#6 D6
    G Gm | D6 - B5 G5 Bb5 - G5 E5
    D A  | F#5 A5 . F#5 E5 - C#5 E5
    D    | D5 - - . D6 . . .`),
};
const hilltop: Section = {
  lead: "flute",
  harmony: ["harp", "1 5 8 10 12 10 8 5"],
  bass: ["roundBass", "1 - - 1 5 - 8 -"],
  drums: "k h h h s h k h",
  fill: "k h s h s s s o",
  bars: bars(`
    Gmaj7 | B5 - - - F#5 - G5 A5
    A     | C#6 - - - A5 - E5 -
    F#m7  | A5 - - - E5 - F#5 A5
    Bm    | D6 - C#6 B5 - - F#5 -
    Em7   | G5 - - B5 D6 - - B5
    F#m   | C#6 - - A5 F#5 - - A5
    G     | B5 - D6 - E6 - D6 B5
    A7sus A7 | D6 - - - C#6 - A5 .`),
};

/** A bright run in D major. */
export const firstLight: Tune = {
  beatsPerMinute: 152,
  form: [skipping, homeward, hilltop, { ...skipping, lead: "musicBox", drums: "k h r h k h r h" }, homeward],
};

const millCall = `
  Am   | E5 - A5 C6 B5 A5
  G    | B5 - G5 D5 - G5
  F    | A5 G5 F5 C5 - F5
  E7   | E5 - G#5 B5 - .`;
const turning: Section = {
  lead: "reed",
  harmony: ["guitar", ". x x . x x"],
  bass: ["pluckedBass", "1 . . 5 . 8"],
  drums: "k h h s h h",
  fill: "k h s t t t",
  bars: bars(`${millCall}
    Am   | E5 - A5 C6 D6 E6
    D    | D6 - A5 F#5 - A5
    F    | C6 A5 F5 A5 G5 F5
    E    | E5 - - . B4 D5`),
};
const pressing: Section = {
  ...turning,
  bars: bars(`${millCall}
    C    | G5 - C6 E6 D6 C6
    Dm   | D6 - A5 F5 - A5
    Am E | C6 B5 A5 B5 G#5 E5
    Am   | A5 - - A4 . .`),
};
const lanterns: Section = {
  lead: "flute",
  harmony: ["harp", "1 5 8 10 8 5"],
  bass: ["roundBass", "1 - - 5 - -"],
  drums: "k . b r . b",
  fill: "k . r s s s",
  bars: bars(`
    F    | C6 - - A5 - C6
    G    | D6 - - B5 - G5
    C    | E6 - D6 C6 - G5
    Am   | A5 - - - - E5
    Dm   | F5 - A5 D6 - C6
    G    | B5 - G5 D5 - F5
    C    | E5 G5 C6 E6 - C6
    E7   | B5 - - G#5 - .`),
};

/** A jig in A minor. Each of its beats is a quaver. */
export const ciderPress: Tune = {
  beatsPerMinute: 340,
  beatsPerBar: 6,
  form: [
    turning,
    pressing,
    lanterns,
    pressing,
    { ...turning, lead: "trumpet" },
    { ...pressing, lead: "trumpet" },
    { ...lanterns, lead: "musicBox" },
    lanterns,
  ],
};

const frostCall = `
  Em    | B5 . E6 . B5 G5 . F#5
  Cmaj7 | G5 - E5 . B5 - - .
  G     | D6 . G6 . D6 B5 . A5
  D     | A5 - F#5 . D5 - - .`;
const glittering: Section = {
  lead: "musicBox",
  harmony: ["harp", "1 5 8 5 10 5 8 5"],
  bass: ["roundBass", "1 . 1 1 . 1 5 ."],
  drums: "k b h k s b h b",
  fill: "k b h k s t t o",
  bars: bars(`${frostCall}
    Am7   | C6 . E6 . C6 A5 . G5
    Em    | B5 - G5 . E5 - G5 A5
    Cmaj7 | B5 - . G5 E6 - D6 C6
    B7    | B5 - - . F#5 . D#5 .`),
};
const climbing: Section = {
  ...glittering,
  lead: "flute",
  bars: bars(`${frostCall}
    Am7   | E5 . A5 . C6 - B5 A5
    C     | G5 . C6 . E6 - D6 C6
    B7sus B7 | B5 - E6 - D#6 - F#6 -
    Em    | E6 - - - . . . .`),
};
const summit: Section = {
  lead: "zap",
  harmony: ["strings", "x - - -"],
  bass: ["rubberBass", "1 1 8 1 1 8 1 5"],
  drums: "k h s h k k s h",
  fill: "k s k s s s t t",
  bars: bars(`
    C    | E5 - - G5 - - C6 -
    D    | D6 - - A5 - - F#5 A5
    Bm   | B5 - - F#5 - - D5 F#5
    Em   | G5 - F#5 E5 - - B4 -
    Am   | C5 - E5 A5 - - G5 A5
    D    | F#5 - A5 D6 - - C6 D6
    Cmaj7 | E6 - - B5 - - G5 -
    B7   | F#5 - - A5 B5 - - .`),
};

/** A cold, steady climb in E minor. */
export const northernLights: Tune = {
  beatsPerMinute: 138,
  form: [glittering, climbing, summit, { ...climbing, lead: "musicBox" }, { ...summit, lead: "trumpet" }],
};
