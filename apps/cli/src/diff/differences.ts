import type { EntityView, Game, InspectedEntity, Inspection } from "@tick-arcade/core";
import { counted } from "../common/text.ts";

/** What a field holds. Null where a side has no such field. */
export type Value = string | number | boolean | null;

/** One field that two states disagree on. */
export interface Difference {
  /** The entity's id; null for the game's own fields, tiles and sleepers, of kind "game", "tile" and "sleeper". */
  readonly entity: number | null;
  readonly kind: string;
  readonly field: string;
  readonly before: Value;
  readonly after: Value;
}

type Fields = Readonly<Record<string, Value>>;

/** A game's state by name: what players see, in pixels, and what only its systems do. */
export interface NamedState {
  readonly shown: Fields;
  readonly hidden: Fields;
  /** Names, bottom row first. */
  readonly tiles: Pick<Inspection, "columns" | "tiles">;
  /** The sleepers that have been woken, by kind and place. */
  readonly woken: ReadonlySet<string>;
  readonly entities: ReadonlyMap<
    number,
    { readonly kind: string; readonly shown: Fields; readonly hidden: Fields }
  >;
}

/** The fields that a view repeats in pixels or in words. */
const REPEATED = /^(position\.[xy]|body\.facing|phase|tick|level|lives|score)$/;

/** How finely a place is told in words, unless that would hide the difference. */
const PIXEL_DECIMALS = 2;

/** Names a game's state. */
export function nameState(game: Game): NamedState {
  const inspection = game.inspect();
  const inner = new Map(inspection.entities.map((entity) => [entity.id, entity]));
  return {
    shown: Object.fromEntries(Object.entries(game.status).map(([name, value]) => [name, flat(value)])),
    hidden: withoutRepeats(inspection.counters),
    tiles: inspection,
    woken: wokenIn(game, inspection),
    entities: new Map(game.entities().map((view) => [view.id, nameEntity(view, inner.get(view.id))])),
  };
}

function wokenIn({ definition, options, level, tiles }: Game, { marks }: Inspection): Set<string> {
  const { placements = [] } =
    definition.planOf?.(options.levels[Math.min(level, options.levels.length) - 1]) ?? {};
  const woken = placements.filter((_, index) => marks[index]);
  return new Set(
    woken.map(({ prefab, row, column }) => `${prefab.name} of row ${tiles.rows - row}, column ${column + 1}`),
  );
}

/** The cells that differ, in reading order. */
function tileDifferences(before: NamedState["tiles"], after: NamedState["tiles"]): Difference[] {
  const rowsOf = ({ columns, tiles }: typeof before) => tiles.length / columns || 0;
  const nameIn = (side: typeof before, row: number, column: number) =>
    (column <= side.columns && side.tiles[(rowsOf(side) - row) * side.columns + column - 1]) || null;
  const differences: Difference[] = [];
  for (let row = 1; row <= Math.max(rowsOf(before), rowsOf(after)); row++) {
    for (let column = 1; column <= Math.max(before.columns, after.columns); column++) {
      const [was, is] = [nameIn(before, row, column), nameIn(after, row, column)];
      if (was !== is)
        differences.push({
          entity: null,
          kind: "tile",
          field: `row ${row}, column ${column}`,
          before: was,
          after: is,
        });
    }
  }
  return differences;
}

/** Names only the players, numbered from 1, and how their run stands. */
export function namePlayers(game: Game): NamedState {
  const { phase, level, lives, score } = game;
  const players = game.entities().filter(({ player }) => player >= 0);
  return {
    shown: { phase, level, lives, score },
    hidden: {},
    tiles: { columns: 0, tiles: [] },
    woken: new Set(),
    entities: new Map(players.map((view) => [view.player + 1, nameEntity(view)])),
  };
}

/** What can be seen of an entity. A speed shows only in its next place. */
export function sightOf({ id: _id, vx: _vx, vy: _vy, x, y, ...rest }: EntityView) {
  return { x, y, ...rest };
}

function nameEntity(view: EntityView, inner?: InspectedEntity) {
  const components = Object.fromEntries(inner?.components.map((name) => [name, true]) ?? []);
  return {
    kind: view.kind,
    shown: sightOf(view),
    hidden: { ...components, ...withoutRepeats(inner?.fields ?? {}) },
  };
}

function flat(value: unknown): Value {
  return typeof value === "number" || typeof value === "string" ? value : JSON.stringify(value);
}

function withoutRepeats(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !REPEATED.test(name)));
}

/** Every field of these `parts` that differs: those of entities in spawn order, then the game's own, then tiles. */
export function differencesOf(
  before: NamedState,
  after: NamedState,
  parts: readonly ("shown" | "hidden")[] = ["shown", "hidden"],
): Difference[] {
  const differences: Difference[] = [];
  const compare = (entity: number | null, kind: string, was: Fields, is: Fields) => {
    for (const field of Object.keys({ ...was, ...is })) {
      const [old, now] = [was[field] ?? null, is[field] ?? null];
      // The hash, too, takes a field that is missing for one that is 0.
      if ((old ?? 0) !== (now ?? 0)) differences.push({ entity, kind, field, before: old, after: now });
    }
  };
  for (const [id, { kind }] of new Map([...after.entities, ...before.entities].sort(([a], [b]) => a - b))) {
    const [was, is] = [before.entities.get(id), after.entities.get(id)];
    if (was && is) for (const part of parts) compare(id, kind, was[part], is[part]);
    else differences.push({ entity: id, kind, field: "exists", before: Boolean(was), after: Boolean(is) });
  }
  // A mod may add to the status, which is no difference in play.
  if (parts.includes("shown"))
    compare(null, "game", { ...after.shown, ...before.shown }, { ...before.shown, ...after.shown });
  if (parts.includes("hidden")) {
    compare(null, "game", before.hidden, after.hidden);
    const marksOf = ({ woken }: NamedState) =>
      Object.fromEntries(
        [...before.woken, ...after.woken].map((name) => [name, woken.has(name) ? "woken" : "asleep"]),
      );
    compare(null, "sleeper", marksOf(before), marksOf(after));
  }
  return differences.concat(tileDifferences(before.tiles, after.tiles));
}

/** As "goomba 2, x 96 became 95". */
export function describeDifference({ entity, kind, field, before, after }: Difference): string {
  const subject = entity === null ? kind : `${kind} ${entity}`;
  if (field === "exists") return `${subject} is ${after ? "there, and was not" : "gone"}`;
  if (before === true || after === true)
    return `${subject} ${after ? "gained" : "lost"} the component ${field}`;
  const [was, is] = [before, after].map((value) =>
    typeof value === "number" ? Number(value.toFixed(PIXEL_DECIMALS)) : value,
  );
  const change = was === is ? `${before} became ${after}` : `${was ?? "none"} became ${is ?? "none"}`;
  if (kind === "sleeper" && entity === null) return `the ${field}, ${change}`;
  return kind === "tile" && entity === null
    ? `the tile at ${field}, ${change}`
    : `${subject}, ${field} ${change}`;
}

/** The first so many differences in words, and how many more there are. */
export function describeDifferences(differences: readonly Difference[], most: number): string[] {
  const more = differences.length - most;
  const lines = differences.slice(0, most).map(describeDifference);
  if (lines.length === 0) return ["the hashes differ, in a part of the state that has no name here"];
  return more > 0 ? [...lines, `and ${counted(more, "other field")}`] : lines;
}
