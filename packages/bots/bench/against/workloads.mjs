// What people wait for. Each workload gets one checkout's `core` and `bots`, the levels that both play as `campaign`,
// and `time`, which gives a function's processor seconds. It gives its `seconds` and a note of what came of it.
import { createRandom } from "@tick-arcade/core";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const count = (values, wanted) => values.filter((value) => value === wanted).length;

const TRIES = Number(process.env.TRIES ?? 20);
const GAMES = Number(process.env.GAMES ?? 100);
const PATIENCE_SECONDS = { peach: 180, pacmen: 180, stars: 270 };

const tries = (name) => ({
  title: `A try under a person's limits, ${name}`,
  run({ core, bots, campaign, time }) {
    const definition = core.games[name];
    const ends = [];
    const ticks = [];
    const playAll = () => {
      for (const level of campaign(name)) {
        for (let seed = 1; seed <= TRIES; seed++) {
          const game = definition.create({ seed, levels: [level] });
          const bot = bots.humanLike(bots.expert)(game);
          const lastTick = PATIENCE_SECONDS[name] * definition.ticksPerSecond;
          while (game.phase === "playing" && game.tick < lastTick) game.step(bot.act(game));
          ends.push(game.phase);
          if (game.phase === "won") ticks.push(game.tick);
          if (name === "stars") ticks.push(game.score);
        }
      }
    };
    const seconds = time(playAll) / ends.length;
    const mean = Math.round(ticks.reduce((a, b) => a + b) / ticks.length);
    const won = `${count(ends, "won")} of ${ends.length} won, in ${mean} ticks`;
    return { seconds, note: name === "stars" ? `${mean} points` : won };
  },
});

/** Each level with a block laid in one of its empty cells, as by a click in the editor. */
function edits({ core, campaign }) {
  const draw = core.createRandom(1);
  return campaign("peach").flatMap(({ text }) => {
    const empty = [...text.matchAll(/ /g)].map(({ index }) => index);
    return [0, 1, 2]
      .map(() => empty[draw(empty.length)])
      .map((at) => `${text.slice(0, at)}#${text.slice(at + 1)}`);
  });
}

const rock = (rows) => Array(rows).fill("#".repeat(32));
const cave = (...rows) =>
  [...rock(31 - rows.length), ...rows.map((row) => `#${row}`.padEnd(32, "#")), ...rock(1)].join("\n");
const air = (rows, columns) => Array(rows).fill(" ".repeat(columns));
const maze = (...rows) => [`${rows.length} ${rows[0].length} 0`, ...rows].join("\n");

/** A square hall strewn with the characters of a `bag`. */
function crowded(side, bag) {
  const draw = createRandom(1);
  const [first, ...rest] = air(side, side).map((row) => row.replace(/ /g, () => bag[draw(bag.length)]));
  return maze(`a${first.slice(1)}`, ...rest);
}

/** Levels whose enemies keep the search going to the end of its budget. */
const UNKNOWN = [
  ["peach", cave("@      G      F")],
  ["peach", cave(...air(20, 20), "@   G  K    G      ".padEnd(21), `${"#".repeat(20)}   G    F`)],
  ["pacmen", maze("a       &*")],
  ["pacmen", crowded(30, "     **&")],
  ["pacmen", crowded(256, `${" ".repeat(60)}**&`)],
];

export const workloads = {
  check: {
    title: "arcade check, the Peach campaign",
    command: (levels) => ["check", levels("peach"), "--jobs", "1"],
  },
  ...Object.fromEntries(
    ["peach", "pacmen"].map((name) => [
      `sim-${name}`,
      {
        title: `arcade sim ${name} --bot expert, ${GAMES} games`,
        command: (levels) =>
          `sim ${name} --bot expert --games ${GAMES} --jobs 1 --levels`.split(" ").concat(levels(name)),
      },
    ]),
  ),
  "try-peach": tries("peach"),
  "try-pacmen": tries("pacmen"),
  "try-stars": tries("stars"),
  edit: {
    title: "From an edited level's text to its verdict, median",
    run(checkout) {
      const { core, bots, time } = checkout;
      const proofs = [];
      const times = edits(checkout).map((text) =>
        time(() => proofs.push(bots.prove(core.peach, core.peach.parseLevel(text)))),
      );
      const ticks = proofs.reduce((sum, { replay }) => sum + (replay?.result.ticks ?? 0), 0);
      const won = proofs.filter(({ replay }) => replay).length;
      return { seconds: median(times), note: `${won} of ${proofs.length} beatable, in ${ticks} ticks` };
    },
  },
  memory: {
    title: "A long batch under a person's limits, with the heap after each third",
    run({ core, bots, campaign, time }) {
      const levels = ["peach", "pacmen"].map((name) => [core.games[name], campaign(name)[1]]);
      const heaps = [];
      const playAll = () => {
        for (let seed = 1; seed <= 150; seed++) {
          for (const [definition, level] of levels) {
            const game = definition.create({ seed, levels: [level] });
            const bot = bots.humanLike(bots.expert)(game);
            while (game.phase === "playing" && game.tick < 10_000) game.step(bot.act(game));
          }
          if (seed % 50 !== 0) continue;
          globalThis.gc();
          heaps.push(`${(process.memoryUsage().heapUsed / 1e6).toFixed(1)} MB`);
        }
      };
      return { seconds: time(playAll), note: heaps.join(", ") };
    },
  },
  unknown: {
    title: "The slowest unknown",
    run({ core, bots, time }) {
      const verdicts = [];
      const times = UNKNOWN.map(([name, text]) =>
        time(() => verdicts.push(bots.prove(core.games[name], core.games[name].parseLevel(text)).verdict)),
      );
      const each = times.map((seconds, index) => `${verdicts[index]} in ${seconds.toFixed(1)} s`);
      return { seconds: Math.max(...times), note: each.join(", ") };
    },
  },
};
