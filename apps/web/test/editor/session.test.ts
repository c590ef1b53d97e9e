import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { addDraft, deleteDraft, drafts, findDraft } from "../../src/screens/drafts/drafts.ts";
import { Pen } from "../../src/screens/editor/model/pen.ts";
import { Session } from "../../src/screens/editor/model/session.ts";
import { at, maze, useStorage } from "./support.ts";

const storage = useStorage();
const sessionOf = (...rows: string[]) =>
  new Session(addDraft({ game: "pacmen", name: "Mine", levels: rows.map((row) => maze(row)) }));
const rowsOf = ({ levels }) => levels.map(({ grid }) => grid[0]);

function penDownAt(session, column, tool = "paint") {
  const pen = new Pen(session);
  pen.chooseTool(tool);
  pen.moveTo(at(0, column));
  pen.press();
  return pen;
}

test("a stroke is saved when it ends, and is one step of undo", () => {
  const session = sessionOf("a    *");
  const pen = penDownAt(session, 1);
  pen.moveTo(at(0, 3));
  expect([pen.drawing.grid, rowsOf(findDraft(session.draft.id))]).toEqual([["a### *"], ["a    *"]]);
  pen.lift();
  expect(rowsOf(findDraft(session.draft.id))).toEqual(["a### *"]);
  session.undo();
  expect([rowsOf(findDraft(session.draft.id)), session.state.value.canUndo]).toEqual([["a    *"], false]);
  session.redo();
  expect(rowsOf(session)).toEqual(["a### *"]);
});

test("a shape follows the pen back, and a cancelled stroke leaves nothing", () => {
  const session = sessionOf("a    *");
  const pen = penDownAt(session, 1, "line");
  pen.moveTo(at(0, 99));
  pen.moveTo(at(0, 2));
  expect(pen.drawing.grid).toEqual(["a##  *"]);
  pen.cancel();
  expect([pen.drawing.grid, session.state.value.canUndo]).toEqual([["a    *"], false]);
});

test("a stroke ends when anything else changes the draft, and the pen stays on the level", () => {
  const session = sessionOf("a    *", "a*");
  const pen = penDownAt(session, 4);
  session.select(1);
  expect([pen.isDown, pen.drawing.grid, pen.cell]).toEqual([false, ["a*"], at(0, 1)]);
  session.select(0);
  pen.lift();
  expect(rowsOf(session)).toEqual(["a    *", "a*"]);
});

test("dragging the player leaves what it passes over", () => {
  const session = sessionOf("a*** ");
  const pen = penDownAt(session, 0, "pick");
  pen.lift();
  pen.press();
  for (const column of [1, 2, 3, 4]) pen.moveTo(at(0, column));
  pen.lift();
  expect(rowsOf(session)).toEqual([" ***a"]);
});

test("undo brings back a removed or moved level, and opens the level that it changes", () => {
  const session = sessionOf("a*", "a**", "a***");
  session.move(0, 2);
  expect([rowsOf(session), session.index]).toEqual([["a**", "a***", "a*"], 2]);
  session.remove();
  session.select(0);
  session.undo();
  expect([session.level.grid, session.index]).toEqual([["a*"], 2]);
  session.undo();
  expect(rowsOf(session)).toEqual(["a*", "a**", "a***"]);
  session.insert(maze("*a"));
  expect([rowsOf(session)[1], session.state.value.canRedo]).toEqual(["*a", false]);
});

test("a second tab follows the first, and can undo what it took up", () => {
  const first = sessionOf("a *");
  const second = new Session(first.draft);
  first.draw(maze("a#*"));
  second.catchUp();
  expect(rowsOf(second)).toEqual(["a#*"]);
  second.undo();
  expect(drafts.read().map(rowsOf)).toEqual([["a *"]]);
});

test("a tab that missed the other's save keeps its own work as a copy", () => {
  const first = sessionOf("a *");
  const second = new Session(first.draft);
  first.draw(maze("a#*"));
  second.draw(maze("a&*"));
  second.draw(maze("aD*"));
  expect(drafts.read().map((draft) => [draft.name, ...rowsOf(draft)])).toEqual([
    ["Mine (copy)", "aD*"],
    ["Mine", "a#*"],
  ]);
});

test("a draft that another tab deleted comes back with the next edit", () => {
  const session = sessionOf("a *");
  deleteDraft(session.draft.id);
  session.catchUp();
  session.draw(maze("a#*"));
  expect(drafts.read().map(rowsOf)).toEqual([["a#*"]]);
});

test("rules are saved and undone like any edit, and a default is no change", () => {
  const session = sessionOf("a *");
  for (const speed of [3, 3.5]) session.typeRule("speed", "playerSpeed", speed);
  session.typeRule("lives", "lives", 5);
  session.endTyping();
  expect(drafts.read()[0].rules).toEqual({ playerSpeed: 3.5, lives: 5 });
  session.typeRule("lives", "lives", 3);
  expect(session.draft.rules).toEqual({ playerSpeed: 3.5 });
  for (let step = 0; step < 3; step++) session.undo();
  expect([drafts.read()[0].rules, session.state.value.canUndo]).toEqual([undefined, false]);
});

test.each([
  [1, undefined],
  [2, { playerSpeed: 3.5 }],
])("drafts of version %i still open", (version, rules) => {
  storage.set(
    "tick-arcade:drafts",
    readFileSync(new URL(`./samples/drafts-v${version}.json`, import.meta.url), "utf8"),
  );
  const { draft, game, levels } = new Session(findDraft("1k3x9qa7f2m0c"));
  expect([draft.name, game.name, draft.rules]).toEqual(["Two rooms", "pacmen", rules]);
  expect(levels).toEqual([
    { name: "Hall", grid: ["#####", "#a *#", "#####"], seconds: 30 },
    { ...maze("a%D* "), fileFaults: [{ message: "in the file, the row is too wide", cell: at(0, 4) }] },
  ]);
});
