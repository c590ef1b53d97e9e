import type { EntityView, Game, InspectedEntity } from "@tick-arcade/core";
import { counted } from "../common/text.ts";

/** What a field holds. Null where a side has no such field. */
export type Value = string | number | boolean | null;

/** One field that two states disagree on. */
export interface Difference {
  /** The entity's id; null for the game's own fields, of kind "game", and for tiles, of kind "tile". */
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
  /** By place. */
  readonly tiles: Fields;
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
  const { tiles } = game;
  const inspection = game.inspect();
  const inner = new Map(inspection.entities.map((entity) => [entity.id, entity]));
  const cells: Record<string, Value> = {};
  for (let row = 1; row <= tiles.rows; row++) {
    for (let column = 1; column <= tiles.columns; column++) {
      cells[`row ${row}, column ${column}`] =
        game.definition.tiles.names[tiles.codeAt(column - 1, tiles.rows - row)];
    }
  }
  return {
    shown: Object.fromEntries(Object.entries(game.status).map(([name, value]) => [name, flat(value)])),
    hidden: withoutRepeats(inspection.counters),
    tiles: cells,
    entities: new Map(game.entities().map((view) => [view.id, nameEntity(view, inner.get(view.id))])),
  };
}

/** Names only the players, numbered from 1, and how their run stands. */
export function namePlayers(game: Game): NamedState {
  const { phase, level, lives, score } = game;
  const players = game.entities().filter(({ player }) => player >= 0);
  return {
    shown: { phase, level, lives, score },
    hidden: {},
    tiles: {},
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
  if (parts.includes("hidden")) compare(null, "game", before.hidden, after.hidden);
  compare(null, "tile", before.tiles, after.tiles);
  return differences;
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
