import type { Help, Prefab } from "../engine/prefab.ts";
import type { RuleValues } from "../engine/rule.ts";
import type { GameDefinition } from "../runtime/definition.ts";
import type { HelpEntry, HelpGroupText, ManualText } from "../runtime/manual-text.ts";
import { heading } from "./wording.ts";

/** A part of the help page. */
export interface HelpGroup {
  readonly title: string;
  readonly entries: readonly HelpEntry[];
}

/** Where kinds go that the game's own groups have no place for. The last takes any. */
const BY_TAG: readonly HelpGroupText[] = [
  { title: "You", tags: ["player"], entries: [] },
  { title: "Goals", tags: ["goal"], entries: [] },
  { title: "Pickups", tags: ["pickup"], entries: [] },
  { title: "Dangers", tags: ["enemy", "hazard"], entries: [] },
  { title: "Things", entries: [] },
];

/** The help page's groups, in which every kind of the game has an entry. */
export function helpGroupsOf(definition: GameDefinition, text: ManualText, rules: RuleValues): HelpGroup[] {
  const groups = [...(text.groups ?? []), ...BY_TAG, tilesOf(definition, text, rules)];
  const kinds = [...new Set(definition.prefabs.map(({ kind }) => kind))];
  const rowsOf = (kind: string) => definition.prefabs.filter((row) => row.kind === kind);
  const named = groups.flatMap(({ entries }) => entries.map(kindOf));
  const homeOf = (kind: string) =>
    groups.find(({ tags }) => tags?.some((tag) => rowsOf(kind)[0].tags?.includes(tag))) ?? BY_TAG.at(-1);

  const complete = (entry: HelpGroupText["entries"][number]): HelpEntry[] => {
    const kind = kindOf(entry);
    if (kind === undefined) return [entry as HelpEntry];
    // A changed game may have dropped a kind that its manual names.
    if (!kinds.includes(kind)) return [];
    return [{ ...entryOf(rowsOf(kind), rules), ...(typeof entry === "object" && entry) }];
  };
  return groups
    .map((group) => {
      const joining = kinds.filter((kind) => !named.includes(kind) && homeOf(kind) === group);
      return { title: group.title, entries: [...group.entries, ...joining].flatMap(complete) };
    })
    .filter(({ entries }) => entries.length > 0);
}

function kindOf(entry: HelpGroupText["entries"][number]): string | undefined {
  return typeof entry === "string" ? entry : "kind" in entry ? entry.kind : undefined;
}

/** One entry for all the variants of a kind. */
function entryOf(rows: readonly Prefab[], rules: RuleValues): HelpEntry {
  const [{ kind, name, label = name, help = "" }] = rows;
  return {
    name: heading(label === name ? kind : label),
    pictures: rows.map((row) => row.name),
    text: worded(help, rules),
  };
}

/** A game that writes its own groups tells there of the tiles that have no row to speak of. */
function tilesOf({ tiles }: GameDefinition, { groups }: ManualText, rules: RuleValues): HelpGroupText {
  const entries = tiles.names.flatMap((name, code) => {
    const { char, label = name, help } = tiles.rows[code];
    if (code === 0 || (groups && char === undefined && help === undefined)) return [];
    return { name: heading(label), pictures: [name], text: worded(help ?? "", rules) };
  });
  return { title: "Tiles", entries };
}

function worded(help: Help, rules: RuleValues): string {
  return typeof help === "string" ? help : help(rules);
}
