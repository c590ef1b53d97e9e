// The learning environment's steps a second, observation included, as a ratio to the bare core's.
// Both play the same episodes, one tick a step, and both pay for starting them. Times are CPU times.
import { Button, createGame, createRandom, games, isFinal } from "@tick-arcade/core";
import { createEnvironment } from "../dist/index.js";

const TARGET = 0.2;
const STEPS = 300_000;
const ROUNDS = 5;
const TICKS_AN_ACTION = 8;
const MAX_TICKS = 10_000;

function contestants(definition, reuseResult) {
  const environment = createEnvironment(definition, { maxTicks: MAX_TICKS, reuseResult });
  const inputs = environment.actionSpace.buttons
    .filter((set) => set !== Button.Retry)
    .map((buttons) => ({ buttons }));
  const draw = createRandom(1);
  const plan = Uint8Array.from({ length: STEPS / TICKS_AN_ACTION }, () => draw(inputs.length));
  const actions = Uint8Array.from({ length: STEPS }, (_, step) => plan[Math.floor(step / TICKS_AN_ACTION)]);
  const confirm = { buttons: Button.Confirm };
  return {
    core() {
      const game = createGame(definition, { seed: 1 });
      for (let step = 0; step < STEPS; step++) {
        game.step(inputs[actions[step]]);
        if (game.phase !== "playing") game.step(confirm);
        if (isFinal(game.phase) || game.tick >= MAX_TICKS) game.restart(game.options.seed + 1);
      }
      return game.hash();
    },
    environment() {
      environment.reset(1);
      for (let step = 0; step < STEPS; step++) {
        const { terminated, truncated } = environment.step(actions[step]);
        if (terminated || truncated) environment.reset(environment.game.options.seed + 1);
      }
      return environment.game.hash();
    },
  };
}

function stepsASecond(run) {
  const start = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(start);
  return (STEPS * 1e6) / (user + system);
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const entries = [true, false].flatMap((reuseResult) =>
  Object.values(games).map((definition) => ({
    name: `${definition.name}, ${reuseResult ? "reused" : "copied"}`,
    reuseResult,
    ...contestants(definition, reuseResult),
  })),
);

// Every game runs before any is timed, since code that has met only one game is faster.
for (const { name, core, environment } of entries) {
  if (core() !== environment()) throw new Error(`the core and the environment played ${name} differently`);
}

console.log(
  `Learning environment against the bare core (median of ${ROUNDS} rounds; target ${TARGET}x with reuseResult)`,
);
for (const { name, reuseResult, core, environment } of entries) {
  const rounds = Array.from({ length: ROUNDS }, () => [stepsASecond(core), stepsASecond(environment)]);
  const millions = (side) => (median(rounds.map((round) => round[side])) / 1e6).toFixed(2);
  const ratio = median(rounds.map(([bare, wrapped]) => wrapped / bare));
  const isMissed = reuseResult && ratio < TARGET;
  const verdict = isMissed ? "  below target" : "";
  console.log(
    `  ${name.padEnd(15)} core ${millions(0)} M steps/s, environment ${millions(1)} M steps/s: ${ratio.toFixed(2)}x${verdict}`,
  );
  if (isMissed) process.exitCode = 1;
}
