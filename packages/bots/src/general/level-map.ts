import { type Game, type GameDefinition, type Level, type Survey, surveyLevel } from "@tick-arcade/core";
import { Health, Path, type Prefab, TileFlag, Velocity } from "@tick-arcade/core/engine";
import { type Counter, levelInPlay } from "../games.ts";
import { Flight } from "./flight.ts";
import { tryOut } from "./mobility.ts";
import { type Box, boxOf, type Terrain, terrainOf } from "./terrain.ts";

/** What holds for a level however it is played. */
export interface LevelMap {
  readonly survey: Survey;
  readonly terrain: Terrain;
  /** The player's top speed, in cells a tick. */
  readonly speed: number;
  /** Left out if she goes any way that she likes. */
  readonly flight: Flight | undefined;
  /** The powers that make her flight another, and the pickups that give them. */
  readonly boosts: readonly { power: Counter; flight: Flight; pickups: readonly Box[] }[];
  readonly goals: readonly Box[];
  /** Whether one of them can move, or has hit points. */
  readonly hasLivelyGoal: boolean;
  /** The cells of ground that may go, and come back. */
  readonly loose: readonly number[];
  /** The kinds that throw her, and follow a track. */
  readonly movingSprings: ReadonlySet<string>;
  /** Makes a game of this level alone, for one player. */
  fresh(): Game;
}

const LOOSE = TileFlag.Solid | TileFlag.Changes;

/** The last map of each level, since a batch plays one level thousands of times. */
const maps = new WeakMap<Level, { definition: GameDefinition; rules: string; map: LevelMap }>();

/** The map of the level in play. It is the same for every seed. */
export function levelMapOf(game: Game): LevelMap {
  const { definition } = game;
  const { rules, rulesVersion } = game.options;
  const level = levelInPlay(game);
  const ruleText = JSON.stringify(rules);
  const known = maps.get(level);
  if (known?.definition === definition && known.rules === ruleText) return known.map;

  const fresh = () => definition.create({ levels: [level], rules, rulesVersion });
  const survey = surveyLevel(definition, level, { rules, rulesVersion });
  const kinds = new Set(survey.things.map(({ kind }) => kind));
  const { speed, leaps, boosts = [] } = tryOut(fresh(), kinds);
  const map = {
    survey,
    terrain: terrainOf(survey, leaps?.springs),
    speed,
    flight: leaps && new Flight(leaps, speed),
    boosts: boosts.map(({ kind, power, leaps }) => ({
      power,
      flight: new Flight(leaps, speed),
      pickups: survey.things.filter((thing) => thing.kind === kind).map((thing) => boxOf(thing, survey.size)),
    })),
    goals: survey.things.filter(({ tags }) => tags.includes("goal")).map((goal) => boxOf(goal, survey.size)),
    hasLivelyGoal: definition.prefabs.some((row) => kinds.has(row.kind) && isLivelyGoal(row)),
    loose: looseCells(survey),
    movingSprings: new Set(
      survey.things.flatMap(({ kind, track }) => (track.length > 1 && leaps?.springs.has(kind) ? kind : [])),
    ),
    fresh,
  };
  maps.set(level, { definition, rules: ruleText, map });
  return map;
}

function isLivelyGoal({ tags, parts }: Prefab): boolean {
  const lively: readonly unknown[] = [Velocity, Path, Health];
  return tags.includes("goal") && parts.some(({ component }) => lively.includes(component));
}

function looseCells({ flags }: Survey): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < flags.length; cell++) if ((flags[cell] & LOOSE) === LOOSE) cells.push(cell);
  return cells;
}

/** Makes a function of a map that is worked out once for each. */
export function oncePerMap<T>(workOut: (map: LevelMap) => T): (map: LevelMap) => T {
  const known = new WeakMap<LevelMap, T>();
  return (map) => {
    if (!known.has(map)) known.set(map, workOut(map));
    return known.get(map) as T;
  };
}
