import {
  createPlayback,
  findGame,
  type Game,
  type GameDefinition,
  type Level,
  type Playback,
  type Replay,
} from "@tick-arcade/core";
import { complain, Exit, isReplayError, showStack, UsageError } from "../common/errors.ts";
import { printJson, printLines } from "../common/output.ts";
import { counted } from "../common/text.ts";
import { loadGames } from "../loading/game.ts";
import { loadLevels } from "../loading/levels.ts";
import { describeCrash } from "../loading/module.ts";
import { gameOfReplay, loadReplay } from "../loading/replay.ts";
import { type AskedRuling, type RuleOptions, readRuling } from "../loading/rules.ts";
import { editsOf } from "./edits.ts";
import { playInStep } from "./in-step.ts";
import { describeFindings, summaryOf } from "./report.ts";

/** The options of `arcade diff`, parsed. */
export interface DiffOptions extends RuleOptions {
  readonly game?: string;
  readonly levels?: string;
  readonly recordedWith?: string;
  readonly json?: boolean;
}

/** Runs `arcade diff`, and gives its exit code. */
export async function diff(path: string, options: DiffOptions): Promise<number> {
  const [recordedWith, changed] = await loadGames([options.recordedWith, options.game]);
  const { replay, playback } = open(path, recordedWith, changed);
  const before = playback.game;
  // With --recorded-with alone, the change is from that module to the shipped game, unless the replay needs the module.
  const shipped = recordedWith && !replay.mods?.length ? findGame(replay.game) : undefined;
  const definition = changed ?? shipped ?? before.definition;
  if (definition.name !== replay.game) {
    throw new UsageError(`the replay is of ${replay.game}, and --game is ${definition.name}`);
  }
  const levels = changedLevels(replay, definition, options.levels);
  const after = startChanged(before, definition, levels, readRuling(options, definition, options.levels));
  const edits = replay.levels.flatMap((text, index) =>
    editsOf(definition, text, levels.at(index)?.text ?? text).map((edit) => ({ level: index + 1, ...edit })),
  );
  const isEdited = edits.length > 0;
  const partings = blamingModules(options, playback, () => playInStep(replay, playback, after, isEdited));

  const { shown, unseen, astrayAt } = partings;
  const findings = { ...partings, edits, steps: playback.length };
  if (!shown && !unseen && astrayAt !== undefined) {
    if (options.json) printJson({ ...summaryOf(findings), step: astrayAt, recorded: false });
    complain(
      `${path} no longer plays as it was recorded, by step ${astrayAt}, and holds only hashes; to see the fields, give the game of that time with --recorded-with`,
    );
    return Exit.failed;
  }
  if (options.json) printJson(summaryOf(findings));
  else printLines(describeFindings(findings));
  return shown || unseen ? Exit.failed : Exit.fine;
}

function blamingModules<Result>({ game, recordedWith }: DiffOptions, playback: Playback, play: () => Result) {
  try {
    return play();
  } catch (error) {
    showStack(error);
    throw new UsageError(
      `the game crashed by step ${playback.position}: ${describeCrash(error, [game, recordedWith])}`,
    );
  }
}

function open(path: string, recordedWith: GameDefinition | undefined, changed: GameDefinition | undefined) {
  try {
    const replay = loadReplay(path);
    const definition = recordedWith ?? gameOfReplay(replay, changed, { preferred: "shipped" });
    return { replay, playback: createPlayback(definition, replay) };
  } catch (error) {
    throw isReplayError(error) ? new UsageError(`${path}: ${error.message}`) : error;
  }
}

/** The levels of `--levels`, or else the replay's own. They stand for the replay's by their order. */
function changedLevels(
  replay: Replay,
  definition: GameDefinition,
  path: string | undefined,
): readonly Level[] {
  if (path === undefined)
    return replay.levels.map((text, index) => definition.parseLevel(text, `level ${index + 1}`));
  const levels = loadLevels(definition, path);
  const count = replay.levels.length;
  if ((count === 1) === (levels.length === 1)) return levels;
  const advice = count === 1 ? "the file of the level that it plays" : "the whole campaign";
  throw new UsageError(
    `the replay has ${counted(count, "level")}, and ${path} has ${levels.length}; give --levels ${advice}`,
  );
}

/** The same run in the changed game. A rule that the replay left at its default follows that game's default. */
function startChanged(
  { definition: recorded, options }: Game,
  definition: GameDefinition,
  levels: readonly Level[],
  asked: AskedRuling,
): Game {
  const { seed, startLevel, players, rulesVersion: version } = options;
  const defaults = recorded.create({ levels: options.levels, rulesVersion: version }).options.rules;
  const kept = Object.entries(options.rules).filter(
    ([name, value]) => value !== defaults[name] && Object.hasOwn(definition.rules, name),
  );
  const isPlayable = version === definition.rulesVersion || version in definition.olderRules;
  return definition.create({
    seed,
    startLevel,
    players,
    levels,
    rules: { ...Object.fromEntries(kept), ...asked.rules },
    rulesVersion: asked.rulesVersion ?? (isPlayable ? version : undefined),
  });
}
