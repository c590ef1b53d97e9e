// Records Orchard Run's golden replays again, for a new rules version: node record.mjs
import { writeFileSync } from "node:fs";
import {
  Button,
  createGame,
  createRecorder,
  encodeReplay,
  isFinal,
  orchard,
  surveyLevel,
} from "@tick-arcade/core";

const { Left, Right, Jump } = Button;
const HOLD_TICKS = 8;
const WIDTH = 150;

/** The buttons of a win with no life lost, by a beam search that keeps one state for each place and speed. */
function solve(level) {
  const game = createGame(orchard, { levels: [level] });
  const goal = surveyLevel(orchard, level).things.find(({ tags }) => tags.includes("goal"));
  const visits = new Map();
  let beam = [{ state: game.snapshot(), keys: [] }];
  for (let depth = 0; depth < 600 && beam.length > 0; depth++) {
    const next = new Map();
    for (const { state, keys } of beam) {
      for (const buttons of [Right, Right | Jump, 0, Jump, Left, Left | Jump]) {
        game.restore(state);
        for (let tick = 0; tick < HOLD_TICKS; tick++) game.step({ buttons });
        if (game.phase === "won") return [...keys, buttons];
        const [{ x, y, vy, state: doing }] = game.entities();
        const key = [x >> 4, y >> 4, vy >> 2, doing].join();
        if (doing === "dead" || next.has(key)) continue;
        visits.set(key, (visits.get(key) ?? 0) + 1);
        const cost = Math.abs(goal.x - x) - y + 30 * visits.get(key) + (/jump|fall/.test(doing) ? 150 : 0);
        next.set(key, { state: game.snapshot(), keys: [...keys, buttons], cost });
      }
    }
    beam = [...next.values()].sort((a, b) => a.cost - b.cost).slice(0, WIDTH);
  }
  throw new Error(`no win was found in ${level.title}; the last try was at x = ${game.entities()[0].x}`);
}

function record(name, options, play) {
  const game = createGame(orchard, options);
  const recorder = createRecorder(game);
  play(game, recorder);
  writeFileSync(new URL(`samples/${name}.replay.json`, import.meta.url), encodeReplay(recorder.toReplay()));
  console.log(name, game.phase, game.tick);
}

orchard.campaign().forEach((level, index) => {
  const keys = solve(level);
  const keyAt = (tick) => ({ buttons: keys[Math.floor(tick / HOLD_TICKS)] ?? 0 });
  record(`win-${index + 1}`, { levels: [level] }, (game, recorder) => {
    while (!isFinal(game.phase)) recorder.step(keyAt(game.tick));
  });
  record(`pair-${index + 1}`, { levels: [level], players: 2 }, (game, recorder) => {
    for (let tick = 0; tick < 1800; tick++) {
      if (!isFinal(game.phase))
        recorder.step([tick < 600 ? keyAt(tick) : { buttons: Right }, { buttons: Right }]);
    }
  });
});
