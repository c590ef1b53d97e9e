import * as v from "valibot";
import type { Level } from "../../engine/blueprint.ts";
import { quote } from "../../engine/quote.ts";
import type { World } from "../../engine/world.ts";
import { parseLocatedJson } from "../../levels/json.ts";
import { LevelError } from "../../levels/problems.ts";
import { type FileData, readText } from "../../levels/text.ts";
import { LEVEL_COUNT, LONGEST_MOON_SECONDS, SLOWEST_CAR } from "./units.ts";

/** One level of difficulty. Speeds are pixels a second. */
export interface Difficulty {
  readonly starGapSeconds: number;
  readonly evilPercent: number;
  readonly carSpeed: number;
  /** The least and the most, on each axis. */
  readonly bombSpeed: readonly [number, number];
  readonly moonWaitSeconds: number;
  readonly moonTravelSeconds: number;
}

/** The "level" of Catching Stars: a row for each level of difficulty. */
export interface DifficultyTable extends Level {
  readonly levels: readonly Difficulty[];
}

const VERSION = 1;
const MAX_PROBLEMS = 200;

/** The limits keep the number of things in play bounded, and a bomb slower than a cell a tick. */
function tableSchema() {
  const between = (min: number, max: number) => {
    const expected = `expected a number from ${min} to ${max}`;
    return v.pipe(v.number(expected), v.minValue(min, expected), v.maxValue(max, expected));
  };
  const pair = "expected [least, most]";
  const row = v.strictObject({
    starGapSeconds: between(0.05, 60),
    evilPercent: between(0, 100),
    carSpeed: between(SLOWEST_CAR, 3000),
    bombSpeed: v.pipe(
      v.strictTuple([between(0, 3000), between(0, 3000)], pair),
      v.check(([least, most]) => least <= most, `${pair}, the least first`),
    ),
    moonWaitSeconds: between(0, LONGEST_MOON_SECONDS),
    moonTravelSeconds: between(0.2, LONGEST_MOON_SECONDS),
  });
  const rows = `expected a list of ${LEVEL_COUNT} levels`;
  return v.strictObject({
    version: v.optional(v.literal(VERSION, `expected ${VERSION}, the newest that this release reads`)),
    // The rows of a list that is far too long are not looked into: each could bring six problems.
    levels: v.pipe(
      v.array(v.unknown(), rows),
      v.maxLength(MAX_PROBLEMS, rows),
      v.array(row),
      v.length(LEVEL_COUNT, rows),
    ),
  });
}

export function parseDifficulty(data: FileData): DifficultyTable {
  const json = parseLocatedJson(readText(data));
  const parsed = v.safeParse(tableSchema(), json.value);
  if (!parsed.success) {
    const problems = parsed.issues.slice(0, MAX_PROBLEMS).map((issue) => {
      const path = issue.path?.map(({ key }) => key) ?? [];
      return { ...json.placeOf(path), message: explain(issue, path) };
    });
    throw new LevelError(problems);
  }
  const { levels } = parsed.output;
  const rows = levels.map((row) => `    ${JSON.stringify(row)}`).join(",\n");
  return { text: `{\n  "version": ${VERSION},\n  "levels": [\n${rows}\n  ]\n}\n`, levels };
}

function explain(issue: v.BaseIssue<unknown>, path: readonly unknown[]): string {
  const field = path.findLast((key) => typeof key === "string");
  const level = typeof path[1] === "number" ? `level ${path[1] + 1}: ` : "";
  if (issue.type !== "strict_object")
    return `${level}${field} is ${quote(issue.received.replaceAll('"', ""))}; ${issue.message}`;
  if (issue.expected === "Object") return `${level}expected an object in { }`;
  return `${level}${quote(String(field))} is ${issue.expected === "never" ? "not a known field" : "missing"}`;
}

/** The table's row for the level in play. */
export function difficultyOf(world: World<DifficultyTable>): Difficulty {
  return world.levelData.levels[world.level - 1];
}
