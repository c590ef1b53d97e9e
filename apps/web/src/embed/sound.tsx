import { effect, signal } from "@preact/signals";
import { type Audio, createAudio } from "../audio/index.ts";
import type { Music } from "../audio/music/music.ts";
import type { PlayerAudio } from "../player/host.ts";
import { Mute } from "../player/mute.tsx";

const VOLUME = 0.8;

/** One player's sound. It holds the speakers only while it has the focus, so a page is never a chorus. */
export function createSound(startsMuted: boolean, onChange: () => void) {
  let speakers: Audio | undefined;
  const tune = signal<Music>();
  const isHeld = signal(false);
  const muted = signal(startsMuted);

  function mute(now: boolean): void {
    if (now === muted.value) return;
    muted.value = now;
    onChange();
  }

  const MuteButton = () => <Mute isMuted={muted.value} onChange={mute} />;

  const audio: PlayerAudio = {
    playEvents: (sounds, events) => speakers?.playEvents(sounds, events),
    playMusic: (next) => (tune.value = next),
    suspend: () => (isHeld.value = true),
    resume: () => (isHeld.value = false),
  };

  return {
    audio,
    MuteButton,
    mute,
    isMuted: () => muted.value,

    /** Sounds until the signal aborts, from the next key, click or touch on. */
    open(whileInUse: AbortSignal): void {
      const opened = createAudio();
      speakers = opened;
      const stopFollowing = effect(() => {
        opened.setVolumes({ music: VOLUME, effects: VOLUME, muted: muted.value });
        opened.playMusic(tune.value);
        opened[isHeld.value ? "suspend" : "resume"]();
      });
      addEventListener("padpress", opened.unlock, { signal: whileInUse });
      whileInUse.addEventListener("abort", () => {
        stopFollowing();
        opened.close();
        speakers = undefined;
      });
    },
  };
}
