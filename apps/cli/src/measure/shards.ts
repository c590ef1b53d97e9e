import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { WHOLE } from "../batch/seeds.ts";
import { UsageError } from "../common/errors.ts";
import { isFolder } from "../common/files.ts";
import { diskFolder } from "../loading/disk-folder.ts";
import { readMeasurementFile } from "./encoding.ts";
import type { MeasuredLevel, Measurement } from "./measurement.ts";

interface Part {
  readonly file: string;
  readonly measurement: Measurement;
}

/** A whole measurement: one file, or every shard's in a folder and those below it. Throws a `UsageError`. */
export function loadMeasurement(path: string): Measurement {
  const files = isFolder(path) ? filesIn(path) : [path];
  const parts = files.map((file) => ({ file, measurement: readMeasurementFile(file) }));
  for (const part of parts) expectSameRun(parts[0], part);
  parts.sort((a, b) => a.measurement.shard.index - b.measurement.shard.index);
  expectEachShardOnce(path, parts);

  const shards = parts.map(({ measurement }) => measurement);
  const [first] = shards;
  const levels = first.levels.map((_, index) =>
    joinLevel(
      shards.map(({ levels }) => levels[index]),
      first.tries,
    ),
  );
  return { ...first, shard: WHOLE, levels };
}

function filesIn(folder: string): string[] {
  const names = diskFolder(folder).names.filter((name) => /\.json$/i.test(name));
  if (names.length === 0) throw new UsageError(`${folder}: the folder has no .json measurements`);
  return names.map((name) => join(folder, name));
}

function expectSameRun(a: Part, b: Part): void {
  const settingsOf = ({ shard, levels, ...settings }: Measurement): Record<string, unknown> => ({
    ...settings,
    "number of shards": shard.count,
    levels: levels.map(({ name, text }) => [name, text]),
  });
  const [ours, theirs] = [settingsOf(a.measurement), settingsOf(b.measurement)];
  const odd = Object.keys(ours).find((name) => !isDeepStrictEqual(ours[name], theirs[name]));
  if (odd)
    throw new UsageError(`${a.file} and ${b.file} are not shards of one measurement: they differ in ${odd}`);
}

/** `parts` are in the order of their shards. */
function expectEachShardOnce(path: string, parts: readonly Part[]): void {
  const { count } = parts[0].measurement.shard;
  for (let index = 1; index <= Math.max(count, parts.length); index++) {
    const found = parts[index - 1]?.measurement.shard.index ?? Number.POSITIVE_INFINITY;
    if (found > index)
      throw new UsageError(`${path}: shard ${index} of ${count} is missing; give a folder with them all`);
    if (found < index) {
      throw new UsageError(
        `${path}: shard ${found} of ${count} is there twice, in ${parts[index - 2].file} and ${parts[index - 1].file}`,
      );
    }
  }
}

/** Shards take the tries in turn. The one that found out most about a win speaks for all. */
function joinLevel(shards: readonly MeasuredLevel[], tries: number): MeasuredLevel {
  const withProof = (wanted: MeasuredLevel["proof"]) => shards.find(({ proof }) => proof === wanted);
  return {
    ...(withProof("beatable") ?? withProof("impossible") ?? shards[0]),
    tries: Array.from(
      { length: tries },
      (_, at) => shards[at % shards.length].tries[Math.floor(at / shards.length)],
    ),
  };
}
