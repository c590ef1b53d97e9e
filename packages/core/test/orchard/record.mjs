// Records Orchard Run's golden replays again, after a change of its rules or levels: node record.mjs [LEVEL...]
import { writeFileSync } from "node:fs";
import {
  Button,
  createGame,
  createRandom,
  createRecorder,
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

for (const players of [1, 2]) {
  const game = createGame(orchard, {
    levels: [MISHAPS.replace("@.", "@F"), MISHAPS].map((text) => orchard.parseLevel(text)),
    players,
    rules: { fruitPerLife: 3 },
  });
  const recorder = createRecorder(game);
  const draw = createRandom(players);
  let inputs;
  for (let tick = 0; tick < 6000 && !isFinal(game.phase); tick++) {
    if (tick % 15 === 0)
      inputs = Array.from({ length: players }, () => ({ buttons: MOVES[draw(MOVES.length)] }));
    recorder.step(game.phase === "playing" ? inputs : { buttons: Button.Confirm });
  }
  save(`mishaps-${players}`, recorder.toReplay());
}
