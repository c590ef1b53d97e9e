import { type Audio, createAudio } from "../audio/index.ts";
import type { Tune } from "../audio/music/arrange.ts";
import type { PlayerAudio } from "../player/host.ts";
import { button } from "../ui/button.ts";
import { fill } from "../ui/dom.ts";
import { icon } from "../ui/icons.ts";

const VOLUME = 0.8;

/** One player's sound. It holds the speakers only while it has the focus, so a page is never a chorus. */
export function createSound(startsMuted: boolean, onChange: () => void) {
  let speakers: Audio | undefined;
  let tune: Tune | undefined;
  let held = false;
  let muted = startsMuted;

  const muteButton = button("Mute", () => mute(!muted), { iconOnly: true, attributes: { class: "mute" } });

  function sync(): void {
    speakers?.setVolumes({ music: VOLUME, effects: VOLUME, muted });
    speakers?.playMusic(tune);
    if (held) speakers?.suspend();
    else speakers?.resume();
  }

  function hold(now: boolean): void {
    held = now;
    sync();
  }

  function showMuted(): void {
    muteButton.ariaPressed = `${muted}`;
    fill(muteButton, icon(muted ? "muted" : "sound"));
  }

  function mute(now: boolean): void {
    if (now === muted) return;
    muted = now;
    showMuted();
    sync();
    onChange();
  }

  const audio: PlayerAudio = {
    playEvents: (sounds, events) => speakers?.playEvents(sounds, events),
    playMusic(next) {
      tune = next;
      sync();
    },
    suspend: () => hold(true),
    resume: () => hold(false),
  };

  showMuted();
  return {
    audio,
    muteButton,
    mute,
    isMuted: () => muted,

    /** Sounds until the signal aborts, from the next key, click or touch on. */
    open(signal: AbortSignal): void {
      const opened = createAudio();
      speakers = opened;
      sync();
      addEventListener("padpress", opened.unlock, { signal });
      signal.addEventListener("abort", () => {
        opened.close();
        speakers = undefined;
      });
    },
  };
}
