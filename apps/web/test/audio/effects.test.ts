import { expect, test, vi } from "vitest";
import { effectFor } from "../../src/audio/effects/common.ts";
import { createEffectPlayer } from "../../src/audio/effects/player.ts";
import { presentations } from "../../src/games/index.ts";
import { presentationOf } from "../play/shipped.ts";

const soundsOf = (name) => presentationOf({ name }).sounds;

function listen() {
  const context = { currentTime: 0 };
  const duckMusic = vi.fn();
  const tones = [];
  const player = createEffectPlayer((tone) => tones.push(tone), { effects: { context }, duckMusic });
  const play = (time, game, ...types) => {
    context.currentTime = time;
    player(types.map((type) => effectFor(soundsOf(game), type)));
    return tones.splice(0);
  };
  return { play, duckMusic };
}

test("the same event many times in a tick sounds once", () => {
  expect(listen().play(0, "peach", "bonk", "bonk", "bonk")).toEqual(
    effectFor(soundsOf("peach"), "bonk").tones,
  );
});

test("a kind can have a sound of its own for an event", () => {
  const { jump, bonk } = soundsOf("peach");
  const sounds = { "enemy-killed": jump, "enemy-killed:beetle": bonk };
  expect(effectFor(sounds, "enemy-killed", "beetle")).toBe(bonk);
  expect(effectFor(sounds, "enemy-killed", "goomba")).toBe(jump);
});

test("a streak of stars climbs, and starts over after a gap", () => {
  const { play } = listen();
  const pitches = [0, 0.5, 1, 5].map((time) => play(time, "stars", "star")[0].pitch);
  expect(pitches.map((pitch) => pitch - pitches[0])).toEqual([0, 2, 7, 0]);
});

test("of two jingles in a tick the later plays, with the music held down for its length", () => {
  const { play, duckMusic } = listen();
  expect(play(0, "peach", "die", "game-over")).toEqual(effectFor(soundsOf("peach"), "game-over").tones);
  expect(duckMusic.mock.calls).toEqual([[expect.closeTo(3)]]);
});

test("in a crowd of effects more are dropped, but never a jingle", () => {
  const { play } = listen();
  play(0, "stars", ...Object.keys(soundsOf("stars")));
  expect(play(0, "stars", "level-start", "die")).toEqual(effectFor(soundsOf("stars"), "die").tones);
  expect(play(5, "stars", "level-start")).toEqual(effectFor(soundsOf("stars"), "level-start").tones);
});

test.each(presentations.map(({ definition }) => definition))(
  "$title has a tune, a sound for every event, and none to spare",
  ({ name, events }) => {
    const { tune, look } = presentationOf({ name });
    expect(look.themes.every(({ music }) => music ?? tune)).toBe(true);
    expect(events.filter((type) => !effectFor(soundsOf(name), type))).toEqual([]);
    expect(events).toEqual(
      expect.arrayContaining(Object.keys(soundsOf(name)).map((key) => key.split(":")[0])),
    );
  },
);
