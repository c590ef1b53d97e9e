import type { Level } from "../engine/blueprint.ts";
import { quote } from "../engine/quote.ts";
import type { RuleTable } from "../engine/rule.ts";
import { withTitle } from "../levels/title.ts";
import type { GameDefinition } from "../runtime/definition.ts";
import type { Game } from "../runtime/game.ts";
import { type ResolvedOptions, resolveOptions } from "../runtime/options.ts";
import { playableVersions } from "../runtime/rules.ts";
import type { Run } from "../runtime/run.ts";
import { replayLength } from "./packed-inputs.ts";
import { type Replay, ReplayError, refuseTooLong } from "./replay.ts";

/** A game at the first step of a run, or of a replay. Throws a `ReplayError` if this definition cannot play it. */
export function startRun<L extends Level, Own extends object, Event extends string>(
  definition: GameDefinition<L, RuleTable, Own, Event>,
  run: Run | Replay,
): Game<L, Own, Event> {
  const options = optionsOfReplay(definition, run);
  return orEdited(run, () => definition.create(options));
}

/** The options with which `createGame` starts a replay or a run. Throws as `startRun` does. */
export function optionsOfReplay<L extends Level>(
  definition: GameDefinition<L>,
  run: Run | Replay,
): ResolvedOptions<L> {
  requireFit(definition, run);
  if (isReplay(run)) refuseTooLong(replayLength(run), definition.ticksPerSecond);
  const { seed, rules, rulesVersion, startLevel, titles } = run;
  const players = isReplay(run) ? 1 + (run.otherPlayers?.length ?? 0) : run.players;
  return orEdited(run, () => {
    const levels = run.levels.map((text, index) =>
      withTitle(definition.parseLevel(text, `level ${index + 1}`), titles?.[index]),
    );
    return resolveOptions(definition, { seed, levels, rules, rulesVersion, startLevel, players });
  });
}

const isReplay = (run: Run): run is Replay => "inputs" in run;
const nameOf = (run: Run) => (isReplay(run) ? "the replay" : "the run");

function requireFit(definition: GameDefinition, run: Run): void {
  const playable = playableVersions(definition);
  const { game, mods = [], rulesVersion } = run;
  const it = nameOf(run);
  if (game !== definition.name) {
    throw new ReplayError("other-game", `${it} is of ${quote(game)}, not of ${definition.name}`);
  }
  const missing = mods.filter((mod) => !definition.mods.includes(mod)).map(quote);
  if (missing.length > 0) {
    const which = `${missing.length > 1 ? "mods" : "mod"} ${missing.join(", ")}`;
    throw new ReplayError("missing-mod", `${it} needs the ${which}, which this ${game} does not have`);
  }
  if (!playable.includes(rulesVersion)) {
    const age = rulesVersion > definition.rulesVersion ? "newer" : "older";
    const versions = `version ${rulesVersion}, and this release plays version ${playable.join(" or ")}`;
    throw new ReplayError("other-rules", `${it} has ${age} rules of ${game}: ${versions}`);
  }
}

function orEdited<Result>(run: Run, attempt: () => Result): Result {
  try {
    return attempt();
  } catch (error) {
    const [cause] = (error instanceof Error ? error.message : String(error)).split("\n");
    throw new ReplayError("edited", `${nameOf(run)} cannot be played: ${cause}`);
  }
}
