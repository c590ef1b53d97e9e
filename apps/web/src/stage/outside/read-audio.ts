import * as v from "valibot";
import { type Effect, notes, VOICE_NAMES } from "../../audio/effects/effect.ts";
import { arrange, type Bar, type Section, type Tune } from "../../audio/music/arrange.ts";
import { pickFromChord } from "../../audio/music/chords.ts";
import { INSTRUMENTS } from "../../audio/music/instruments.ts";
import type { Music } from "../../audio/music/music.ts";
import { readLine as readNotation } from "../../audio/notation.ts";
import { pitchOf } from "../../audio/pitch.ts";
import type { Tone } from "../../audio/tone.ts";
import { at, Flag, fields, listOf, number, tableIn, whole } from "./checks.ts";
import { type Files, isAddress, recordingAt } from "./media.ts";

const SECONDS_A_NOTE = 0.08;

const Instrument = v.picklist(Object.keys(INSTRUMENTS) as Section["lead"][]);
const Accompaniment = v.strictTuple([Instrument, v.string()]);
const Semitones = number(-48, 48);

function readLine(entry: unknown): Tone[] {
  const line = fields(
    {
      notes: v.string(),
      voice: v.optional(v.picklist(VOICE_NAMES), "chip"),
      seconds: v.optional(number(0.001, 60)),
      slide: v.optional(Semitones),
      volume: v.optional(number(0, 2), 1),
    },
    typeof entry === "string" ? { notes: entry } : entry,
  );
  const { seconds = line.notes.trim().split(/\s+/).length * SECONDS_A_NOTE, slide } = line;
  const tones = notes(line.voice, line.notes, seconds, slide === undefined ? {} : { slide });
  return tones.map((tone) => ({ ...tone, volume: tone.volume * line.volume }));
}

/** Reads one entry of an author's `sounds`. */
export function readSound(entry: unknown, files: Files): Effect {
  if (isAddress(entry)) return { tones: [], recording: recordingAt(entry, files) };
  if (Array.isArray(entry)) return { tones: listOf(readLine)(entry).flat() };
  if (typeof entry === "string" || !("lines" in tableIn(entry))) return { tones: readLine(entry) };
  const { lines, ...rest } = fields(
    {
      lines: listOf(readLine),
      streak: v.optional(v.pipe(v.array(Semitones), v.nonEmpty()), [0]),
      jingle: Flag,
    },
    entry,
  );
  return { tones: lines.flat(), ...rest };
}

function checkBar([chords, melody]: Bar): void {
  for (const { symbol } of readNotation(melody, 1)) pitchOf(symbol);
  for (const chord of chords.split(" ")) pickFromChord(chord, "1", 0);
}

function readSection(entry: unknown): Section {
  const { fill, ...given } = fields(
    {
      lead: v.optional(Instrument, "flute"),
      harmony: v.optional(Accompaniment, ["guitar", ". x . x"]),
      bass: v.optional(Accompaniment, ["roundBass", "1 . 5 ."]),
      drums: v.optional(v.string(), "k h s h"),
      fill: v.optional(v.string()),
      bars: v.pipe(v.array(v.strictTuple([v.string(), v.string()])), v.nonEmpty("the list is empty")),
    },
    entry,
  );
  const section = { ...given, fill: fill ?? given.drums };
  const silence = ["C", "."] as const;
  arrange({
    beatsPerMinute: 60,
    beatsPerBar: 4,
    swing: 0.5,
    form: [{ ...section, bars: [silence, silence] }],
  });
  at("bars", () => section.bars.map((bar, index) => at(index, () => checkBar(bar))));
  return section;
}

/** Reads a tune, or takes an audio file. A wrong note is found now, and not when it is due. */
export function readMusic(entry: unknown, files: Files): Music {
  if (isAddress(entry)) return recordingAt(entry, files);
  const tune: Tune = fields(
    {
      beatsPerMinute: v.optional(number(20, 400), 120),
      beatsPerBar: v.optional(whole(1, 16), 4),
      swing: v.optional(number(0.25, 0.75), 0.5),
      form: listOf(readSection),
    },
    entry,
  );
  return tune;
}
