// Records Orchard Run's golden replays again, after a change of its rules or levels: node record.mjs [LEVEL...]
import { readFileSync, writeFileSync } from "node:fs";
import {
  Button,
  createGame,
  createPlayback,
  createRandom,
  createRecorder,
  decodeReplay,
  encodeReplay,
  isFinal,
  orchard,
} from "@tick-arcade/core";
import { prove } from "../../../bots/dist/index.js";

const { Left, Right, Jump } = Button;
const MOVES = [Right, Right, Right | Jump, Left, 0];
const asked = process.argv.slice(2).map(Number);
const save = (name, replay) =>
  writeFileSync(new URL(`samples/${name}.replay.json`, import.meta.url), encodeReplay(replay));

for (const [index, level] of orchard.campaign().entries()) {
  if (asked.length > 0 && !asked.includes(index + 1)) continue;
  const { grid } = orchard.format.read(level.text);
  const via = grid.flatMap((chars, row) =>
    [...chars.matchAll(/\*/g)].map(({ index: column }) => ({ row, column })),
  );
  const proof = prove(orchard, level, { via });
  if (proof.replay) save(`win-${index + 1}`, proof.replay);
  else process.exitCode = 1;
  console.log(`Level ${index + 1}, by way of every golden pear: ${proof.verdict}`);
}

/** What a win never shows: a second level, a hit on the cap, a beetle that falls, and lost lives. */
const MISHAPS = `\
.............................F
..............................
..............................
..........G...................
..###.........................
..............................
@.A..H.......o.o.o...^..ooo...
#########...##################`;

/** Records players who each pick a move at random, every so many ticks, until they have played or scored so much. */
function stumble(
  name,
  texts,
  options,
  { moves = [MOVES, MOVES], every = 15, ticks = 6000, score = Number.POSITIVE_INFINITY } = {},
) {
  const game = createGame(orchard, { levels: texts.map((text) => orchard.parseLevel(text)), ...options });
  const { players } = game.options;
  const recorder = createRecorder(game);
  const draw = createRandom(players);
  let inputs;
  for (let tick = 0; tick < ticks && game.score < score && !isFinal(game.phase); tick++) {
    if (tick % every === 0)
      inputs = moves.slice(0, players).map((own) => ({ buttons: own[draw(own.length)] }));
    recorder.step(game.phase === "playing" ? inputs : { buttons: Button.Confirm });
  }
  save(name, recorder.toReplay());
}

for (const players of [1, 2])
  stumble(`mishaps-${players}`, [MISHAPS.replace("@.", "@F"), MISHAPS], {
    players,
    rules: { fruitPerLife: 3 },
  });

/** A level of so many empty rows above these. */
const under = (rows, ...ground) => [...Array(rows).fill(".".repeat(ground[0].length)), ...ground].join("\n");

// A win is too neat to show every number: these have late and early jumps, lost partners and bosses left alone.
const JITTER = [Right, Right, Right | Jump, Left, Jump];
const floor = (columns) => "#".repeat(columns);
const arena = (boss) => under(13, `#@${".".repeat(8)}${boss}${".".repeat(12)}#`, floor(24));
stumble(
  "fidget",
  [under(6, `@.^..${"o".repeat(114)}F`, "##..".repeat(30), floor(120))],
  {},
  { moves: [JITTER], every: 4, ticks: 2400 },
);
stumble(
  "harvest",
  [under(6, `@.^${"o".repeat(116)}F`, floor(120))],
  {},
  { moves: [[Right, Right, Right, Right | Jump]], every: 10, score: 400 },
);
stumble(
  "parted",
  [under(6, `@${".".repeat(198)}F`, floor(200))],
  { players: 2 },
  { moves: [[Right], [0]], ticks: 900 },
);
stumble(
  "fallen",
  [`@..............F\n##..............\n${under(40, floor(16))}`],
  { players: 2 },
  { moves: [[Right], [0]], ticks: 600 },
);
stumble(
  "rescue",
  [under(6, "@....^.........F", floor(16))],
  { players: 2 },
  { moves: [[Right], [Right, Right, 0]], ticks: 600 },
);
stumble(
  "owl",
  [arena("U")],
  { rules: { lives: 99 } },
  { moves: [[Left, Right, Right | Jump, Left | Jump]], every: 40, ticks: 6000 },
);
stumble("toad", [arena("K")], {}, { moves: [[Left, Right]], every: 60, ticks: 600 });

// The owl's skim leaves no trace once she is beaten, so this is the last win, up to the middle of that.
const lastWin = createPlayback(
  orchard,
  decodeReplay(readFileSync(new URL("samples/win-12.replay.json", import.meta.url), "utf8")),
);
const skim = createRecorder(createGame(orchard, lastWin.game.options));
const isSkimming = ({ kind, state, vx }) => kind === "owl" && state === "charge" && vx !== 0;
do skim.step(lastWin.peekAll()[0]);
while (lastWin.step() && !skim.game.entities().some(isSkimming));
save("skim", skim.toReplay());
