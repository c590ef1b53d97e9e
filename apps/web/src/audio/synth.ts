import { hertzOf } from "./pitch.ts";
import type { Tone } from "./tone.ts";

/** Short enough to sound instant, long enough not to click. */
const DEFAULT_ENVELOPE = { attack: 0.004, sustain: 0.5, release: 0.03 };
const PULSE_WIDTH = 0.25;
const HARMONICS = {
  pulse: Array.from({ length: 24 }, (_, n) => (n === 0 ? 0 : Math.sin(n * Math.PI * PULSE_WIDTH) / n)),
  bell: [0, 1, 0.25, 0.05, 0.18, 0, 0, 0.04],
};

/** Plays a tone into `output`, counting its start from `origin` on the context's clock. */
export type Synth = (tone: Tone, output: AudioNode, origin: number) => void;

function glide(param: AudioParam, from: number, to: number, start: number, end: number): void {
  param.setValueAtTime(from, start);
  if (to !== from) param.exponentialRampToValueAtTime(to, end);
}

/** The one place where a tone becomes audio nodes. They take themselves apart when it ends. */
export function createSynth(context: BaseAudioContext): Synth {
  const waves = {
    pulse: new PeriodicWave(context, { real: HARMONICS.pulse }),
    bell: new PeriodicWave(context, { imag: HARMONICS.bell }),
  };
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.getChannelData(0).forEach((_, index, samples) => {
    samples[index] = Math.random() * 2 - 1;
  });

  function createVoice({ wave }: Tone): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
    if (wave === "noise") {
      const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
      const band = new BiquadFilterNode(context, { type: "bandpass" });
      source.connect(band);
      return [source, band];
    }
    const shape = wave === "pulse" || wave === "bell" ? { periodicWave: waves[wave] } : { type: wave };
    const oscillator = new OscillatorNode(context, shape);
    return [oscillator, oscillator];
  }

  return (tone, output, origin) => {
    const { attack, sustain, release } = { ...DEFAULT_ENVELOPE, ...tone };
    const start = origin + tone.start;
    const end = start + tone.length;
    const [source, voice] = createVoice(tone);
    const envelope = new GainNode(context, { gain: 0 });
    const sources = [source];
    const nodes: AudioNode[] = [source, voice, envelope];

    glide(voice.frequency, hertzOf(tone.pitch), hertzOf(tone.pitch + (tone.slide ?? 0)), start, end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(tone.volume, start + Math.min(attack, tone.length / 2))
      .exponentialRampToValueAtTime(tone.volume * sustain, end)
      .linearRampToValueAtTime(0, end + release);

    if (tone.cutoffHertz) {
      const filter = new BiquadFilterNode(context, { type: "lowpass" });
      glide(filter.frequency, ...tone.cutoffHertz, start, end);
      voice.connect(filter).connect(envelope);
      nodes.push(filter);
    } else {
      voice.connect(envelope);
    }
    if (tone.vibrato) {
      const wobble = new OscillatorNode(context, { frequency: tone.vibrato.hertz });
      const depth = new GainNode(context, { gain: 0 });
      depth.gain.setValueAtTime(0, start).linearRampToValueAtTime(tone.vibrato.cents, end);
      wobble.connect(depth).connect(voice.detune);
      sources.push(wobble);
      nodes.push(wobble, depth);
    }

    envelope.connect(output);
    for (const each of sources) {
      each.start(start);
      each.stop(end + release);
    }
    source.onended = () => {
      for (const node of nodes) node.disconnect();
    };
  };
}
