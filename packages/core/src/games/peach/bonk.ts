import type { Bump } from "../../components/velocity.ts";
import type { Prefab } from "../../engine/prefab.ts";
import { emit, emitAtCell } from "../../systems/announce.ts";
import { launch } from "./drift.ts";
import { tiles } from "./tiles.ts";

/** The bump of Peach's head or side. `goodies` says what each sort of block holds, by tile name. */
export function bonk(goodies: Readonly<Record<string, Prefab>>): Bump {
  const held = tiles.names.map((name): Prefab | undefined => goodies[name]);
  return (world, _peach, cell) => {
    const map = world.tiles;
    const goodie = held[map.cells[cell]];
    if (goodie) {
      map.set(cell, tiles.code.block);
      emit(world, "powerup-appears", launch(world, goodie, map.xOf(cell), map.yOf(cell) + map.cellSize, 1));
    } else if (map.cells[cell] === tiles.code.block) {
      emitAtCell(world, "bonk", cell);
    }
  };
}
