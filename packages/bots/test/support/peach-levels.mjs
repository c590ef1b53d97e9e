import { prove } from "@tick-arcade/bots";
import { Button, createGame, createRandom, peach } from "@tick-arcade/core";

const SIDE = 32;
const CELL = 8;

/** A level from a small drawing, which stands in the bottom-left corner of solid rock. */
export function drawLevel(...rows) {
  const drawn = rows.map((row) => `#${row}`.padEnd(SIDE, "#"));
  const rock = (count) => new Array(count).fill("#".repeat(SIDE));
  return peach.parseLevel([...rock(SIDE - 1 - rows.length), ...drawn, ...rock(1)].join("\n"));
}

/** `drawLevel` with room to jump above the rows. */
export function drawRoom(...rows) {
  return drawLevel(...new Array(5).fill(" ".repeat(rows[0].length)), ...rows);
}

const levelOf = (grid) => peach.parseLevel(grid.map((row) => row.join("")).join("\n"));

/** Platforms, pillars, goodie blocks and enemies, scattered over the lowest `height` rows. No goal yet. */
function scatter(draw, { height, goodies, enemies }) {
  const isRing = (index) => index === 0 || index === SIDE - 1;
  const grid = Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: SIDE }, (_, column) => (isRing(row) || isRing(column) ? "#" : " ")),
  );
  const anyRow = () => SIDE - 2 - draw(height);
  const anyColumn = () => 1 + draw(SIDE - 2);
  for (let count = 4 + draw(height); count > 0; count--) {
    const [row, column, isPillar, length] = [anyRow(), anyColumn(), draw(3) === 0, 1 + draw(9)];
    for (let step = 0; step < length; step++) {
      if (isPillar) grid[Math.min(row + step, SIDE - 1)][column] = row + step < SIDE - 1 ? "I" : "#";
      else grid[row][Math.min(column + step, SIDE - 1)] = "#";
    }
  }
  for (const goodie of goodies) grid[anyRow()][anyColumn()] = goodie;
  const stand = (char) => {
    let [row, column] = [anyRow(), anyColumn()];
    while (grid[row][column] !== " ") [row, column] = [anyRow(), anyColumn()];
    while (grid[row + 1][column] === " ") row++;
    grid[row][column] = char;
  };
  stand("@");
  for (let count = 0; count < enemies; count++) stand("GGKKP"[draw(5)]);
  return grid;
}

function withFlag(grid, row, column) {
  const copy = grid.map((cells) => [...cells]);
  copy[row][column] = "F";
  return copy;
}

/** Any small level: some can be won, some need a mushroom, some cannot be won. */
export function randomLevel(seed) {
  const draw = createRandom(seed);
  const goodies = Array.from({ length: draw(5) }, () => "^^^%*"[draw(5)]);
  const grid = scatter(draw, { height: 9, goodies, enemies: draw(4) });
  for (;;) {
    const [row, column] = [SIDE - 11 - draw(8), 1 + draw(SIDE - 2)];
    if (grid[row][column] === " ") return levelOf(withFlag(grid, row, column));
  }
}

/**
 * Random play that goes back to one of the states that it has been in, never to a lost one. Gives each
 * cell, as `row * 32 + column`, that Peach's corner was in, the earliest first.
 */
export function roam(game, seed, bursts) {
  const draw = createRandom(seed);
  const cells = new Set();
  const met = new Set();
  const states = [game.snapshot()];
  for (let burst = 0; burst < bursts && game.phase !== "won"; burst++) {
    game.restore(states[states.length - 1 - draw(1 + draw(states.length))]);
    let buttons = 0;
    for (let tick = 0; tick < 30; tick++) {
      if (tick === 0 || draw(5) === 0)
        buttons = [0, Button.Left, Button.Right][draw(3)] | (draw(4) * Button.Jump);
      game.step({ buttons });
      if (game.phase !== "playing") break;
      let cell;
      game.forEachEntity(({ x, y }) => {
        cell ??= (SIDE - 1 - Math.floor(y / CELL)) * SIDE + Math.floor(x / CELL);
      });
      cells.add(cell);
      const situation = game.hasPower("jump") ? -cell : cell;
      if (!met.has(situation)) states.push(game.snapshot());
      met.add(situation);
    }
  }
  return [...cells];
}

/**
 * A level that can be won on seed 1, and only with a mushroom. Its flag stands where random play got to
 * alive, and is out of reach once the mushroom blocks are made plain and the enemies taken away.
 */
export function mushroomLevel(seed) {
  const draw = createRandom(seed);
  for (;;) {
    const goodies = "^".repeat(1 + draw(4)) + "%*".slice(0, draw(3));
    const grid = scatter(draw, { height: 12 + draw(18), goodies, enemies: draw(14) });
    // A flag that is walled in, so that the level is valid while it is played.
    grid[1].fill("#");
    grid[2][1] = "#";
    if (!grid.some((row) => row.includes("@"))) continue;
    const trial = createGame(peach, { levels: [levelOf(withFlag(grid, 1, 1))] });
    const cell = roam(trial, draw(1e9), 1500).at(-1 - draw(8));
    const [row, column] = [Math.floor(cell / SIDE), cell % SIDE];
    if (grid[row]?.[column] !== " ") continue;
    const level = levelOf(withFlag(grid, row, column));
    const plain = peach.parseLevel(level.text.replaceAll("^", "#").replace(/[GKP]/g, " "));
    if (prove(peach, plain).verdict === "impossible") return level;
  }
}
