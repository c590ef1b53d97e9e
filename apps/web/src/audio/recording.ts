/** The usual rate of a sound card. A recording at another rate is resampled as it plays. */
const SAMPLES_A_SECOND = 48_000;

/** Decodes an audio file without opening the speakers. */
export function decodeRecording(bytes: ArrayBuffer): Promise<AudioBuffer> {
  return new OfflineAudioContext(1, 1, SAMPLES_A_SECOND).decodeAudioData(bytes);
}

/** Plays a recording from `position` seconds in. */
export function playRecording(
  buffer: AudioBuffer,
  output: AudioNode,
  options: AudioBufferSourceOptions,
  position = 0,
): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(output.context, { buffer, ...options });
  source.onended = () => source.disconnect();
  source.connect(output);
  source.start(0, position);
  return source;
}
