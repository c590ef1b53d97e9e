// How often the experts meet their goals over 100 seeds. The counts are the same on any machine.
// Usage: expert-seeds [GAME...]
import { createGame, games, isFinal } from "@tick-arcade/core";
import { expert } from "../dist/index.js";

const SEEDS = 100;
const SECONDS_AN_HOUR = 3600;
const GOALS = {
  peach: { says: "wins the campaign", target: 95, isMet: (game) => game.phase === "won" },
  pacmen: { says: "wins the campaign", target: 95, isMet: (game) => game.phase === "won" },
  stars: { says: "reaches level 6", target: 90, isMet: (game) => game.level >= 6 },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GOALS);
if (chosen.some((name) => !Object.hasOwn(GOALS, name))) {
  console.error(`usage: expert-seeds [${Object.keys(GOALS).join("|")}]...`);
  process.exit(2);
}

for (const name of chosen) {
  const { says, target, isMet } = GOALS[name];
  const hour = SECONDS_AN_HOUR * games[name].ticksPerSecond;
  const start = process.cpuUsage();
  const missed = [];
  let ticks = 0;
  let deaths = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const game = createGame(games[name], { seed });
    const bot = expert(game);
    while (!isMet(game) && !isFinal(game.phase) && game.tick < hour) {
      game.step(bot.act(game));
      if (game.events.some(({ type }) => type === "die")) deaths++;
    }
    ticks += game.tick;
    if (!isMet(game)) missed.push(seed);
  }
  const { user, system } = process.cpuUsage(start);
  const cost = (((user + system) / 1e6) * (hour / ticks)).toFixed(1);
  const met = SEEDS - missed.length;
  console.log(`${name}: ${says} on ${met} of ${SEEDS} seeds (target ${target}), with ${deaths} lives lost`);
  console.log(
    `  ${cost} s of CPU for an hour of play${missed.length > 0 ? `; missed: ${missed.join(", ")}` : ""}`,
  );
  if (met < target) process.exitCode = 1;
}
