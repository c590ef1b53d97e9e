import { quote } from "../engine/quote.ts";
import type { RuleValues } from "../engine/rule.ts";
import { parseLocatedJson } from "../levels/json.ts";
import { inFile, LevelError, type Problem } from "../levels/problems.ts";
import { type FileData, readText } from "../levels/text.ts";
import type { GameDefinition } from "./definition.ts";
import { resolveRules } from "./rules.ts";

/** The file beside a campaign's levels that holds the rules which they were drawn for. */
export const RULES_FILE = "rules.json";

const VERSION = 1;
/** Beyond so many wrong names a file is plainly something else, and each costs a search for the nearest. */
const MOST_UNKNOWN = 100;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The text of a rules file. */
export function writeRules({ name }: GameDefinition, rules: RuleValues): string {
  return `${JSON.stringify({ version: VERSION, game: name, rules }, undefined, 2)}\n`;
}

/**
 * The values that a file sets: one from `writeRules`, or a plain object of values by name. Throws a
 * `LevelError` with every problem; but given `leaveOut`, a wrong name or value goes to that, and the rest hold.
 */
export function readRules(
  definition: GameDefinition,
  data: FileData,
  file?: string,
  leaveOut?: (problem: Problem) => void,
): RuleValues {
  return inFile(file, () => {
    const { value, placeOf } = parseLocatedJson(readText(data));
    const refuse = (message: string, ...path: string[]) => new LevelError([{ ...placeOf(path), message }]);
    if (!isRecord(value)) throw refuse('expected rule values by name, such as { "lives": 5 }');
    if (/^tick-arcade-(replay|measurement)$/.test(String(value.format)))
      throw refuse(`this is a ${String(value.format).split("-")[2]}, not a file of rules`);
    const whole: Record<string, unknown> = isRecord(value.rules) ? value : { rules: value };
    const { version = VERSION, game = definition.name, rules, ...others } = whole;
    if (version !== VERSION) throw refuse(`expected a rules file of version ${VERSION}`, "version");
    // A mod plays the levels of the game that it was made from, and so takes their rules.
    if (game !== definition.name && game !== definition.stock?.().name)
      throw refuse(`these rules are for ${quote(`${game}`)}; expected "${definition.name}"`, "game");
    const values = rules as RuleValues;
    if (Object.keys(values).length > Object.keys(definition.rules).length + MOST_UNKNOWN)
      throw refuse(`this names far more rules than ${definition.name} has; expected a file of rules`);
    const problems: Problem[] = Object.keys(others)
      .slice(0, MOST_UNKNOWN)
      .map((stray) => ({
        ...placeOf([stray]),
        message: `${quote(stray)} would have no effect here; expected only "version", "game" and "rules"`,
      }));
    const good = Object.entries(values).filter(([name, given]) => {
      try {
        // A program may pass null for "the default"; in a file it is a value that went missing.
        resolveRules(definition, { [name]: given ?? "null" });
        return true;
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        problems.push({ ...placeOf(rules === value ? [name] : ["rules", name]), message: error.message });
        return false;
      }
    });
    if (problems.length > 0 && !leaveOut) throw new LevelError(problems);
    for (const problem of problems) leaveOut?.(problem);
    return Object.fromEntries(good);
  });
}
