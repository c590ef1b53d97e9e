import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { encodeMeasurement } from "../src/measure/encoding.ts";
import { loadMeasurement } from "../src/measure/shards.ts";
import { arcade, json, ROOT, scratch } from "./support/arcade.ts";
import { peachLevel } from "./support/levels.ts";

const read = (folder, name) => readFileSync(join(folder, name), "utf8");
const SAMPLE = loadMeasurement(join(import.meta.dirname, "samples/measurement-1.json"));
const ODD_NAME = '<b>=1&"|*x*';

/** A file in which each named level loses so many of its first tries. */
function measured(losses, more = {}) {
  const levels = Object.entries(losses).map(([name, lost]) => ({
    ...SAMPLE.levels[0],
    name,
    text: name,
    tries: Array.from({ length: 100 }, (_, at) =>
      at < lost ? ["died", 9, 0, 31, 4, "goomba"] : ["won", 20, 0],
    ),
  }));
  return encodeMeasurement({ ...SAMPLE, tries: 100, levels, ...more });
}

const FILES = {
  before: measured({ [ODD_NAME]: 10, down: 40, bit: 10, same: 10, old: 0 }),
  after: measured({ [ODD_NAME]: 40, down: 10, bit: 13, same: 10, new: 0 }),
};

test("each level gets its verdict", async () => {
  const { levels } = await json("compare before after", scratch(FILES), 1);
  expect(levels.map(({ level, change, verdict }) => [level, change, verdict])).toEqual([
    [ODD_NAME, 0.3, "harder"],
    ["down", -0.3, "easier"],
    ["bit", 0.03, "unclear"],
    ["same", 0, "identical"],
    ["new", null, "added"],
    ["old", null, "removed"],
  ]);
  expect(levels[0].interval).toEqual([expect.closeTo(0.184, 3), expect.closeTo(0.405, 3)]);
});

test("a level fails only if it is surely harder by more than is allowed", async () => {
  const folder = scratch(FILES);
  expect((await arcade("compare before after --allow 15%", folder)).code).toBe(1);
  const { code, stdout } = await arcade("compare before after --allow 25%", folder);
  expect(code).toBe(0);
  expect(stdout).toMatch(/harder +perhaps within what is allowed; about [\d,]+ tries would settle it/);
  expect(stdout).toMatch(/unclear +about [\d,]+ tries would settle it/);
});

test("a bare 1 is not taken to allow everything", async () => {
  const folder = scratch(FILES);
  expect(await arcade("compare before after --allow 1", folder)).toMatchObject({ code: 2, stdout: "" });
});

test("a level's name stays text in the Markdown and the JUnit report, which replace only their own kind", async () => {
  const folder = scratch({ ...FILES, "README.md": "# Mine\n" });
  for (let run = 0; run < 2; run++)
    await json("compare before after --markdown a.md --junit a.xml", folder, 1);
  expect(read(folder, "a.md")).toContain('\n| &lt;b&gt;=1&amp;"\\|\\*x\\* | 10% | 40% | +30% |');
  expect(read(folder, "a.md")).not.toContain("<b>");
  expect(read(folder, "a.xml")).toMatch(
    /tests="6" failures="1".*name="&#60;b&#62;=1&#38;&#34;[^>]*>\s*<failure type="harder"/s,
  );
  expect((await arcade("compare before after --markdown README.md", folder)).code).toBe(2);
  expect(read(folder, "README.md")).toBe("# Mine\n");
});

test.each([
  [{ game: "pacmen" }, "of different games: peach before, and pacmen after"],
  [{ bot: "expert" }, "different bots: random before, and expert after"],
])("a file with %j is refused with the cause", async (more, words) => {
  const { code, stderr } = await arcade(
    "compare before after",
    scratch({ ...FILES, after: measured({ same: 1 }, more) }),
  );
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(words) });
});

test("a wall that is raised by a cell cannot be won, whatever is allowed", async () => {
  const wall = (height) => peachLevel(...Array(height - 1).fill("     #"), "@    #    F");
  const folder = scratch({ "low/a.txt": wall(4), "high/a.txt": wall(5) });
  for (const side of ["low", "high"]) {
    await json(
      `measure peach --levels ${side} --tries 2 --max-ticks 200 --jobs 1 --out ${side}.json`,
      folder,
    );
  }
  const { code, stdout } = await arcade("compare low.json high.json --allow 100%", folder);
  expect(code).toBe(1);
  expect(stdout).toMatch(/a.txt .*harder +edited; one player cannot win it \(the flag .*row 31, column 12/);
});

test("demons at twice the speed are harder, and other seeds alone are not", { tags: ["full"] }, async () => {
  const folder = scratch();
  const board = join(ROOT, "levels/pacmen/Board5.txt");
  const measure = (name, ...more) =>
    json(["measure", "pacmen", "--levels", board, "--tries", "20", "--out", name, ...more], folder);
  await measure("usual");
  await measure("fast", "--rule", "demonSpeed=2.4");
  await measure("others", "--seed", "1001");
  expect((await json("compare usual fast", folder, 1)).levels[0].verdict).toBe("harder");
  expect((await json("compare usual others", folder)).levels[0].verdict).toBe("unclear");
});
