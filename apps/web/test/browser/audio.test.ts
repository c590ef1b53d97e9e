import { expect, test } from "vitest";
import { LIMITER } from "../../src/audio/mixer.ts";
import { TUNES } from "../audio/shipped.ts";
import { openPage } from "./harness.ts";
import { bundleForPage } from "./support/bundle.ts";

const script = await bundleForPage(new URL("./support/audio-lab.ts", import.meta.url), "lab");
const openLab = (...more) => openPage({ path: "about:blank", initScripts: [script, ...more] });

/** Tracks the nodes that are connected, and listens to what reaches the speakers. */
function probe() {
  const { connect, disconnect } = AudioNode.prototype;
  window.connected = new Set();
  AudioNode.prototype.connect = function (target) {
    connected.add(this);
    window.meter ??= new AnalyserNode(this.context);
    if (target === this.context.destination) connect.call(this, meter);
    return connect.call(this, target);
  };
  AudioNode.prototype.disconnect = function () {
    connected.delete(this);
    disconnect.call(this);
  };
  window.audible = () => {
    const samples = new Float32Array(meter.fftSize);
    meter.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.005);
  };
}

test.each(Object.keys(TUNES))(
  "the %s tune is as loud as the others, with no gap and no limiting",
  { tags: "full" },
  async (name) => {
    const { peak, level, quietest } = await (await openLab()).evaluate((tune) => lab.measureTune(tune), name);
    expect(peak).toBeLessThan(LIMITER.knee);
    expect(Math.abs(level - -23)).toBeLessThan(2);
    expect(quietest).toBeGreaterThan(level - 6);
  },
);

test("every effect is audible, stays under full scale, and dies away", async () => {
  const effects = await (await openLab()).evaluate(() => lab.measureEffects());
  expect(effects.length).toBeGreaterThan(40);
  const faulty = ({ peak, loudest, last }) =>
    peak > LIMITER.ceiling || loudest < -30 || loudest > -9 || last > 0;
  expect(effects.filter(faulty)).toEqual([]);
});

test("all effects at once do not clip", async () => {
  const { peak } = await (await openLab()).evaluate(() => lab.measureUproar());
  expect(peak).toBeGreaterThan(LIMITER.knee);
  expect(peak).toBeLessThan(1);
});

test.each([
  [{ music: 0.5, effects: 0, muted: false }, [true, false]],
  [{ music: 0, effects: 0.5, muted: false }, [false, true]],
  [{ music: 1, effects: 1, muted: true }, [false, false]],
])("with volumes %j, music and effects are heard: %j", async (volumes, heard) => {
  const both = (set) => Promise.all([lab.measureTune("menu", set, 2), lab.measureUproar(set)]);
  const results = await (await openLab()).evaluate(both, volumes);
  expect(results.map(({ peak }) => peak > 0.001)).toEqual(heard);
});

test("music waits for a gesture, holds and resumes, and leaves no node behind", async () => {
  const page = await openLab(probe);
  const until = (condition) => page.waitForFunction(condition, undefined, { polling: 20 });
  await page.evaluate("audio = lab.createAudio(); audio.playMusic(lab.TUNES.menu); audio.playUi('move')");
  expect(await page.evaluate("connected.size")).toBe(0);
  await page.keyboard.press("a");
  await until("audible()");
  await page.evaluate("audio.suspend()");
  await until("!audible()");
  await page.evaluate("audio.resume()");
  await until("audible()");

  await page.evaluate(() => {
    for (let change = 0; change < 50; change++) audio.playMusic(Object.values(lab.TUNES)[change % 4]);
    audio.playEvents(lab.GAME_EFFECTS.pacmen, [{ type: "super" }, { type: "die" }, { type: "unheard-of" }]);
    audio.playMusic(undefined);
  });
  const mixerNodes = 5;
  await expect.poll(() => page.evaluate("connected.size")).toBe(mixerNodes);
});

test("without WebAudio every call is harmless", async () => {
  const page = await openLab("delete window.AudioContext");
  const calls = page.evaluate(() => {
    const audio = lab.createAudio();
    audio.unlock();
    audio.playMusic(lab.TUNES.peach);
    audio.playEvents(lab.GAME_EFFECTS.peach, [{ type: "jump" }]);
    audio.playUi("select");
    audio.setVolumes({ music: 1, effects: 1, muted: true });
    audio.suspend();
    audio.resume();
    return typeof AudioContext;
  });
  await expect(calls).resolves.toBe("undefined");
});

test("sound is marked as playback, which iOS's silent switch does not mute", async () => {
  const page = await openLab('navigator.audioSession = { type: "auto" }');
  await page.evaluate(() => lab.createAudio().unlock());
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe("playback");
});
