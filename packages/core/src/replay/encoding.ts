import * as v from "valibot";
import { hashText } from "../engine/hash.ts";
import { ALL_BUTTONS } from "../engine/input.ts";
import { PHASES } from "../engine/phase.ts";
import { quote } from "../levels/problems.ts";
import { decodeText, type FileData } from "../levels/text.ts";
import { REPLAY_VERSION, type Replay, ReplayError, refuseTooLong, replayLength } from "./replay.ts";

const FORMAT = "tick-arcade-replay";

function replaySchema() {
  const whole = (min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER) =>
    v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
  const run = [whole(1), whole(0, ALL_BUTTONS)] as const;
  return v.object({
    game: v.string(),
    rulesVersion: whole(1),
    ticksPerSecond: whole(1, 1000),
    rules: v.record(v.string(), v.union([v.string(), v.number()])),
    seed: whole(),
    startLevel: whole(1),
    levels: v.pipe(v.array(v.string()), v.minLength(1)),
    inputs: v.array(v.union([v.strictTuple([...run]), v.strictTuple([...run, whole(), whole()])])),
    checkpoints: v.array(v.strictTuple([whole(0), v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/))])),
    result: v.object({ phase: v.picklist(PHASES), level: whole(1), score: whole(0), ticks: whole(0) }),
  });
}

/** The replay's fields in the format's order, so that the checksum does not depend on a file's own. */
function canonical(replay: Replay): Replay {
  const { game, rulesVersion, ticksPerSecond, seed, startLevel, levels, inputs, checkpoints } = replay;
  const { phase, level, score, ticks } = replay.result;
  const rules = Object.fromEntries(Object.entries(replay.rules).sort(([a], [b]) => (a < b ? -1 : 1)));
  const result = { phase, level, score, ticks };
  return { game, rulesVersion, ticksPerSecond, rules, seed, startLevel, result, levels, inputs, checkpoints };
}

function checksumOf(replay: Replay): string {
  return hashText(JSON.stringify(canonical(replay)));
}

/** A replay as the text of a file: JSON, one field to a line. */
export function encodeReplay(replay: Replay): string {
  const file = {
    format: FORMAT,
    version: REPLAY_VERSION,
    ...canonical(replay),
    checksum: checksumOf(replay),
  };
  const lines = Object.entries(file).map(([name, value]) => `"${name}":${JSON.stringify(value)}`);
  return `{${lines.join(",\n")}}\n`;
}

/** Reads a replay file, or throws a `ReplayError` that says what is wrong with it. */
export function decodeReplay(data: FileData): Replay {
  const file = parseFile(decodeText(data).trim());
  if (typeof file.version === "number" && file.version > REPLAY_VERSION) {
    const versions = `format version ${file.version}, and this release reads up to ${REPLAY_VERSION}`;
    throw new ReplayError("newer-version", `the replay is from a newer release: it has ${versions}`);
  }
  if (file.version !== REPLAY_VERSION) throw edited('"version" is not a version of the format');
  const parsed = v.safeParse(replaySchema(), file, { abortEarly: true });
  if (!parsed.success) throw edited(`${quote(v.getDotPath(parsed.issues[0]) ?? "")} is missing or wrong`);

  const replay: Replay = parsed.output;
  const length = replayLength(replay);
  refuseTooLong(length, replay.ticksPerSecond);
  const steps = replay.checkpoints.map(([step]) => step);
  if (steps.at(-1) !== length || steps.some((step, index) => index > 0 && step <= steps[index - 1])) {
    throw edited(`its checkpoints do not run in order to step ${length}, its last`);
  }
  if (file.checksum !== checksumOf(replay)) throw edited("its checksum does not match", replay);
  return replay;
}

function parseFile(text: string): Readonly<Record<string, unknown>> {
  const opening = `{"format":"${FORMAT}"`;
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    if (text === "") throw new ReplayError("cut-off", "the file is empty");
    if (text.includes(FORMAT) && /"checksum"[^}]*\}/.test(text)) throw edited("it is no longer JSON");
    if (text.includes(FORMAT) || opening.startsWith(text)) {
      throw new ReplayError("cut-off", "the replay is cut off: the end of the file is missing");
    }
  }
  if (v.is(v.looseObject({ format: v.literal(FORMAT) }), file)) return file;
  throw new ReplayError("not-a-replay", "the file is not a Tick Arcade replay");
}

function edited(sign: string, replay?: Replay): ReplayError {
  return new ReplayError("edited", `the replay was edited or damaged: ${sign}`, replay);
}
