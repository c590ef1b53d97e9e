// The search that proves and plays any game with a goal, on side-scrolling levels: `node search.mjs [FOLDER]`. Each
// proof goes from a level's text to its verdict, with nothing kept from another. Times are CPU times.
import { createGame, orchard, peach, resolveRules } from "@tick-arcade/core";
import { bots, prove } from "../dist/index.js";
import { publicSideScrollers, rollingLevel, withBlockOnRoute } from "../test/support/side-scrollers.mjs";

const SEEDED = 30;
const LONG = 5;
const TRIES = 10;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function timed(work) {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { ...result, ms: (user + system) / 1000 };
}

const proved = (game, text, options) => timed(() => prove(game, game.parseLevel(text), options));

function report(what, figure, target, isMet) {
  console.log(`${what}: ${figure} (target: ${target}${isMet ? "" : "; MISSED"})`);
}

function reportRatio(what, ratio, most) {
  report(what, `${ratio.toFixed(2)}x`, `at most ${most}x`, ratio <= most);
}

function straightRunTicks({ route }) {
  const cells = Math.abs(route.at(-1).x - route[0].x) / 16;
  return (cells / resolveRules(orchard).runSpeed) * orchard.ticksPerSecond;
}

function measureSet(name, texts, peachMs) {
  if (texts.length === 0) return console.log(`${name}: not found, so skipped`);
  const proofs = texts.map((text) => ({ text, ...proved(orchard, text) }));
  const wins = proofs.filter(({ verdict }) => verdict === "beatable");
  const refuted = proofs.filter(({ verdict }) => verdict === "impossible").length;
  const verdicts = `${wins.length} of ${texts.length} beatable, ${refuted} impossible`;
  report(name, verdicts, "98%, and none", wins.length >= 0.98 * texts.length && refuted === 0);
  const ms = median(proofs.map((proof) => proof.ms));
  reportRatio(
    `  median time, ${ms.toFixed(0)} ms, against Peach's ${peachMs.toFixed(0)} ms`,
    ms / peachMs,
    3,
  );
  const lengths = wins.map((win) => win.replay.result.ticks / straightRunTicks(win));
  reportRatio("  median win against a straight run", median(lengths), 1.3);
  const edits = wins.map((earlier, index) => {
    const text = withBlockOnRoute(earlier.text, earlier, 0.05 + (0.9 * index) / wins.length);
    return proved(orchard, text, { earlier }).ms / proved(orchard, text).ms;
  });
  reportRatio("  median proof after a block on the route, against a fresh one", median(edits), 0.5);
}

const seeded = (count, columns) =>
  Array.from({ length: count }, (_, seed) => rollingLevel(seed + 1, columns));
const medianMs = (game, texts) => median(texts.map((text) => proved(game, text).ms));
const peachTexts = peach.campaign().map(({ text }) => text);

// The first round of each lets the compiler settle.
medianMs(orchard, seeded(SEEDED, 200));
medianMs(peach, peachTexts);
const peachMs = medianMs(peach, peachTexts);
measureSet("Public levels", publicSideScrollers(process.argv[2]), peachMs);
measureSet("Seeded levels", seeded(SEEDED, 200), peachMs);

const growth = medianMs(orchard, seeded(LONG, 2000)) / medianMs(orchard, seeded(SEEDED, 200));
reportRatio("2,000 columns against 200", growth, 15);
const megabytes = process.resourceUsage().maxRSS / 1024;
report("Peak memory", `${megabytes.toFixed(0)} MB`, "512 MB", megabytes <= 512);

for (const [index, level] of orchard.campaign().entries()) {
  const { ms } = timed(() => {
    for (let seed = 1; seed <= TRIES; seed++) {
      const game = createGame(orchard, { seed, levels: [level] });
      const [bot, { lives }] = [bots.human(game), game];
      while (game.phase === "playing" && game.lives === lives && game.tick < 20_000) game.step(bot.act(game));
    }
  });
  console.log(`A try of the human bot at level ${index + 1}: ${(ms / TRIES).toFixed(0)} ms`);
}
