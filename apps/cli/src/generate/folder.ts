import { existsSync } from "node:fs";
import { join } from "node:path";
import { decodeText, type GameDefinition, RULES_FILE, type RuleValues, writeRules } from "@tick-arcade/core";
import { UsageError } from "../common/errors.ts";
import { makeFolder, readLevelFile } from "../common/files.ts";
import { type OutputKind, prepareOutput } from "../common/output-file.ts";
import { listFolder } from "../loading/disk-folder.ts";
import { REPLAY, REPLAY_ENDING, REPLAYS_FOLDER } from "../loading/replay.ts";
import { isRulesName } from "../loading/rules.ts";
import { orderOf } from "./title-line.ts";

/** Where a level and the replay that wins it go, from the campaign's folder. */
export interface Place {
  readonly file: string;
  readonly replay: string;
}

/** A level's file that is to be replaced. */
export interface OldLevel {
  readonly path: string;
  readonly text: string;
}

const GENERATED_LEVEL: OutputKind = {
  name: "a generated level",
  recognises: (head) => orderOf(head) !== undefined,
};

/**
 * Makes sure that a campaign of `count` levels may be written to a folder, and that nothing else there would
 * play as part of it. Gives each level's place, the texts of the playlist and any changed rules, and the levels that
 * are there now with the rules that they were drawn for. Throws a `UsageError`.
 */
export function prepareFolder(definition: GameDefinition, folder: string, count: number, rules: RuleValues) {
  const { places, lists } = layOut(definition, count);
  const others = new Map(lists);
  if (Object.keys(rules).length > 0) others.set(RULES_FILE, writeRules(definition, rules));
  makeFolder(folder);
  const own = new Set([...places.map(({ file }) => file), ...others.keys()]);
  const isRead = (name: string) => /\.txt$/i.test(name) || isRulesName(name);
  const stray = listFolder(folder).files.find((name) => isRead(name) && !own.has(name));
  if (stray !== undefined) {
    throw new UsageError(
      `${join(folder, stray)} would be no part of the new campaign; remove it, or choose another folder`,
    );
  }
  for (const { file } of places) prepareOutput(join(folder, file), GENERATED_LEVEL);
  for (const name of lists.keys()) {
    const path = join(folder, name);
    const isGenerated = (text: string) => {
      const listed = Math.min(text.match(/\.txt$/gm)?.length ?? 0, count);
      return text === layOut(definition, listed).lists.get(name);
    };
    prepareOutput(path, {
      name: "a playlist as it was generated",
      recognises: () => isGenerated(textAt(path)),
    });
  }
  const rulesPath = join(folder, RULES_FILE);
  if (others.has(RULES_FILE)) {
    const recognises = () => textAt(rulesPath) === others.get(RULES_FILE);
    prepareOutput(rulesPath, { name: "a file of these same rules", recognises });
  }
  for (const { replay } of places) prepareOutput(join(folder, replay), REPLAY);
  const oldLevels = places
    .map(({ file }): OldLevel => ({ path: join(folder, file), text: textAt(join(folder, file)) }))
    .filter(({ text }) => text !== "");
  return { places, others, oldLevels, oldRules: existsSync(rulesPath) ? rules : {} };
}

/** The names that a game gives a campaign's levels, and its other files, such as a playlist. */
function layOut(definition: GameDefinition, count: number) {
  const slots = Array.from({ length: count }, (_, at) => `level ${at}`);
  const names = new Map(Object.entries(definition.writeCampaign(slots)).map(([name, text]) => [text, name]));
  const places = slots.map((slot): Place => {
    const file = names.get(slot) as string;
    names.delete(slot);
    return { file, replay: join(REPLAYS_FOLDER, file.replace(/\.txt$/, REPLAY_ENDING)) };
  });
  return { places, lists: new Map([...names].map(([text, name]) => [name, text])) };
}

/** Empty if there is no file. A checkout may have changed its line ends, which is no edit. */
function textAt(path: string): string {
  return existsSync(path) ? decodeText(readLevelFile(path)).replaceAll("\r\n", "\n") : "";
}
