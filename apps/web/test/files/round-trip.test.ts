import { folderOf, pacmen, peach } from "@tick-arcade/core";
import fc from "fast-check";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { newDrawing, paint } from "../../src/screens/drafts/drawing.ts";
import { campaignFile, levelFile } from "../../src/screens/drafts/export.ts";
import { box } from "../../src/screens/editor/model/shapes.ts";
import { classifyFiles } from "../../src/screens/files/classify.ts";
import { gather } from "../../src/screens/files/gather.ts";
import { at, maze } from "../editor/support.ts";

const upTo = (max: number, min = 1) => fc.integer({ min, max });

/** Any valid level: strokes of all but the `special` characters, then one of each that it `needs`. */
function levels({ format }, base, { special, needs }) {
  const chars = format.legend.map(({ char }) => char).filter((char) => !special.includes(char));
  const inset = format.ring ? 1 : 0;
  return base.chain((blank) => {
    const [rows, columns] = [blank.grid.length, blank.grid[0].length];
    const cell = fc.tuple(upTo(rows - 1 - inset, inset), upTo(columns - 1 - inset, inset));
    const strokes = fc.array(fc.tuple(cell, fc.constantFrom(...chars)), { maxLength: 150, size: "max" });
    const places = fc.uniqueArray(cell, { minLength: 2, maxLength: 2, selector: String });
    return fc.tuple(strokes, places).map(([drawn, needed]) => {
      const all = [...drawn, ...needed.map((place, index) => [place, needs[index]])];
      return {
        name: "",
        ...all.reduce((level, [place, char]) => paint(format, level, [at(...place)], char), blank),
      };
    });
  });
}

const ringed = paint(peach.format, newDrawing(peach), [at(30, 28)], " ");
const peachLevels = (goal) => levels(peach, fc.constant(ringed), { special: "@FM", needs: `@${goal}` });
const floors = fc
  .tuple(upTo(40), upTo(40, 2), fc.oneof(fc.constant(0), upTo(86_400)))
  .map(([rows, columns, seconds]) => ({ ...maze(...Array(rows).fill(" ".repeat(columns))), seconds }));
const mazes = levels(pacmen, floors, { special: "a", needs: "a*" });

const peachCampaigns = fc
  .tuple(fc.array(peachLevels("F"), { maxLength: 11 }), peachLevels("M"))
  .map(([flags, last]) => [...flags, last]);
const campaigns = [
  [peach, peachCampaigns],
  [pacmen, fc.array(mazes, { minLength: 1, maxLength: 12 })],
].map(([game, arbitrary]) => ({ game, name: game.name, arbitrary }));

const SETTINGS = { seed: 7, numRuns: 30 };

test.each(campaigns)("an exported level of $name opens as the same level", async ({ name, arbitrary }) => {
  const isKept = fc.asyncProperty(arbitrary, async (drawn) => {
    for (const [index, level] of drawn.entries()) {
      const found = classifyFiles(await gather([levelFile({ game: name, name: "", levels: drawn }, index)]));
      expect(found).toMatchObject({
        campaigns: [{ game: name, levels: [level] }],
        problems: [],
        skipped: [],
      });
    }
  });
  await fc.assert(isKept, SETTINGS);
});

test.each(campaigns)(
  "an exported campaign of $name opens the same, here and in the game",
  async ({ game, arbitrary }) => {
    const isKept = fc.asyncProperty(arbitrary, async (drawn) => {
      const campaign = { game: game.name, name: "Grand tour", levels: drawn };
      const zip = await campaignFile(campaign);
      expect(classifyFiles(await gather([zip]))).toEqual({
        campaigns: [campaign],
        uneditable: [],
        replays: [],
        problems: [],
        skipped: [],
        notes: [],
      });
      const played = game.readCampaign(folderOf(unzipSync(new Uint8Array(await zip.arrayBuffer()))));
      expect(played).toMatchObject(drawn.map(({ grid, seconds }) => ({ grid, seconds })));
    });
    await fc.assert(isKept, SETTINGS);
  },
);

const NAMES = [
  "",
  "The cellar",
  "1942",
  "3 5",
  "#".repeat(32),
  "M".repeat(32),
  '"Hi"',
  '{"format"',
  "b.txt",
  "地下",
];

/** Whatever can be drawn and typed, valid or not, erased or with more seconds than the game allows. */
function anyLevel(game) {
  const { format } = game;
  const cell = fc.constantFrom(...format.legend.map(({ char }) => char));
  const base = format.ring
    ? fc.constant(newDrawing(game))
    : fc.tuple(upTo(6), upTo(6)).map(([rows, columns]) => maze(...Array(rows).fill(" ".repeat(columns))));
  const strokes = fc.array(fc.tuple(fc.nat(), fc.nat(), cell), { maxLength: 6 });
  const name = fc.oneof(
    fc.constantFrom(...NAMES),
    fc.string().map((text) => text.trim().replace(/ +/g, " ")),
  );
  const seconds = format.timed ? fc.constantFrom(0, 30, 99_999) : fc.constant(0);
  return fc
    .tuple(base, strokes, name, seconds, fc.boolean())
    .map(([blank, drawn, name, seconds, isErased]) => {
      const [rows, columns] = [blank.grid.length, blank.grid[0].length];
      const start = isErased ? paint(format, blank, box(at(0, 0), at(rows - 1, columns - 1)), " ") : blank;
      const { grid } = drawn.reduce(
        (level, [row, column, char]) => paint(format, level, [at(row % rows, column % columns)], char),
        start,
      );
      return { name, grid, seconds };
    });
}

test.each([peach, pacmen])(
  "whatever the editor writes of $name, it reads back with its names",
  async (game) => {
    const isKept = fc.asyncProperty(
      fc.array(anyLevel(game), { minLength: 1, maxLength: 3 }),
      async (levels) => {
        const campaign = { game: game.name, name: "Odds", levels };
        const opened = async (file) => classifyFiles(await gather([file])).campaigns;
        expect(await opened(await campaignFile(campaign))).toEqual([campaign]);
        expect((await opened(levelFile(campaign, 0)))[0].levels).toEqual([levels[0]]);
      },
    );
    await fc.assert(isKept, { ...SETTINGS, numRuns: 60 });
  },
);

test("a draft's name cannot steer where its zip is saved", async () => {
  expect((await campaignFile({ game: "pacmen", name: "../a/b:c", levels: [maze("a*")] })).name).toBe(
    "--a-b-c.zip",
  );
});
