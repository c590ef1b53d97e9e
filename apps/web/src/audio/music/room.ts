/** One echo to each side, which gives the dry oscillators width and a room to play in. */
const ECHOES = [
  { beats: 0.5, gain: 0.13, pan: -0.8 },
  { beats: 1, gain: 0.1, pan: 0.8 },
];
/** An echoed bass or kick only muddies the mix. */
const LOWEST_ECHO_HERTZ = 450;
const FADE_SECONDS = 0.12;
/** Music sits under the effects, which carry news. */
const LEVEL = 0.7;

/** Where one playing of a tune sounds. Closing it silences the notes already scheduled. */
export function createRoom(output: AudioNode, secondsPerBeat: number) {
  const { context } = output;
  const input = new GainNode(context, { gain: LEVEL });
  const fader = new GainNode(context);
  const treble = new BiquadFilterNode(context, { type: "highpass", frequency: LOWEST_ECHO_HERTZ });
  const nodes: AudioNode[] = [input, fader, treble];
  input.connect(fader).connect(output);
  input.connect(treble);
  for (const { beats, gain, pan } of ECHOES) {
    const delayTime = beats * secondsPerBeat;
    const echo: AudioNode[] = [
      new DelayNode(context, { delayTime, maxDelayTime: 2 * delayTime }),
      new GainNode(context, { gain }),
      new StereoPannerNode(context, { pan }),
    ];
    echo.reduce((from, to) => from.connect(to), treble).connect(fader);
    nodes.push(...echo);
  }

  return {
    input,
    close(): void {
      const now = context.currentTime;
      fader.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + FADE_SECONDS);
      setTimeout(
        () => {
          for (const node of nodes) node.disconnect();
        },
        2 * FADE_SECONDS * 1000,
      );
    },
  };
}
