import { type Device, openDevice } from "./device.ts";
import { ui } from "./effects/common.ts";
import type { Effect } from "./effects/effect.ts";
import { effectFor } from "./effects/index.ts";
import { gainOf, type Volumes } from "./mixer.ts";
import { arrange } from "./music/arrange.ts";
import { playScore } from "./music/sequencer.ts";
import { TUNES } from "./music/tunes/index.ts";

export type { Volumes };

/** The arcade's sound. Every call is safe at any time, and does nothing where there is no WebAudio. */
export interface Audio {
  /** Starts the sound. Keys, clicks and touches do so by themselves; call it for a gamepad's button. */
  unlock(): void;
  /** Plays the effects of one tick's events. */
  playEvents(gameName: string, events: readonly { readonly type: string }[]): void;
  playUi(sound: keyof typeof ui): void;
  /** Loops the tune of "menu" or of a game, or none. Naming the current tune lets it play on. */
  playMusic(name: string | undefined): void;
  setVolumes(volumes: Volumes): void;
  /** Holds the music at its place until `resume` or another tune. A pause menu's sounds still play. */
  suspend(): void;
  resume(): void;
}

/** Between them, these count as a gesture in every browser. iOS takes only the end of a touch. */
const GESTURES = ["keydown", "pointerup", "touchend", "click"];

/** Creates the page's sound; one serves its whole life. It is silent while the page is hidden. */
export function createAudio(): Audio {
  let device: Device | undefined;
  let volumes: Volumes = { music: 1, effects: 1, muted: false };
  let music = { name: undefined as string | undefined, position: 0, held: false };
  let stopMusic: (() => number) | undefined;

  /** Starts or stops the sequencer to match the state, so that music nobody hears costs nothing. */
  function syncMusic(): void {
    const tune = music.held || gainOf(volumes, "music") === 0 ? undefined : TUNES[music.name ?? ""];
    if (tune && device) {
      stopMusic ??= playScore(arrange(tune), music.position, device.synth, device.mixer.music);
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
    device ??= openDevice(volumes);
    if (!document.hidden) device?.wake();
    syncMusic();
  }

  function play(effects: Effect[]): void {
    // On a stopped clock they would pile up, and all sound together later.
    if (device?.isRunning() && gainOf(volumes, "effects") > 0) device.playEffects(effects);
  }

  // They stay for good: after a phone call or a locked screen, iOS wants a new gesture.
  for (const type of GESTURES) addEventListener(type, unlock, { capture: true, passive: true });
  document.addEventListener("visibilitychange", () => (document.hidden ? device?.sleep() : device?.wake()));

  return {
    unlock,
    playEvents(gameName, events) {
      if (events.length > 0) play(events.flatMap((event) => effectFor(gameName, event.type) ?? []));
    },
    playUi: (sound) => play([ui[sound]]),
    playMusic(name) {
      if (name === music.name) return;
      hold(true);
      music = { name, position: 0, held: false };
      syncMusic();
    },
    setVolumes({ music, effects, muted }) {
      volumes = { music, effects, muted };
      device?.mixer.setVolumes(volumes);
      syncMusic();
    },
    suspend: () => hold(true),
    resume: () => hold(false),
  };
}
