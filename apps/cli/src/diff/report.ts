import { counted, printable } from "../common/text.ts";
import { describeDifferences } from "./differences.ts";
import { describeEdit, type Edit } from "./edits.ts";
import type { Parting, Partings } from "./in-step.ts";

const DIFFERENCES_SHOWN = 20;
const EARLIER_SHOWN = 3;
const EDITS_SHOWN = 10;

/** What `arcade diff` found. */
export interface Findings extends Partings {
  readonly steps: number;
  /** `level` counts from 1. */
  readonly edits: readonly (Edit & { readonly level: number })[];
}

/** The findings for `--json`. */
export function summaryOf(findings: Findings) {
  const { shown, unseen, edits, levelsWon, astrayAt } = findings;
  return {
    step: null,
    differences: [],
    ...(shown ?? unseen),
    ...(shown && unseen && { earlier: unseen }),
    ...(edits.length > 0 && { edits }),
    stillWins: levelsWon.before > 0 && astrayAt === undefined ? levelsWon.after >= levelsWon.before : null,
  };
}

/** The findings for people. */
export function describeFindings(findings: Findings): string[] {
  const { shown, unseen, edits, steps } = findings;
  const unseenLines = (lead: string, most: number) =>
    unseen ? [`${lead} state that play does not show:`, ...describeParting(unseen, most)] : [];
  const same = `Nothing differs ${edits.length > 0 ? "for the players " : ""}in ${counted(steps, "step")}.`;
  const blocks = [
    describeEdits(edits),
    shown ? describeParting(shown, DIFFERENCES_SHOWN) : unseen ? [] : [same],
    shown ? unseenLines("Earlier, in", EARLIER_SHOWN) : unseenLines("Only in", DIFFERENCES_SHOWN),
    describeOutcome(findings),
  ];
  return blocks
    .flatMap((lines) => (lines.length > 0 ? ["", ...lines] : []))
    .slice(1)
    .map(printable);
}

function describeParting({ step, differences }: Parting, most: number): string[] {
  return describeDifferences(differences, most).map((line) => `step ${step}: ${line}`);
}

function describeEdits(edits: Findings["edits"]): string[] {
  const lines = edits.slice(0, EDITS_SHOWN).map((edit) => `level ${edit.level}: ${describeEdit(edit)}`);
  const more = edits.length - EDITS_SHOWN;
  return more > 0 ? [...lines, `and ${counted(more, "other cell")}`] : lines;
}

function describeOutcome({ levelsWon: { before, after }, astrayAt }: Findings): string[] {
  if (astrayAt !== undefined)
    return [`Whether the run still wins is not known: by step ${astrayAt} it no longer plays as recorded.`];
  if (before === 0) return [`The run won no level as recorded, and now wins ${after || "none"}.`];
  if (after >= before) return ["The run still wins."];
  return [`The run no longer wins${before > 1 ? `: it won ${before} levels, and now wins ${after}` : ""}.`];
}
