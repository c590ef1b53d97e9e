// What a tick with the partner bot costs the page's thread, against the same bot thinking in that thread.
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { expert, partner } from "@tick-arcade/bots";
import { Button, createGame, games, isFinal } from "@tick-arcade/core";
import { runnerImport } from "vite";

const TICKS = 3000;

// Node 20 runs no TypeScript.
const load = async (file) =>
  (await runnerImport(fileURLToPath(new URL(`../src/player/${file}`, import.meta.url)))).module;
const { createBotSeat } = await load("partner.ts");
const { createPartnerBot } = await load("partner-bot.ts");

function inThread(game) {
  const bot = partner(game);
  return { decide: () => bot.act(game) };
}

/** The question is copied as a worker's is, and answered between the timed ticks. */
function inWorker(game) {
  const answer = createPartnerBot(game.definition);
  let reply;
  function ask(question) {
    const copy = structuredClone(question);
    return new Promise((resolve) => (reply = () => resolve(answer(copy))));
  }
  const seat = createBotSeat(
    game,
    () => ({ ask, end() {} }),
    () => process.exit(1),
  );
  return {
    decide: seat.take,
    ask: seat.think,
    async answer() {
      while (reply) {
        const due = reply;
        reply = undefined;
        due();
        await setImmediate();
      }
    },
  };
}

/** Milliseconds of each tick, shortest first. */
async function timesOf(definition, seat) {
  const game = createGame(definition, { players: 2 });
  const [person, bot] = [expert(game, 0), seat(game)];
  const times = [];
  while (game.tick < TICKS && !isFinal(game.phase)) {
    if (game.phase !== "playing") game.step({ buttons: Button.Confirm });
    const first = person.act(game);
    const start = performance.now();
    game.step([first, bot.decide()]);
    bot.ask?.();
    times.push(performance.now() - start);
    await bot.answer?.();
  }
  return times.sort((a, b) => a - b);
}

for (const [name, definition] of Object.entries(games)) {
  const [before, after] = [await timesOf(definition, inThread), await timesOf(definition, inWorker)];
  const row = (label, share) => {
    const [baseline, time] = [before, after].map((times) => times[Math.ceil(share * times.length) - 1]);
    return `${label} ${time.toFixed(2)} ms against ${baseline.toFixed(2)} (${(time / baseline).toFixed(2)}x)`;
  };
  console.log(`${name.padEnd(7)} ${row("p99", 0.99)}, ${row("p99.9", 0.999)}`);
}
