import * as v from "valibot";
import { hashText } from "../engine/hash.ts";
import { PHASES } from "../engine/phase.ts";
import { quote } from "../engine/quote.ts";
import { decodeText, type FileData } from "../levels/text.ts";
import { InputLog } from "./input-log.ts";
import { parseInSlices, splitInputs } from "./input-text.ts";
import { inputsOf, withInputs } from "./packed-inputs.ts";
import { type InputRun, REPLAY_VERSION, type Replay, ReplayError, refuseTooLong } from "./replay.ts";

const FORMAT = "tick-arcade-replay";

function replaySchema() {
  const whole = (min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER) =>
    v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
  return v.object({
    game: v.string(),
    rulesVersion: whole(1),
    ticksPerSecond: whole(1, 1000),
    mods: v.exactOptional(v.array(v.string())),
    players: v.exactOptional(whole(2, 8)),
    rules: v.record(v.string(), v.union([v.string(), v.number()])),
    seed: whole(),
    startLevel: whole(1),
    levels: v.pipe(v.array(v.string()), v.minLength(1)),
    checkpoints: v.array(v.strictTuple([whole(0), v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/))])),
    result: v.object({ phase: v.picklist(PHASES), level: whole(1), score: whole(0), ticks: whole(0) }),
  });
}

/** The replay's fields as JSON, in the format's order: the checksum must not depend on a file's own. */
function membersOf(replay: Replay): string[] {
  const { game, rulesVersion, ticksPerSecond, seed, startLevel, levels, checkpoints } = replay;
  const { phase, level, score, ticks } = replay.result;
  const rules = Object.fromEntries(Object.entries(replay.rules).sort(([a], [b]) => (a < b ? -1 : 1)));
  const result = { phase, level, score, ticks };
  const [first, ...others] = inputsOf(replay).map((log) => `"inputs":${log.toJson()}`);
  return [
    ...members({ game, rulesVersion, ticksPerSecond, rules, seed, startLevel, result, levels }),
    ...(replay.mods?.length ? members({ mods: replay.mods }) : []),
    first,
    ...(others.length > 0
      ? [`"players":${others.length + 1}`, `"otherPlayers":[{${others.join("},{")}}]`]
      : []),
    ...members({ checkpoints }),
  ];
}

function members(fields: object): string[] {
  return Object.entries(fields).map(([name, value]) => `"${name}":${JSON.stringify(value)}`);
}

function checksumOf(body: readonly string[]): string {
  return hashText(`{${body.join(",")}}`);
}

/** The oldest version that can hold a replay, so that as many releases as possible read it. */
function versionFor({ mods = [], otherPlayers = [] }: Replay): number {
  return mods.length > 0 || otherPlayers.length > 0 ? 2 : 1;
}

/** A replay as the text of a file: JSON, one field to a line. */
export function encodeReplay(replay: Replay): string {
  const body = membersOf(replay);
  const head = members({ format: FORMAT, version: versionFor(replay) });
  return `{${[...head, ...body, ...members({ checksum: checksumOf(body) })].join(",\n")}}\n`;
}

/** Reads a replay file, or throws a `ReplayError` that says what is wrong with it. */
export function decodeReplay(data: FileData): Replay {
  const { rest, lists } = splitInputs(decodeText(data).trim());
  const file = parseFile(rest);
  if (typeof file.version === "number" && file.version > REPLAY_VERSION) {
    const versions = `format version ${file.version}, and this release reads up to ${REPLAY_VERSION}`;
    throw new ReplayError("newer-version", `the replay is from a newer release: it has ${versions}`);
  }
  if (file.version !== 1 && file.version !== 2) throw edited('"version" is not a version of the format');
  const parsed = v.safeParse(replaySchema(), file, { abortEarly: true });
  if (!parsed.success) throw edited(`${quote(v.getDotPath(parsed.issues[0]) ?? "")} is missing or wrong`);

  const { players = 1, ticksPerSecond } = parsed.output;
  const { otherPlayers = [] } = file;
  const others = v.pipe(v.array(v.object({ inputs: v.unknown() })), v.length(players - 1));
  if (!v.is(others, otherPlayers)) throw edited('"otherPlayers" is missing or wrong');
  const logs = [file, ...otherPlayers].map(({ inputs }) => {
    const list = lists.get(inputs);
    return readInputs(list === undefined ? [inputs] : parseInSlices(list), ticksPerSecond);
  });
  const replay = withInputs(parsed.output, logs);
  const { length } = logs[0];
  if (logs.some((log) => log.length !== length)) throw edited("its players have unequal numbers of steps");
  if (Number(file.version) < versionFor(replay)) throw edited('"version" is too low for mods or two players');
  const steps = replay.checkpoints.map(([step]) => step);
  if (steps.at(-1) !== length || steps.some((step, index) => index > 0 && step <= steps[index - 1])) {
    throw edited(`its checkpoints do not run in order to step ${length}, its last`);
  }
  if (file.checksum !== checksumOf(membersOf(replay))) throw edited("its checksum does not match", replay);
  return replay;
}

function readInputs(slices: Iterable<unknown>, ticksPerSecond: number): InputLog {
  const inputs = new InputLog();
  try {
    for (const runs of slices) {
      if (!Array.isArray(runs)) throw edited('"inputs" is missing or wrong');
      for (const run of runs) {
        if (!isRun(run)) throw edited(`"inputs.${inputs.runCount}" is missing or wrong`);
        inputs.addRun(run);
      }
      refuseTooLong(inputs.length, ticksPerSecond);
    }
  } catch (error) {
    throw error instanceof SyntaxError ? edited("it is no longer JSON") : error;
  }
  return inputs;
}

/** Not a part of the schema, which takes seconds over millions of runs. */
function isRun(run: unknown): run is InputRun {
  if (!Array.isArray(run) || (run.length !== 2 && run.length !== 4)) return false;
  return run.every(Number.isSafeInteger) && run[0] >= 1 && run[1] === run[1] >>> 0;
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
