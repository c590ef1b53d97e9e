import { expert } from "@tick-arcade/bots";
import { Button, createGame, createRecorder, pacmen, peach } from "@tick-arcade/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { createBotSeat } from "../../src/player/partner.ts";
import { createPartnerBot } from "../../src/player/partner-bot.ts";
import { peachLevel } from "../play/drawn-levels.ts";

const COOKIES = pacmen.parseLevel("3 14 0\n##############\n#a********** #\n##############");

/** A run whose bot takes `delay()` ticks over each answer, and gets its questions as a worker would. */
function sit(definition, levels, delay = () => 1) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const recorder = createRecorder(createGame(definition, { levels, players: 2 }));
  const { game } = recorder;
  const tickMs = Math.floor(1000 / definition.ticksPerSecond);
  const answer = createPartnerBot(definition);
  async function ask(question) {
    const inputs = answer(structuredClone(question));
    await new Promise((done) => setTimeout(done, delay() * tickMs));
    return inputs;
  }
  const onFailure = vi.fn();
  const seat = createBotSeat(game, () => ({ ask, end() {} }), onFailure);
  async function play(ticks, person = () => ({})) {
    const seen = [];
    for (let tick = 0; tick < ticks && game.phase === "playing"; tick++) {
      recorder.step([person(), seat.take()]);
      seen.push(...game.events.map(({ type }) => type));
      void seat.think();
      await vi.advanceTimersByTimeAsync(tickMs);
    }
    return seen;
  }
  return { game, recorder, seat, play, onFailure };
}

test("deciding ahead, the bot still follows a person past an enemy unhurt", async () => {
  const { game, play } = sit(peach, [peachLevel("@        I   G   I         F")], () => 3);
  const person = expert(game, 0);
  const seen = await play(300, () => (game.entities()[0].x < 190 ? person.act(game) : {}));
  const [first, second] = game.entities();
  expect(seen).not.toContain("down");
  expect([game.phase, first.x >= 190, Math.abs(first.x - second.x) <= 24]).toEqual(["playing", true, true]);
});

test("the game goes on while the bot thinks, and the bot presses nothing", async () => {
  const { game, play } = sit(pacmen, [COOKIES], () => 1000);
  await play(120);
  expect([game.tick, game.score]).toEqual([120, 0]);
});

test("a bot whose every answer takes longer than its lead still does its share", async () => {
  const { game, play } = sit(pacmen, [COOKIES], () => 30);
  await play(900);
  expect(game.status.cookies).toBeLessThanOrEqual(3);
});

test("what the bot had decided outlasts a pause, but not a rewind", async () => {
  const { recorder, seat, play } = sit(pacmen, [COOKIES]);
  await play(10);
  await vi.advanceTimersByTimeAsync(5000);
  expect(seat.peek().buttons & Button.Right).toBe(Button.Right);
  recorder.rewind(5);
  expect(seat.peek()).toEqual({ buttons: 0 });
});

test("the bot plays on when the run gains a level", async () => {
  const { game, recorder, play, onFailure } = sit(pacmen, [COOKIES]);
  await play(10);
  recorder.addLevel(COOKIES);
  await play(200);
  expect(onFailure).not.toHaveBeenCalled();
  expect(game.score).toBeGreaterThan(4);
});

test("a bot that fails is told of once, and one that was stopped is not", async () => {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  const onFailure = vi.fn();
  const start = () => ({ ask: () => Promise.reject(new Error("gone")), end() {} });
  const seat = createBotSeat(createGame(peach, { players: 2 }), start, onFailure);
  const stopped = seat.think();
  seat.stop();
  await Promise.all([stopped, seat.think(), seat.think()]);
  expect(onFailure).toHaveBeenCalledOnce();
});
