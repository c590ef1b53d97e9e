import { pacmen, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { addDraft, findDraft } from "../../src/screens/drafts/drafts.ts";
import { newDrawing } from "../../src/screens/drafts/drawing.ts";
import { rulesFault, strayRules } from "../../src/screens/drafts/rules.ts";
import { describeCell } from "../../src/screens/editor/describe-cell.ts";
import { typeNumber } from "../../src/screens/editor/model/number-setting.ts";
import { Session } from "../../src/screens/editor/model/session.ts";
import { at, maze, useStorage } from "./support.ts";

useStorage();

const sessionWith = (rules) =>
  new Session(addDraft({ game: "peach", name: "", rules, levels: [{ name: "", ...newDrawing(peach) }] }));
const storedRules = (session) => findDraft(session.draft.id).rules;

/** The Rise ticks box, at 16. */
function riseTicks(more = {}) {
  const session = sessionWith({ riseTicks: 16 });
  const setting = {
    box: "rise",
    range: peach.rules.riseTicks.range,
    read: () => session.draft.rules.riseTicks,
    write: (value) => session.typeRule("rise", "riseTicks", value),
    ...more,
  };
  const type = (...values) => values.map((value) => typeNumber(session, setting, value, false)).at(-1);
  return { session, type, confirm: (value) => typeNumber(session, setting, value, true) };
}

test.each([
  ["too large", [1, 10, 100]],
  ["a decimal", [1, 1.5]],
  ["rubbed out", [1, Number.NaN]],
])("a number that is %s changes nothing, though its first digits were good", (_, keys) => {
  const { session, type, confirm } = riseTicks();
  expect([type(...keys), storedRules(session)]).toEqual(["refused", { riseTicks: 16 }]);
  expect([confirm(keys.at(-1)), storedRules(session), session.state.value.canUndo]).toEqual([
    "refused",
    { riseTicks: 16 },
    false,
  ]);
});

test("a refused number that is put right is one step of undo", () => {
  const { session, type, confirm } = riseTicks();
  expect([type(1, 10, 100, 10), confirm(10), storedRules(session)]).toEqual([
    "applied",
    "applied",
    { riseTicks: 10 },
  ]);
  session.undo();
  expect([storedRules(session), session.state.value.canUndo]).toEqual([{ riseTicks: 16 }, false]);
});

test("a refused number goes back to the last that was confirmed, and leaves redo as it was", () => {
  const { session, type, confirm } = riseTicks();
  confirm(12);
  confirm(14);
  session.undo();
  type(1, 10, 100);
  expect(storedRules(session)).toEqual({ riseTicks: 12 });
  session.redo();
  expect(storedRules(session)).toEqual({ riseTicks: 14 });
});

test("a number that waits for Enter leaves none of the earlier keys behind", () => {
  const { session, type } = riseTicks({ waits: (value) => value < 16 });
  expect([type(2, 20, 2), storedRules(session)]).toEqual(["waiting", { riseTicks: 16 }]);
});

test("a rule that the game no longer has is removed alone", () => {
  const session = sessionWith({ riseTicks: 16, wings: 2, constructor: 1 });
  expect(strayRules(peach, session.draft.rules)).toEqual(["wings", "constructor"]);
  for (const name of ["wings", "constructor"]) session.removeRule(name);
  expect([storedRules(session), rulesFault(peach, storedRules(session))]).toEqual([
    { riseTicks: 16 },
    undefined,
  ]);
});

test.each([
  [undefined, "door 2"],
  [{ doorOrder: "random" }, "door"],
])("under the rules %o the second door is called %s", (rules, name) => {
  const pen = { drawing: maze("aDD*"), cell: at(0, 2) };
  expect(describeCell({ session: { game: pacmen, draft: { rules } }, pen })).toBe(`Row 1, column 3: ${name}`);
});
