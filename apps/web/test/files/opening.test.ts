import { pacmen, peach, stars, writeRules } from "@tick-arcade/core";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { campaignWarning } from "../../src/screens/drafts/campaign-files.ts";
import { readingOf } from "../../src/screens/drafts/faults.ts";
import { classifyFiles } from "../../src/screens/files/classify.ts";
import { ReadLimits } from "../../src/screens/files/entry.ts";
import { gather } from "../../src/screens/files/gather.ts";
import { unzipLevels } from "../../src/screens/files/zip.ts";
import { at, mazeText, peachText } from "../editor/support.ts";

const bytesOf = (data) => (typeof data === "string" ? strToU8(data) : data);
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, bytesOf(data)])));
const open = async (files) =>
  classifyFiles(await gather(Object.entries(files).map(([name, data]) => new File([data], name))));
const openZip = (files) => open({ "Pack.zip": zipOf(files) });
const rowsOf = ({ levels }) => levels.map(({ grid }) => grid[0]);
const placesOf = ({ problems }) => problems.map(({ file, line, column }) => `${file}:${line}:${column}`);

test("a playlist gives the order, with repeats, in any letter case and with Windows line ends", async () => {
  const { campaigns, problems } = await open({
    "one.txt": mazeText("a*"),
    "Two.txt": mazeText("a**"),
    "Playlist.txt": "3\r\ntwo.txt\r\nONE.txt\r\nTwo.txt",
  });
  expect([campaigns.map(rowsOf), problems]).toEqual([[["a**", "a*", "a**"]], []]);
});

test("a level that the playlist leaves out is kept apart", async () => {
  const { campaigns } = await openZip({
    "Playlist.txt": "b.txt",
    "a.txt": mazeText("a*"),
    "b.txt": mazeText("a**"),
  });
  expect(campaigns.map((each) => [each.name, ...rowsOf(each)])).toEqual([
    ["Pack", "a**"],
    ["Pack (other levels)", "a*"],
  ]);
});

test("without a playlist, level 2 comes before level 10", async () => {
  const { campaigns } = await open({ "maze10.txt": mazeText("a**"), "maze2.txt": mazeText("a*") });
  expect(campaigns[0].levels.map(({ name }) => name)).toEqual(["maze2", "maze10"]);
});

test("a zip from a Mac opens without its litter, and a note in it is named as skipped", async () => {
  const found = await openZip({
    "Assets/level01.txt": peachText("M"),
    "Assets/peach.tga": new Uint8Array(9000),
    "Assets/.DS_Store": "x",
    "Assets/README.txt": "Have fun!",
    "__MACOSX/Assets/._level01.txt": new Uint8Array(200),
  });
  expect(found).toMatchObject({ campaigns: [{ game: "peach", name: "Assets" }], problems: [] });
  expect(found.skipped).toEqual(["Pack.zip/Assets/README.txt"]);
});

test("each folder and each game makes a campaign of its own", async () => {
  const { campaigns, uneditable } = await openZip({
    "a\\level01.txt": peachText("M"),
    "a\\maze.txt": mazeText("a*"),
    "b/maze.txt": mazeText("a**"),
    "difficulty.json": stars.campaign()[0].text,
  });
  expect(campaigns.map(({ game, name }) => `${name} ${game}`)).toEqual([
    "a peach",
    "a (other levels) pacmen",
    "b pacmen",
  ]);
  expect(uneditable.map(({ game }) => game.name)).toEqual(["stars"]);
});

test("a broken level opens, with the file's places in the report and its cells marked", async () => {
  const found = await open({ "bad.txt": "My maze\n2 3\na?*\n####\n" });
  const [level] = found.campaigns[0].levels;
  expect([level.name, placesOf(found)]).toEqual(["My maze", ["bad.txt:3:2", "bad.txt:4:4"]]);
  expect(readingOf(pacmen, level).faults.map(({ cell }) => cell)).toEqual([at(1, 3), at(0, 1)]);
});

test("a file that cannot be drawn is reported, and the rest open", async () => {
  const found = await open({
    "a.txt": mazeText("a*"),
    "b.txt": "300 300\na*",
    "c.txt": `5\n${"*".repeat(2 ** 20)}`,
  });
  expect(found.campaigns.map(rowsOf)).toEqual([["a*"]]);
  expect(found.problems.map(({ message }) => message).join()).toMatch(/256 x 256.*1 MB/);
});

test("a playlist that names a missing file is reported, and the levels beside it open", async () => {
  const found = await open({ "Playlist.txt": "a.txt\ngone.txt\n", "a.txt": mazeText("a*") });
  expect([placesOf(found), found.campaigns.map(rowsOf)]).toEqual([["Playlist.txt:2:1"], [["a*"]]]);
});

test("a gap in a folder's numbers is reported, and so is a last level without Mario", async () => {
  const found = await openZip({ "level01.txt": peachText(), "level03.txt": peachText() });
  expect(found.problems).toMatchObject([
    { file: "Pack.zip/level03.txt", message: expect.stringContaining("gap") },
  ]);
  expect(campaignWarning(found.campaigns[0])).toMatch(/at level 2.*Mario/);
});

test("rules.json goes with the levels beside it, and its faults have places", async () => {
  const found = await openZip({
    "a/maze.txt": mazeText("a*"),
    "a/rules.json": '{ "playerSpeed": 3 }',
    "b/maze.txt": mazeText("a*"),
    "b/Rules.json": '{\n"playerSped": 3 }',
    "c/rules.json": "{}",
  });
  expect(found.campaigns.map(({ rules }) => rules)).toEqual([{ playerSpeed: 3 }, undefined]);
  expect(placesOf(found)).toEqual(["Pack.zip/b/Rules.json:2:15", "Pack.zip/c/rules.json:1:1"]);
});

test("an empty file is called so", async () => {
  expect((await open({ "level01.txt": "" })).problems).toMatchObject([{ message: "the file is empty" }]);
});

test("a cut-off zip is refused", async () => {
  const zip = zipOf({ "level01.txt": peachText() });
  await expect(open({ "cut.zip": zip.slice(0, -30) })).rejects.toThrow("damaged or cut off");
});

test("a zip with a changed byte is refused, and the file is named", async () => {
  const zip = zipSync({ "Board1.txt": strToU8(mazeText("a**")) }, { level: 0 });
  zip[Buffer.from(zip).indexOf("a**") + 2] = "#".charCodeAt(0);
  await expect(open({ "bad.zip": zip })).rejects.toThrow("damaged: Board1.txt");
});

test.each([
  "5\nc.txt\na.txt\nb.txt",
  "4\nc.txt\ngone.txt\na.txt\nb.txt",
  "9\r\nc.txt\r\na.txt\r\n../x.txt\r\nb.txt",
])("a playlist with faults keeps its order: %j", async (playlist) => {
  const mazes = { "a.txt": mazeText("a*"), "b.txt": mazeText("a**"), "c.txt": mazeText("a***") };
  const found = await open({ "Playlist.txt": playlist, ...mazes });
  expect(found.campaigns.map(rowsOf)).toEqual([["a***", "a*", "a**"]]);
  expect(found.problems).not.toEqual([]);
});

test.each([
  { row: "#".padEnd(30), cells: [at(5, 1)] },
  { row: `${"#".padEnd(30)}#`, cells: [at(5, 31)] },
  { row: `${"#".padEnd(32)}#`, cells: [at(5, 31), at(5, 1)] },
])("every fault of a Peach row of the wrong length has a place: $row", async ({ row, cells }) => {
  const found = await open({ "level01.txt": peachText().split("\n").with(5, row).join("\n") });
  expect(readingOf(peach, found.campaigns[0].levels[0]).faults.map(({ cell }) => cell)).toEqual(cells);
});

test("a zip that unpacks past the limit is refused, whatever size it states", async () => {
  const zip = zipOf({ "huge.txt": new Uint8Array(2 * 2 ** 20) });
  function unzipWithOneMbLeft() {
    const limits = new ReadLimits();
    limits.addBytes(31 * 2 ** 20);
    return unzipLevels(new Blob([zip]), limits);
  }
  await expect(unzipWithOneMbLeft()).rejects.toThrow("limit of 32 MB");
  const fields = new DataView(zip.buffer);
  const directory = fields.getUint32(zip.length - 6, true);
  for (const sizeAt of [22, directory + 24]) fields.setUint32(sizeAt, 100, true);
  await expect(unzipWithOneMbLeft()).rejects.toThrow("damaged: huge.txt");
});

test("too many files are refused", async () => {
  const files = Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`${index}.txt`, ""]));
  await expect(openZip(files)).rejects.toThrow("limit of 1000 files");
});

test("a wrong name or value in a file of rules is told, and the good rules are kept", async () => {
  const rules =
    '{ "game": "pacmen", "gmae": 1, "rules": {\n"playerSped": 3,\n"lives": 7,\n"dashSpeed": 99 } }';
  const found = await open({ "maze.txt": mazeText("a*"), "rules.json": rules });
  expect(found.campaigns[0].rules).toEqual({ lives: 7 });
  expect(placesOf(found)).toEqual(["rules.json:1:29", "rules.json:2:15", "rules.json:4:14"]);
});

test.each([
  ["rules (1).json", '{ "lives": 7 }'],
  ["Rules(12).JSON", '{ "lives": 7 }'],
  ["Copy of mine.json", writeRules(pacmen, { lives: 7 })],
])("%s is a file of rules, and no difficulty table", async (name, text) => {
  const found = await open({ "maze.txt": mazeText("a*"), [name]: text });
  expect(found).toMatchObject({ campaigns: [{ rules: { lives: 7 } }], uneditable: [], problems: [] });
  expect((await open({ [name]: text })).problems).toMatchObject([
    { message: "rules without levels; open them together" },
  ]);
});

test("of two files of rules in one folder, the one that is left out is named", async () => {
  const found = await open({
    "maze.txt": mazeText("a*"),
    "rules (1).json": '{ "lives": 7 }',
    "rules.json": '{ "lives": 5 }',
  });
  expect(found.campaigns[0].rules).toEqual({ lives: 5 });
  expect(found.problems).toMatchObject([
    { file: "rules (1).json", message: expect.stringMatching(/left out.*rules\.json/) },
  ]);
});
