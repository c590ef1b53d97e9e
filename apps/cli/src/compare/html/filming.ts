// What is written here is read by the page's script: see the web app's report/film.ts.
import { type EntityView, type Game, surveyLevel } from "@tick-arcade/core";
import type { Area } from "../../common/areas.ts";

/** A film stops after this long, or after this many entities over all its steps, so that a page stays small. */
const MAX_SECONDS = 300;
const MAX_ENTITY_STEPS = 500_000;

/** The fields of `now` that differ from those of `before`, if any do. */
function changes<T extends object>(before: T | undefined, now: T): Partial<T> | undefined {
  const isSame = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);
  const changed = Object.entries(now).filter(([key, value]) => !isSame(before?.[key as keyof T], value));
  return changed.length > 0 ? (Object.fromEntries(changed) as Partial<T>) : undefined;
}

/** The same for a level's tiles, which may be half a million. A film starts from empty ones. */
function changedCodes(before: readonly number[], now: readonly number[]): Record<number, number> {
  const changed: Record<number, number> = {};
  for (let cell = 0; cell < now.length; cell++)
    if (now[cell] !== (before[cell] ?? 0)) changed[cell] = now[cell];
  return changed;
}

/** Gives, at each call, what has changed in a game since the last. */
function watch(game: Game) {
  let entities = new Map<number, EntityView>();
  let status: Game["status"] | undefined;
  let map: { codes: number[]; revision: number } | undefined;
  return () => {
    const now = new Map(game.entities().map((entity) => [entity.id, entity]));
    const moved: Record<number, Partial<EntityView> | null> = {};
    for (const id of entities.keys()) if (!now.has(id)) moved[id] = null;
    for (const [id, entity] of now) {
      const change = changes(entities.get(id), entity);
      if (change) moved[id] = change;
    }
    const { revision } = game.tiles;
    const nextMap = map?.revision === revision ? map : { codes: game.tiles.toJSON().codes, revision };
    const tiles = nextMap === map ? undefined : changedCodes(map?.codes ?? [], nextMap.codes);
    const nextStatus: Game["status"] = JSON.parse(JSON.stringify(game.status));
    const changedStatus = changes(status, nextStatus);
    [entities, status, map] = [now, nextStatus, nextMap];
    return {
      tick: game.tick,
      entities: moved,
      powers: game.definition.powers.map(({ name }) => name).filter((name) => game.hasPower(name)),
      ...(changedStatus && { status: changedStatus }),
      ...(tiles && { tiles }),
      ...(game.events.length > 0 && { events: game.events.map((event) => ({ ...event })) }),
    };
  };
}

/** Films a game from now until `step` gives false. With no `step`, the film is a still. */
export function filmOf(game: Game, levelsBefore: number, step = () => false) {
  const { codes: _, ...tiles } = game.tiles.toJSON();
  const nextStep = watch(game);
  const steps = [nextStep()];
  const most = Math.min(
    MAX_SECONDS * game.definition.ticksPerSecond,
    MAX_ENTITY_STEPS / game.entities().length,
  );
  while (steps.length <= most && step()) steps.push(nextStep());
  return {
    levelsBefore,
    rules: game.options.rules,
    view: game.view,
    tiles,
    steps,
    isCut: steps.length > most,
  };
}

export type Film = ReturnType<typeof filmOf>;

/** Everything that a game's level starts with, asleep or not. */
function castOf(game: Game): EntityView[] {
  const awake = game.entities();
  const keyOf = ({ kind, x, y }: Pick<EntityView, "kind" | "x" | "y">) => `${kind} ${x} ${y}`;
  const known = new Set(awake.map(keyOf));
  const asleep = surveyLevel(game.definition, game.options.levels[0], game.options).things.filter(
    (thing) => !known.has(keyOf(thing)),
  );
  const firstId = Math.max(...awake.map(({ id }) => id)) + 1;
  const atRest = { ...awake[0], player: -1, state: "idle", facing: -1 as const, timer: 0 };
  return [
    ...awake,
    ...asleep.map(({ tags: _tags, track: _track, ...thing }, at) => ({
      ...atRest,
      ...thing,
      id: firstId + at,
    })),
  ];
}

/** Gives stills of a game as it starts: of an area of its level, as if that were all of it. */
export function stillsOf(game: Game, levelsBefore: number): (area: Area) => Film {
  const whole = filmOf(game, levelsBefore);
  const cast = castOf(game);
  const { size } = whole.tiles;
  return ({ row, column, rows, columns }) => {
    const bottom = whole.tiles.rows - row - rows;
    const isWhole = rows === whole.tiles.rows && columns === whole.tiles.columns;
    const view = isWhole ? whole.view : { width: columns * size, height: rows * size };
    const codes = Array.from({ length: rows * columns }, (_, cell) =>
      game.tiles.codeAt(column + (cell % columns), bottom + Math.floor(cell / columns)),
    );
    const moved = cast.map((each) => ({ ...each, x: each.x - column * size, y: each.y - bottom * size }));
    const shown = moved.filter(
      ({ player, x, y, width, height }) =>
        player >= 0 || (x + width > 0 && x < view.width && y + height > 0 && y < view.height),
    );
    const entities = Object.fromEntries(shown.map((each) => [each.id, each]));
    return {
      ...whole,
      view,
      tiles: { ...whole.tiles, columns, rows },
      steps: [{ ...whole.steps[0], entities, tiles: changedCodes([], codes) }],
    };
  };
}
