import { Button, createPlayback, type Replay, type Snapshot } from "@tick-arcade/core";
import type { Budget } from "../budget.ts";
import { isCleared, ticksIn } from "../games.ts";
import { Seat } from "../seat.ts";
import { Distances } from "./distances.ts";
import { type Aim, BRISK, search } from "./search.ts";
import type { StateReader } from "./state-reader.ts";

/** A tick of an earlier win: what was pressed, and where that left her. */
interface Footprint {
  readonly buttons: number;
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
}

/** She is off the old route once she is so many cells from it, and back on it within so many. */
const CELLS = { off: 0.75, on: 0.2 };
/** A detour leaves the route about this long before the trouble, and joins it some time after, within so long. */
const DETOUR_SECONDS = { before: 0.5, after: 0.1, within: 1.5 };
/** A detour is looked for this far beyond its two ends. */
const SPARE_COLUMNS = 5;
const DETOUR_TICKS = 20_000;
const MOST_DETOURS = 8;

/**
 * Follows an earlier win through a level that has been edited since, with a detour wherever that no longer works.
 * It gives the buttons as far as it got, and leaves the game there: cleared, unless a detour was not found.
 */
export function mendRoute(player: StateReader, earlier: Replay, budget: Budget): number[] {
  const { game } = player;
  const prints = footprintsOf(player, earlier);
  const route: number[] = [];
  let at = 0;

  /** Plays on by the old route. After trouble it goes back a little, and gives the place of the trouble. */
  function follow(): number | undefined {
    const every = ticksIn(game, DETOUR_SECONDS.before);
    let saves: { state: Snapshot; length: number }[] = [{ state: game.snapshot(), length: route.length }];
    for (; at < prints.length; at++) {
      const { buttons, x, y, vy } = prints[at];
      player.press(buttons);
      route.push(buttons);
      if (isCleared(game) && !player.hasDied) return undefined;
      player.locate();
      if (player.hasDied || Math.abs(player.x - x) + Math.abs(player.y - y) > CELLS.off) break;
      if (vy === 0 && route.length >= saves[saves.length - 1].length + every)
        saves = [saves[saves.length - 1], { state: game.snapshot(), length: route.length }];
    }
    game.restore(saves[0].state);
    route.length = saves[0].length;
    return at;
  }

  for (let detours = 0; follow() !== undefined && detours < MOST_DETOURS; detours++) {
    const from = prints.findIndex(
      ({ vy }, tick) => vy === 0 && tick >= at + ticksIn(game, DETOUR_SECONDS.after),
    );
    if (from < 0) break;
    const ahead = prints.slice(from, from + ticksIn(game, DETOUR_SECONDS.within));
    const start = game.snapshot();
    const detour = search(player, rejoining(player, ahead), budget.part(DETOUR_TICKS), BRISK);
    if (!detour) {
      game.restore(start);
      break;
    }
    route.push(...detour);
    if (isCleared(game)) break;
    at = from + placeAmong(player, ahead) + 1;
  }
  return route;
}

/** To be where one of some footprints is, and as fast. The way is measured to the last that is on the ground. */
function rejoining(player: StateReader, prints: readonly Footprint[]): Aim {
  player.lookAfresh();
  const { x, y } = prints.findLast(({ vy }) => vy === 0) as Footprint;
  const [from, to] = [Math.min(x, player.x) - SPARE_COLUMNS, Math.max(x, player.x) + SPARE_COLUMNS];
  const distances = new Distances(
    player.map,
    [{ x, y, width: player.width, height: player.height }],
    from,
    to,
  );
  return {
    isMet: () => isCleared(player.game) || placeAmong(player, prints) >= 0,
    estimate: () => distances.ticksFor(player),
  };
}

function placeAmong(player: StateReader, prints: readonly Footprint[]): number {
  const isAlike = ({ buttons, x, y, vx, vy }: Footprint) =>
    // The same buttons from here on would otherwise make a jump where there was none, or miss one.
    ((buttons ^ player.world.held) & Button.Jump) === 0 &&
    Math.abs(x - player.x) + Math.abs(y - player.y) <= CELLS.on &&
    Math.abs(vx - player.vx) + Math.abs(vy - player.vy) <= player.map.speed / 4;
  return prints.findLastIndex(isAlike);
}

function footprintsOf({ game }: StateReader, earlier: Replay): Footprint[] {
  const playback = createPlayback(game.definition, earlier);
  const { world } = new Seat(playback.game);
  const { position, tiles } = world;
  const prints: Footprint[] = [];
  for (let input = playback.peek(); input; input = playback.peek()) {
    const { buttons = 0 } = input;
    const [fromX, fromY] = [position.x[world.player], position.y[world.player]];
    playback.step();
    const [x, y] = [position.x[world.player], position.y[world.player]];
    const size = tiles.cellSize;
    prints.push({ buttons, x: x / size, y: y / size, vx: (x - fromX) / size, vy: (y - fromY) / size });
  }
  return prints;
}
