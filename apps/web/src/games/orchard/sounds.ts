import type { Sound } from "tick-arcade/embed";

const line = (voice: string, notes: string, seconds: number, more?: { slide?: number; volume?: number }) => ({
  voice,
  notes,
  seconds,
  ...more,
});

/** Wood, leaves and bells. What is heard at every step is kept quiet. */
export const sounds: Record<string, Sound> = {
  jump: [line("soft", "A4", 0.11, { slide: 10 }), line("hiss", "D7", 0.03, { volume: 0.25 })],
  land: [line("thud", "D3", 0.05, { volume: 0.4 }), line("hiss", "A5", 0.04, { volume: 0.25 })],
  bump: line("thud", "A3", 0.08, { volume: 0.7 }),
  fruit: { lines: [line("chime", "A5 D6", 0.09, { volume: 0.8 })], streak: [0, 2, 4, 7, 9, 12, 9, 12] },
  stomp: { lines: [line("thud", "A4", 0.08), line("chip", ". D5 A5", 0.13)], streak: [0, 4, 7, 12] },
  hit: [line("buzz", "D4 A3", 0.14, { slide: -5 }), line("hiss", "D6", 0.1)],
  defeat: line("hiss", "A6", 0.12, { slide: -14, volume: 0.7 }),
  lost: line("soft", "A4", 0.2, { slide: -14, volume: 0.3 }),
  hurt: line("buzz", "F5 B4 D5 G#4 -", 0.32, { slide: -3 }),
  spring: [line("soft", "D4 A3 D4", 0.27, { slide: 17 }), line("thud", "D4", 0.06)],
  checkpoint: [line("chime", "D5 F#5 A5 D6 - -", 0.42), line("soft", "D4 - A4 -", 0.4, { volume: 0.5 })],
  respawn: line("soft", "D4 A4 D5", 0.18, { slide: 3, volume: 0.7 }),
  "extra-life": [line("chime", "A5 D6 F#6 E6 A6 - -", 0.55), line("soft", "D4 F#4 A4", 0.5, { volume: 0.5 })],
  crack: line("hiss", "D5 . A4 . F5", 0.16, { volume: 1.1 }),
  crumble: [line("hiss", "A4", 0.25, { slide: -14, volume: 0.7 }), line("thud", "F3", 0.1, { volume: 0.5 })],
  regrow: line("soft", "D4", 0.06, { slide: 7, volume: 0.25 }),
  rare: [
    line("chime", "F#5 A5 C#6 E6 C#6 A6 - -", 0.7),
    line("soft", "D4 - A4 - F#5 -", 0.7, { volume: 0.5 }),
  ],
  power: [line("chip", "G4 D5 B4 G5 D6 -", 0.36), line("soft", "G3 - D4", 0.36, { volume: 0.5 })],
  warn: line("hollow", "E5 . E5", 0.12, { volume: 0.45 }),
  shoot: line("soft", "G5", 0.06, { slide: -12, volume: 0.5 }),
  burst: line("hiss", "F6", 0.05, { volume: 0.65 }),
  crash: [line("thud", "G2", 0.18), line("hiss", "D4", 0.2, { slide: -10, volume: 0.6 })],
  roar: [
    line("buzz", "D3 F3 D3 G#2 - -", 0.8, { slide: -2 }),
    line("hiss", "A4", 0.8, { slide: -9, volume: 0.5 }),
  ],
  "hit:bee": line("buzz", "A4", 0.12, { slide: 7, volume: 0.4 }),
  goal: [
    line("chime", "D6 A5 D6 A5 D6 - -", 0.8),
    line("hiss", ". . D6 . A6 . F6 .", 1.4, { slide: -12, volume: 0.5 }),
  ],
  "finished-level": {
    jingle: true,
    lines: [
      line("chip", "A4 D5 F#5 A5 - F#5 B5 - G5 C#6 - A5 D6 - - - - -", 1.8),
      line("hollow", "F#4 - G4 A4 F#5 -", 1.8, { volume: 0.5 }),
      line("soft", "D3 - G3 A3 D3 -", 1.8, { volume: 0.7 }),
    ],
  },
};
