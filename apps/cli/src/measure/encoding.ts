import * as v from "valibot";
import { UsageError } from "../common/errors.ts";
import { readJsonFile } from "../common/files.ts";
import type { OutputKind } from "../common/output-file.ts";
import { isShippedBot } from "../loading/bot-names.ts";
import { type Measurement, seedsIn } from "./measurement.ts";

const FORMAT = "tick-arcade-measurement";
const VERSION = 2;
const MAX_MB = 64;

/** The most tries, over all levels, that one measurement holds. Its file then stays within the limit. */
export const MAX_TRIES = 1_000_000;

/** A measurement, as an output. */
export const MEASUREMENT: OutputKind = {
  name: "a measurement",
  recognises: (head) => head.includes(`"${FORMAT}"`),
};

const whole = (min = Number.MIN_SAFE_INTEGER) => v.pipe(v.number(), v.safeInteger(), v.minValue(min));
const result = [whole(0), whole()] as const;
const place = [whole(0), whole(0)] as const;

const schema = v.object({
  game: v.string(),
  title: v.string(),
  mods: v.array(v.string()),
  rulesVersion: whole(1),
  rules: v.record(v.string(), v.union([v.string(), v.number()])),
  ticksPerSecond: whole(1),
  endless: v.boolean(),
  bot: v.string(),
  botVersion: v.nullable(whole(1)),
  botContent: v.nullable(v.string()),
  maxTicks: v.nullable(whole(1)),
  seed: whole(),
  tries: whole(1),
  shard: v.pipe(
    v.object({ index: whole(1), count: whole(1) }),
    v.check(({ index, count }) => index <= count),
  ),
  levels: v.pipe(
    v.array(
      v.object({
        name: v.string(),
        title: v.string(),
        proof: v.nullable(v.picklist(["beatable", "impossible", "unknown"])),
        reason: v.nullable(v.string()),
        dependsOnLuck: v.boolean(),
        text: v.string(),
        tries: v.array(
          v.union([
            v.strictTuple([v.literal("won"), ...result]),
            v.strictTuple([v.literal("stopped"), ...result, ...place]),
            v.strictTuple([v.literal("died"), ...result, ...place, v.string()]),
          ]),
        ),
      }),
    ),
    v.minLength(1),
    v.check((levels) => new Set(levels.map(({ name }) => name)).size === levels.length),
  ),
});

/** A measurement as JSON, one field to a line, so that a commit's diff shows which levels changed. */
export function encodeMeasurement({ levels, ...settings }: Measurement): string {
  const fields = (record: object) =>
    Object.entries(record)
      .map(([name, value]) => `"${name}":${JSON.stringify(value)}`)
      .join(",\n");
  const body = levels.map((level) => `{${fields(level)}}`).join(",\n");
  return `{${fields({ format: FORMAT, version: VERSION, ...settings })},\n"levels":[\n${body}\n]}\n`;
}

/** Version 1 was only ever written with the first version of the shipped bots. */
function fromVersion1({ levels, ...settings }: Record<string, unknown>) {
  return {
    ...settings,
    botVersion: isShippedBot(String(settings.bot)) ? 1 : null,
    botContent: null,
    levels: Array.isArray(levels)
      ? levels.map((level) => ({ ...level, reason: null, dependsOnLuck: false }))
      : levels,
  };
}

/** Reads one file, which may be a shard. Throws a `UsageError`. */
export function readMeasurementFile(path: string): Measurement {
  const file = readJsonFile(path, MAX_MB, "a measurement");
  if (!v.is(v.looseObject({ format: v.literal(FORMAT) }), file)) {
    throw new UsageError(`${path} is not a measurement; expected a file that arcade measure wrote`);
  }
  if (typeof file.version === "number" && file.version > VERSION) {
    throw new UsageError(
      `${path} is from a newer release: it has format version ${file.version}, and this release reads up to ${VERSION}`,
    );
  }
  const damaged = (sign: string) => new UsageError(`${path} was edited or damaged: ${sign}`);
  if (file.version !== 1 && file.version !== VERSION)
    throw damaged('"version" is not a version of the format');
  const parsed = v.safeParse(schema, file.version === 1 ? fromVersion1(file) : file, { abortEarly: true });
  if (!parsed.success) throw damaged(`"${v.getDotPath(parsed.issues[0])}" is missing or wrong`);
  const { count } = seedsIn(parsed.output);
  const odd = parsed.output.levels.find(({ tries }) => tries.length !== count);
  if (odd) throw damaged(`${odd.name} has ${odd.tries.length} tries; expected ${count}`);
  return parsed.output;
}
