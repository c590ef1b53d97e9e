import { mediaOf } from "../../loading/art.ts";
import type { Candidate } from "../examples.ts";

/** As much of a game as the page needs to draw it. It is all data, so a report holds no code of a game or a mod. */
export async function outlineOf({ nameOrPath, definition }: Candidate) {
  const { name, ticksPerSecond, subPixels, buttons, tiles, prefabs, powers, events } = definition;
  return {
    definition: {
      name,
      ticksPerSecond,
      subPixels,
      buttons,
      tiles: { names: tiles.names, flags: [...tiles.flags], cellSize: tiles.cellSize },
      prefabs: prefabs.map(({ kind, tags = [] }) => ({ kind, tags })),
      powers: powers.map(({ name }) => ({ name })),
      events,
    },
    ...(await mediaOf(nameOrPath, "the report")),
  };
}
