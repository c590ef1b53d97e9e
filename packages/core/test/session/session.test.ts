import {
  Button,
  createGame,
  createInputLatch,
  createPlayback,
  createRecorder,
  createSession,
  createTransport,
  peach,
  verifyReplay,
} from "@tick-arcade/core";
import { expect, test } from "vitest";
import { peachLevel } from "../support/play.ts";

function show(player, seconds) {
  for (let frame = 0; frame < seconds * 100; frame++) player.frame(10);
}

function start(row, options = {}) {
  const game = createGame(peach, { levels: [peachLevel(row)], rules: { enemyFacing: "left" } });
  const recorder = createRecorder(game);
  const input = createInputLatch(peach);
  const modes = [];
  const session = createSession(recorder, { input, onMode: (mode) => modes.push(mode), ...options });
  session.proceed();
  return { game, recorder, input, session, modes };
}

test("a paused run stands still, and goes on from where it was", () => {
  const { game, session, modes } = start("@ # F");
  show(session, 1);
  session.togglePause();
  show(session, 1);
  session.togglePause();
  show(session, 1);
  expect([game.tick, modes]).toEqual([40, ["playing", "paused", "playing"]]);
});

test("a prompt waits for its answer, and a pause does not answer it", () => {
  const { game, session } = start("@ G F");
  show(session, 3);
  session.togglePause();
  expect([session.mode, game.phase]).toEqual(["prompt", "life-lost"]);
  session.confirm();
  expect([session.mode, game.phase, game.lives]).toEqual(["playing", "playing", 2]);
});

test("a rewind runs at double speed to the very same state, and the run still verifies", () => {
  let rewinds = 0;
  const { game, recorder, input, session } = start("@      # F", { onRewind: () => rewinds++ });
  show(session, 1);
  const then = game.hash();
  input.press(Button.Right);
  show(session, 2);
  session.rewind(2);
  show(session, 1);
  expect([game.hash(), session.mode, rewinds]).toEqual([then, "playing", 1]);
  show(session, 1);
  expect(verifyReplay(peach, recorder.toReplay()).ok).toBe(true);
});

test("the game waits while the bot thinks, and the player can take over", () => {
  const inputs = [];
  let stopped = false;
  const bot = { peek: () => inputs[0], take: () => inputs.shift(), stop: () => (stopped = true) };
  const { game, session } = start("@ # F", { startBot: () => bot });
  session.showMe();
  show(session, 1);
  expect([game.tick, session.isBotThinking]).toEqual([0, true]);
  inputs.push({}, {}, {});
  show(session, 1);
  session.takeOver();
  expect([game.tick, session.mode, stopped]).toEqual([3, "playing", true]);
});

test("a frame shows where a key leads before the tick that takes it", () => {
  const { game, input, session } = start("@    F", { predict: true });
  const [{ x }] = game.entities();
  input.press(Button.Right);
  const { alpha, next } = session.frame(25);
  expect([game.tick, alpha, next[0].x]).toEqual([0, 0.5, x + 4]);
});

test("a replay passes its prompts, stops at its end, and starts over", () => {
  const { recorder, session } = start("@ G F");
  show(session, 3);
  session.confirm();
  show(session, 0.2);
  const playback = createPlayback(peach, recorder.toReplay());
  const transport = createTransport(playback);
  transport.changeSpeed(1);
  show(transport, 2);
  expect([transport.running, transport.speed, playback.game.hash()]).toEqual([
    false,
    2,
    recorder.game.hash(),
  ]);
  transport.toggle();
  expect([transport.running, playback.position]).toEqual([true, 0]);
  transport.nudge(1);
  expect([transport.running, playback.position]).toEqual([false, 1]);
});

test("an ended run waits at a last prompt, which no answer passes, until it is rewound", () => {
  const { game, session } = start("@ # F");
  show(session, 2);
  session.end();
  for (const goOn of [session.hold, session.togglePause, session.confirm, session.retry, session.showMe]) {
    goOn();
    show(session, 1);
  }
  expect([session.mode, session.isOver, session.wasEnded, game.tick]).toEqual(["prompt", true, true, 40]);
  session.rewind(1);
  show(session, 1);
  expect([session.mode, session.isOver]).toEqual(["playing", false]);
});
