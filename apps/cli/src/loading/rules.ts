import { dirname, join, resolve } from "node:path";
import { type Game, type GameDefinition, RULES_FILE, type RuleValues, readRules } from "@tick-arcade/core";
import { type Command, InvalidArgumentError } from "commander";
import { complain, problemsOf } from "../common/errors.ts";
import { isFolder, readLevelFile } from "../common/files.ts";
import { collect, decimal, wholeNumber } from "../common/options.ts";
import { listFolder } from "./disk-folder.ts";

/** Each file of rules, read once: it may be a pipe, and one command may start many games. */
const files = new Map<string, Uint8Array>();
const announced = new Set<string>();

/** The options that `addRuleOptions` adds, parsed. */
export interface RuleOptions {
  readonly rule?: RuleValues;
  readonly rules?: readonly string[];
  readonly rulesVersion?: number;
}

/** The rules that a game is started under, as plain data to spread into the options of `createGame`. */
export interface Ruling {
  readonly rules: RuleValues;
  readonly rulesVersion: number;
}

/** What the user asked for: no default is filled in. */
export interface AskedRuling {
  readonly rules: RuleValues;
  readonly rulesVersion: number | undefined;
}

/** Adds `--rule`, `--rules` and `--rules-version`, which every command that starts a game takes. */
export function addRuleOptions(command: Command): Command {
  return command
    .option("--rule <name=value>", "change a rule that arcade rules lists; may be repeated", parseRule)
    .option(
      "--rules <file.json>",
      "change the rules that a JSON object names; may be repeated, and --rule overrides it",
      collect,
    )
    .option(
      "--rules-version <n>",
      "play an older version of the rules (default: the newest)",
      wholeNumber(1),
    );
}

/**
 * The rules that are asked of a game: those in the file beside its `levels`, then `--rules`, then `--rule`. Where a
 * command spans games, each gets what it has; what none `among` them has is left in, for the game to refuse.
 * The file beside the levels may be for one of their `neighbours`, the games of other levels in that folder.
 * Throws a `UsageError` or a `LevelError`.
 */
export function readRuling(
  { rule, rules: paths = [], rulesVersion = 0 }: RuleOptions,
  definition: GameDefinition,
  levels?: string,
  among: readonly GameDefinition[] = [],
  neighbours: readonly GameDefinition[] = [],
): AskedRuling {
  const applies = (has: (game: GameDefinition) => boolean) => has(definition) || !among.some(has);
  const asked = [...paths.map((path) => readRulesFile(path, definition, among)), rule ?? {}];
  const own = asked
    .flatMap(Object.entries)
    .filter(([name]) => applies(({ rules }) => Object.hasOwn(rules, name)));
  const hasVersion = rulesVersion > 0 && applies((game) => game.rulesVersion >= rulesVersion);
  return {
    rules: {
      ...(levels !== undefined && rulesBeside(levels, definition, paths, neighbours)),
      ...Object.fromEntries(own),
    },
    rulesVersion: hasVersion ? rulesVersion : undefined,
  };
}

/** Whether anything but the defaults is asked for. */
export function isChanged({ rules, rulesVersion }: AskedRuling): boolean {
  return rulesVersion !== undefined || Object.keys(rules).length > 0;
}

/** The rules in force in a game, with every default filled in. */
export function rulingOf({ options: { rules, rulesVersion } }: Game): Ruling {
  return { rulesVersion, rules };
}

function parseRule(text: string, earlier: RuleValues | undefined): RuleValues {
  const [, name, value] = /^\s*([^=]+?)\s*=\s*(.+?)\s*$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Expected NAME=VALUE, such as starTicks=300.");
  return { ...earlier, [name]: Number.isNaN(decimal(value)) ? value : decimal(value) };
}

function bytesOf(path: string): Uint8Array {
  const data = files.get(path) ?? readLevelFile(path);
  files.set(path, data);
  return data;
}

function readRulesFile(
  path: string,
  definition: GameDefinition,
  among: readonly GameDefinition[] = [],
): RuleValues {
  const rules = Object.assign({}, ...among.map((game) => game.rules), definition.rules);
  return readRules({ ...definition, rules }, bytesOf(path), path);
}

/** Whether a file's name makes it the rules of the levels beside it. */
export function isRulesName(name: string): boolean {
  return name.toLowerCase() === RULES_FILE;
}

function rulesBeside(
  levels: string,
  definition: GameDefinition,
  named: readonly string[],
  neighbours: readonly GameDefinition[],
): RuleValues {
  const folder = isFolder(levels) ? levels : dirname(levels);
  const name = listFolder(folder).files.find(isRulesName);
  if (name === undefined) return {};
  const path = join(folder, name);
  if (named.some((other) => resolve(other) === resolve(path))) return {};
  const fits = (game: GameDefinition) => problemsOf(() => readRulesFile(path, game)).length === 0;
  if (!fits(definition) && neighbours.some(fits)) return {};
  const rules = readRulesFile(path, definition);
  if (!announced.has(path)) complain(`playing by the rules in ${path}`);
  announced.add(path);
  return rules;
}
