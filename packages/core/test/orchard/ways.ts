// Maps the ways through a level, by playing a set of plain moves from every cell that she can stand in.
import { Button, createGame, orchard } from "@tick-arcade/core";
import { Actor, Ground, TileFlag, worldOf } from "@tick-arcade/core/engine";

const { Left, Right, Down, Jump } = Button;
const [PIXEL, CELL] = [256, 4096];
/** What the narrowest window shows, in cells from her feet. */
const SIGHT = { ahead: 10, below: 4 };
const FLOOR = TileFlag.Solid | TileFlag.OneWay;
const GOAL = "goal";

/** The level with no pests, caps or clock: a ledge lies wherever a lift or a bee comes, and a goal under the boss. */
function stillLevel({ text }) {
  const grid = text
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => [...row]);
  function lay(row, column, reach) {
    if (!/[:LB]/.test(grid[row]?.[column] ?? "")) return;
    grid[row][column] = "=";
    for (const step of [-1, 1]) {
      lay(row + step, column, reach);
      lay(row, column + step, reach);
      if (reach && grid[row][column + step] === ".") grid[row][column + step] = "=";
    }
  }
  for (const [row, chars] of grid.entries()) {
    for (const [column, char] of chars.entries()) {
      if (/[LB]/.test(char)) lay(row, column, char === "L");
      if (/[AGHJRPQVZTKU]/.test(char)) chars[column] = ".";
      if (/[TKU]/.test(char))
        grid[grid.findIndex((below, at) => at > row && below[column] === "#") - 1][column] = "F";
    }
  }
  return orchard.parseLevel(grid.map((row) => row.join("")).join("\n"));
}

/** Each steers `from` one tick `to` another, holds Jump until `jumps`, and lasts at least `ticks`. */
function movesOf(canGlide) {
  const reaches = [10, 18, 26, 34, ...(canGlide ? [50, 65, 80, 95, 110] : []), 300];
  const sideways = [
    { to: 8 },
    { to: 20 },
    { to: 300, jumps: 7 },
    { from: 16, to: 36, jumps: 300 },
    ...reaches.map((to) => ({ to, jumps: 300 })),
  ];
  return [
    ...[Left, Right].flatMap((way) => sideways.map((move) => ({ way, ...move }))),
    { jumps: 300 },
    { way: Down, to: 3 },
    { ticks: 34 },
  ];
}

/** For each place that she can come to, as "column,row": where its moves end, and whether she can see that. */
export function waysThrough(level) {
  const game = createGame(orchard, { levels: [stillLevel(level)] });
  const world = worldOf(game);
  const { x, y } = world.position;
  const { ground } = world.get(Actor);
  const wing =
    level.text.slice(level.text.indexOf("\n")).includes("W") &&
    orchard.powers.find(({ name }) => name === "wing");
  const moves = movesOf(wing);
  const fresh = game.snapshot();
  const { player, tiles } = world;

  /** The cell that holds her up, of the two that she may be over. */
  function footing() {
    const [middle, row] = [x[player] + 5 * PIXEL, Math.floor(y[player] / CELL)];
    const holds = (at) =>
      tiles.flagsAt(at, row * CELL - 1) & FLOOR && !(tiles.flagsAt(at, row * CELL) & TileFlag.Hurts);
    const held = [0, -5 * PIXEL, 5 * PIXEL - 1].find((aside) => holds(middle + aside));
    return [Math.floor((middle + (held ?? 0)) / CELL), row];
  }

  function play([column, row], { way = 0, from = 0, to = 0, jumps = 0, ticks = Math.min(to, 8) }) {
    game.restore(fresh);
    x[player] = column * CELL + (way === Right ? 6 : way === Left ? 0 : 3) * PIXEL;
    y[player] = row * CELL;
    ground[player] = Ground.Tiles;
    if (wing) world.write(wing, -1);
    let isMarked = false;
    game.step();
    const isThrown = world.velocity.y[player] > 0;
    for (let tick = 0; tick < 300; tick++) {
      game.step({ buttons: (tick >= from && tick < to ? way : 0) | (tick < jumps ? Jump : 0) });
      const has = (type) => game.events.some((event) => event.type === type);
      isMarked ||= has("fruit");
      if (has("die")) return [];
      if (has("goal")) return { to: GOAL, isSeen: true };
      if (!has("spring") && (ground[player] === Ground.None || (tick < ticks && !isThrown))) continue;
      const spring = game.events.find(({ type }) => type === "spring");
      const end = spring ? [spring.x >> 4, spring.y >> 4] : footing();
      const isInSight = Math.abs(end[0] - column) <= SIGHT.ahead && row - end[1] <= SIGHT.below;
      return { to: end.join(), isSeen: isInSight || isMarked };
    }
    return [];
  }

  const ways = new Map([[footing().join(), []]]);
  for (const place of ways.keys()) {
    const ends = moves.flatMap((move) => play(place.split(",").map(Number), move));
    ways.set(place, ends);
    for (const { to } of ends) if (to !== GOAL && !ways.has(to)) ways.set(to, []);
  }
  return ways;
}

/** The places from which no run of the moves that `counts` leads to the goal. */
export function deadEnds(ways, counts = (_move) => true) {
  const leading = new Set([GOAL]);
  const places = [...ways.keys()].reverse();
  for (let known = 0; known < leading.size; ) {
    known = leading.size;
    for (const place of places)
      if (ways.get(place).some((move) => counts(move) && leading.has(move.to))) leading.add(place);
  }
  return places.filter((place) => !leading.has(place));
}
