import type { EntityView, Game, GameDefinition, GameEvent, Status } from "@tick-arcade/core";
import type { Film } from "./film.ts";

/** A whole step of a film. What did not change is shared with the frame before. */
export interface FilmFrame {
  readonly tick: number;
  readonly powers: readonly string[];
  readonly status: Status;
  /** In order of id. */
  readonly entities: readonly EntityView[];
  readonly codes: Uint8Array;
  /** Differs whenever `codes` does. */
  readonly revision: number;
  readonly events: readonly GameEvent[];
}

/** Every frame of a film, so that any can be shown at once. */
export function framesOf({ steps, tiles }: Film): FilmFrame[] {
  const entities = new Map<string, EntityView>();
  let [status, codes, revision] = [{} as Status, new Uint8Array(tiles.columns * tiles.rows), 0];
  return steps.map((step, index) => {
    if (step.status) status = { ...status, ...step.status };
    if (step.tiles) [codes, revision] = [Object.assign(codes.slice(), step.tiles), index + 1];
    for (const [id, change] of Object.entries(step.entities ?? {})) {
      if (change) entities.set(id, { ...entities.get(id), ...change } as EntityView);
      else entities.delete(id);
    }
    const inOrder = [...entities.values()].sort((a, b) => a.id - b.id);
    return {
      tick: step.tick,
      powers: step.powers,
      status,
      entities: inOrder,
      codes,
      revision,
      events: step.events ?? [],
    };
  });
}

/** As much of a game as a drawer reads, showing whichever frame `current` gives. */
export function gameShowing(definition: GameDefinition, film: Film, current: () => FilmFrame): Game {
  const { columns, rows, names } = film.tiles;
  const codeAt = (column: number, row: number) =>
    column >= 0 && column < columns && row >= 0 && row < rows ? current().codes[row * columns + column] : -1;
  const tiles = {
    ...film.tiles,
    get revision() {
      return current().revision;
    },
    codeAt,
    nameAt: (column: number, row: number) => names[codeAt(column, row)],
  };
  const shown = {
    definition,
    options: { rules: film.rules, players: 1 },
    view: film.view,
    tiles,
    get level() {
      return current().status.level + film.levelsBefore;
    },
    get tick() {
      return current().tick;
    },
    get phase() {
      return current().status.phase;
    },
    get status() {
      return current().status;
    },
    hasPower: (power: string) => current().powers.includes(power),
    statusOf: () => current().status,
    entities: () => current().entities,
    forEachEntity: (visit: (entity: EntityView) => void) => current().entities.forEach(visit),
  };
  return shown as unknown as Game;
}
