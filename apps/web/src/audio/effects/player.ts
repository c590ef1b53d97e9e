import type { Mixer } from "../mixer.ts";
import { playRecording } from "../recording.ts";
import type { Synth } from "../synth.ts";
import { lengthOf } from "../tone.ts";
import type { Effect } from "./effect.ts";

/** Twenty demons that die in one tick make one sound, not one twenty times as loud. */
const SHORTEST_REPEAT_SECONDS = 0.045;
const STREAK_ENDS_SECONDS = 1.5;
/** A replay at high speed would otherwise pile up a roar. */
const MOST_AT_ONCE = 8;
/** The audio thread has already rendered "now", and a note that starts in the past loses its attack. */
const LEAD_SECONDS = 0.008;
const CENTS = 100;

/** Returns a function that plays the effects of one moment. */
export function createEffectPlayer(synth: Synth, mixer: Mixer): (effects: readonly Effect[]) => void {
  const played = new Map<Effect, { at: number; count: number }>();
  let endings: number[] = [];

  function play(effect: Effect): void {
    const now = mixer.effects.context.currentTime;
    const last = played.get(effect);
    if (last && now - last.at < SHORTEST_REPEAT_SECONDS) return;
    endings = endings.filter((ending) => ending > now);
    if (endings.length >= MOST_AT_ONCE && !effect.jingle) return;

    const count = last && now - last.at < STREAK_ENDS_SECONDS ? last.count + 1 : 0;
    const shift = effect.streak?.[count % effect.streak.length] ?? 0;
    played.set(effect, { at: now, count });
    const seconds = Math.max(lengthOf(effect.tones), effect.recording?.duration ?? 0);
    endings.push(now + seconds);
    if (effect.recording) playRecording(effect.recording, mixer.effects, { detune: shift * CENTS });
    for (const tone of effect.tones)
      synth({ ...tone, pitch: tone.pitch + shift }, mixer.effects, now + LEAD_SECONDS);
    if (effect.jingle) mixer.duckMusic(seconds);
  }

  return (effects) => {
    // Of two jingles at once, such as the last level's and the victory's, the later has the last word.
    const jingle = effects.findLast((effect) => effect.jingle);
    for (const effect of effects) if (!effect.jingle || effect === jingle) play(effect);
  };
}
