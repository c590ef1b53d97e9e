/** The player's settings. Each volume runs from 0 to 1. */
export interface Volumes {
  readonly music: number;
  readonly effects: number;
  readonly muted: boolean;
}

/** Two buses with a volume each, and a limiter after them. */
export interface Mixer {
  readonly music: AudioNode;
  readonly effects: AudioNode;
  setVolumes(volumes: Volumes): void;
  /** Holds the music down for so many seconds, to let a jingle in another key through. */
  duckMusic(seconds: number): void;
}

/** Amplitudes: the limiter is transparent below `knee`, and bends all up to `range` to stay under `ceiling`. */
export const LIMITER = { knee: 0.7, ceiling: 0.95, range: 4 };
const CURVE_POINTS = 2049;
/** Time constants, in seconds. A jump in gain would click. */
const FADE = { quick: 0.02, slow: 0.3 };
const DUCKED_GAIN = 0.08;

/** A wave shaper rather than a compressor, which adds delay and lets the front of a bang through. */
function createLimiter(context: BaseAudioContext): AudioNode {
  const { knee, ceiling, range } = LIMITER;
  const room = ceiling - knee;
  const curve = Float32Array.from({ length: CURVE_POINTS }, (_, point) => {
    const level = ((2 * point) / (CURVE_POINTS - 1) - 1) * range;
    const excess = Math.abs(level) - knee;
    return excess <= 0 ? level : Math.sign(level) * (knee + room * Math.tanh(excess / room));
  });
  const input = new GainNode(context, { gain: 1 / range });
  input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return input;
}

/** The gain of a bus. It is squared, so that a slider feels even to the ear. */
export function gainOf(volumes: Volumes, bus: "music" | "effects"): number {
  return !volumes.muted && volumes[bus] > 0 ? Math.min(volumes[bus], 1) ** 2 : 0;
}

/** Builds the mixer and connects it to the speakers. */
export function createMixer(context: BaseAudioContext, volumes: Volumes): Mixer {
  const limiter = createLimiter(context);
  const music = new GainNode(context, { gain: gainOf(volumes, "music") });
  const effects = new GainNode(context, { gain: gainOf(volumes, "effects") });
  const ducker = new GainNode(context);
  ducker.connect(music).connect(limiter);
  effects.connect(limiter);

  return {
    music: ducker,
    effects,
    setVolumes(next) {
      music.gain.setTargetAtTime(gainOf(next, "music"), context.currentTime, FADE.quick);
      effects.gain.setTargetAtTime(gainOf(next, "effects"), context.currentTime, FADE.quick);
    },
    duckMusic(seconds) {
      const now = context.currentTime;
      ducker.gain
        .cancelScheduledValues(now)
        .setTargetAtTime(DUCKED_GAIN, now, FADE.quick)
        .setTargetAtTime(1, now + seconds, FADE.slow);
    },
  };
}
