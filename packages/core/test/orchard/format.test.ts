import { createGame, folderOf, identifyFile, orchard, pacmen, peach, stars } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { peachText, problemsOf } from "../support/play.ts";
import { floor, levelText } from "./arrange.ts";

const clean = levelText("@.o.G.C", floor());
const problems = (text) => problemsOf(() => orchard.parseLevel(text));
const ownerOf = (text) => identifyFile([peach, pacmen, stars, orchard], text).game?.name;

test.each([
  ["spaces for air", clean.replaceAll(".", " ")],
  ["small letters", clean.toLowerCase()],
  ["CRLF and trailing spaces", `\n${clean.replaceAll("\n", "  \r\n")}\n`],
  ["short rows", clean.replace("C.........", "C")],
])("a level with %s reads as the clean one", (_, text) => {
  expect(orchard.parseLevel(text).text).toBe(clean);
  expect(ownerOf(text)).toBe("orchard");
});

test.each(["Windfall Lane", "Fog", "1-1", "1942", "Wait for it..."])("%s is a title", (title) => {
  expect(orchard.parseLevel(`${title}\n${clean}`)).toMatchObject({ title, text: clean });
  expect(ownerOf(`${title}\n${clean}`)).toBe("orchard");
});

test.each([
  [clean.replace(".", "x"), '1:1: unknown character "x"'],
  [clean.replace("F", "."), 'no goal; expected at least one "F"'],
  [clean.replace("o", "@"), "14:3: more than one Peach"],
  ["@.F\n".padEnd(25, "###\n"), "3 columns; expected at least 16"],
  [`@${".".repeat(14)}F`, "1 rows; expected at least 8"],
  [levelText("@..:", "..:L:"), "15:4: the track forks here"],
  [levelText("@".padEnd(2049, ".")), "over the limit of 2048 columns and 256 rows"],
])("a fault is named: %#", (text, message) => {
  expect(problems(text).join("\n")).toContain(message);
});

test("the largest level plays, with no more in play than is near", () => {
  const level = orchard.parseLevel(levelText(...Array(241).fill(""), "@".padEnd(2048, "..G."), floor(2048)));
  const game = createGame(orchard, { levels: [level] });
  game.step();
  expect([level.columns, level.rows, game.entities().length]).toEqual([2048, 256, 9]);
  expect(ownerOf(level.text)).toBe("orchard");
});

test("a campaign is numbered, with no gap", () => {
  const folder = folderOf({ "level01.txt": clean, "level03.txt": clean });
  expect(problemsOf(() => orchard.readCampaign(folder)).join()).toContain("expected level02.txt next");
});

test("a broken Peach level is still Peach's, and a walled level with dots is not", () => {
  const whole = peachText("@ ^ G F");
  const broken = [
    whole.slice(33 * 9),
    whole.replace("G", "."),
    whole.replace("F", " "),
    whole.replace("#\n#", "\n#"),
  ];
  expect([whole, ...broken].map(ownerOf)).toEqual(Array(5).fill("peach"));
  expect(ownerOf(whole.replaceAll(" ", "."))).toBe("orchard");
});
