import type { Entity } from "../engine/component.ts";
import { prepared } from "../engine/prepared.ts";
import type { Amount } from "../engine/rule.ts";
import { type Tile, type TileEffect, TileFlag } from "../engine/tile-set.ts";
import type { World } from "../engine/world.ts";
import { emitAtCell } from "./announce.ts";
import { hurt } from "./lives.ts";
import { eachPlayer, isDown } from "./players.ts";
import { touchTile } from "./tile-touch.ts";

/** Whether a tile does anything that needs the system `touchTiles`. */
export function hasEffects({ flags = 0, onTouch, onStand }: Tile): boolean {
  return Boolean(flags & TileFlag.Hurts || onTouch || onStand);
}

/** The system that has each player meet the tiles that she overlaps, and those that she stands on. */
export const touchTiles = /* @__PURE__ */ eachPlayer(
  /* @__PURE__ */ prepared("touchTiles", (world) => {
    const { tiles, body } = world;
    const { x, y } = world.position;
    const { rows } = world.blueprint.tiles;
    const harm = (flags: number) => (flags & TileFlag.Hurts ? hurt : undefined);
    const touches = rows.map(({ onTouch, flags = 0 }) => onTouch ?? harm(flags & TileFlag.Floor ? 0 : flags));
    const stands = rows.map(({ onStand, flags = 0 }) => onStand ?? harm(flags & TileFlag.Floor ? flags : 0));

    function meet(player: Entity, cell: number, effect: TileEffect): void {
      if (!world.outcome && !isDown(world, player)) touchTile(world, player, cell, effect);
    }
    return () => {
      const { player } = world;
      const { cells, columns } = tiles;
      const { width, height } = body.spec[player];
      const left = Math.max(tiles.indexAt(x[player]), 0);
      const right = Math.min(tiles.indexAt(x[player] + width - 1), columns - 1);
      const feet = tiles.indexAt(y[player]);
      const top = Math.min(tiles.indexAt(y[player] + height - 1), tiles.rows - 1);
      // The row below is another only while her feet are on a cell's very edge.
      for (let row = Math.max(tiles.indexAt(y[player] - 1), 0); row <= top; row++) {
        for (let cell = row * columns + left; cell <= row * columns + right; cell++) {
          const code = cells[cell];
          const effect = row < feet ? stands[code] : touches[code];
          if (effect === undefined) continue;
          const meets =
            row < feet ? !(world.velocity.y[player] > 0) : reaches(world, player, cell, rows[code]);
          if (meets) meet(player, cell, effect);
        }
      }
    };
  }),
);

/** The effect of taking a tile, with an event that is worth `points`. It stays taken at a return to a checkpoint. */
export function takeTile(event: string, points: Amount = 0): TileEffect {
  return (world, _player, cell) => {
    emitAtCell(world, event, cell, world.amount(points));
    world.tiles.set(cell, 0);
  };
}

function reaches(world: World, player: Entity, cell: number, { inset }: Tile): boolean {
  if (!inset) return true;
  const { tiles } = world;
  const { sides = 0, top = 0, bottom = 0 } = inset;
  const { width, height } = world.body.spec[player];
  const x = world.position.x[player] - tiles.xOf(cell);
  const y = world.position.y[player] - tiles.yOf(cell);
  return x + width > sides && x < tiles.cellSize - sides && y + height > bottom && y < tiles.cellSize - top;
}
