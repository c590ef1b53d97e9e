import type { GameDefinition, GridFormat, LegendEntry } from "@tick-arcade/core";

/** A game whose levels are grids. */
export type GridGame = GameDefinition & { readonly format: GridFormat };

/** Whether a game's levels are grids. */
export function isGridGame(game: GameDefinition): game is GridGame {
  return game.format !== undefined;
}

const fold = (name: string) => (name.trim() || name).toLowerCase();

/** What the classes of tiles and objects stand for in a game. */
export class Classes {
  /** Every class, for a message. */
  readonly list: string;
  private readonly entries = new Map<string, LegendEntry>();

  constructor({ format: { legend }, tiles }: GridGame) {
    // Where names clash, the first holds. A lift lies on a track, but "track" is not its name.
    const namers: ((entry: LegendEntry) => string | undefined)[] = [
      ({ char }) => char,
      ({ kind }) => kind,
      ({ kind, tile }) => (kind ? undefined : tile),
      ({ label }) => label,
      (entry) => (entry === legend[0] ? tiles.names[0] : undefined),
    ];
    for (const nameOf of namers) {
      for (const entry of legend) {
        const name = nameOf(entry);
        if (name !== undefined && !this.entries.has(fold(name))) this.entries.set(fold(name), entry);
      }
    }
    this.list = legend.map((entry) => this.nameOf(entry)).join(", ");
  }

  /** The row of the legend that a class names, in either letter case. */
  find(className: string): LegendEntry | undefined {
    return this.entries.get(fold(className));
  }

  /** The class to write for a row of the legend. */
  nameOf(entry: LegendEntry): string {
    const { kind, tile, label, char } = entry;
    return [kind, tile, label].find((name) => name !== undefined && this.find(name) === entry) ?? char;
  }
}
