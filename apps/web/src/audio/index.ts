import { type Device, openDevice } from "./device.ts";
import { effectFor, ui } from "./effects/common.ts";
import type { Effect, Effects } from "./effects/effect.ts";
import { gainOf, type Volumes } from "./mixer.ts";
import { type Music, startMusic } from "./music/music.ts";

export type { Volumes };

/** The arcade's sound. Every call is safe at any time, and does nothing where there is no WebAudio. */
export interface Audio {
  /** Starts the sound. Keys, clicks and touches do so by themselves; call it for a gamepad's button. */
  unlock(): void;
  /** Plays the effects of one tick's events. */
  playEvents(sounds: Effects, events: readonly { readonly type: string; readonly kind?: string }[]): void;
  playUi(sound: keyof typeof ui): void;
  /** Loops a tune or a recording, or none. If it is the current one, it plays on. */
  playMusic(tune: Music | undefined): void;
  setVolumes(volumes: Volumes): void;
  /** Holds the music at its place until `resume` or another tune. A pause menu's sounds still play. */
  suspend(): void;
  resume(): void;
  /** Frees the speakers and stops listening to the page, for good. */
  close(): void;
}

/** Between them, these count as a gesture in every browser. iOS takes only the end of a touch. */
const GESTURES = ["keydown", "pointerup", "touchend", "click"];

/** Creates a sound system. It is silent while the page is hidden. */
export function createAudio(): Audio {
  let device: Device | undefined;
  let volumes: Volumes = { music: 1, effects: 1, muted: false };
  let music = { tune: undefined as Music | undefined, position: 0, held: false };
  const open = new AbortController();
  const { signal } = open;
  let stopMusic: (() => number) | undefined;

  /** Starts or stops the sequencer to match the state, so that music nobody hears costs nothing. */
  function syncMusic(): void {
    const tune = music.held || gainOf(volumes, "music") === 0 ? undefined : music.tune;
    if (tune && device) {
      stopMusic ??= startMusic(tune, music.position, device.synth, device.mixer.music);
    } else if (stopMusic) {
      music.position = stopMusic();
      stopMusic = undefined;
    }
  }

  function hold(held: boolean): void {
    music.held = held;
    syncMusic();
  }

  function unlock(): void {
    if (signal.aborted) return;
    device ??= openDevice(volumes);
    if (!document.hidden) device?.wake();
    syncMusic();
  }

  function play(effects: Effect[]): void {
    // On a stopped clock they would pile up, and all sound together later.
    if (device?.isRunning() && gainOf(volumes, "effects") > 0) device.playEffects(effects);
  }

  // They stay for good: after a phone call or a locked screen, iOS wants a new gesture.
  for (const type of GESTURES) addEventListener(type, unlock, { capture: true, passive: true, signal });
  document.addEventListener("visibilitychange", () => (document.hidden ? device?.sleep() : device?.wake()), {
    signal,
  });

  return {
    unlock,
    playEvents(sounds, events) {
      if (events.length > 0) play(events.flatMap(({ type, kind }) => effectFor(sounds, type, kind) ?? []));
    },
    playUi: (sound) => play([ui[sound]]),
    playMusic(tune) {
      if (tune === music.tune) return;
      hold(true);
      music = { tune, position: 0, held: false };
      syncMusic();
    },
    setVolumes({ music, effects, muted }) {
      volumes = { music, effects, muted };
      device?.mixer.setVolumes(volumes);
      syncMusic();
    },
    suspend: () => hold(true),
    resume: () => hold(false),
    close() {
      hold(true);
      open.abort();
      device?.close();
      device = undefined;
    },
  };
}
