import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createGame, orchard } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { describeDifference, differencesOf, nameState } from "../src/diff/differences.ts";
import { arcade, scratch } from "./support/arcade.ts";

/** A level with the start, some spikes and a beetle at these columns, and its goal at the far end. */
function wide(columns, rows, things = { 100: "@", 110: "^", 130: "G" }) {
  const row = Array.from({ length: columns }, (_, column) => things[column + 1] ?? ".");
  return [...Array(rows - 2).fill(".".repeat(columns)), row.with(-1, "F").join(""), "#".repeat(columns)].join(
    "\n",
  );
}

const RUNNER = "export default () => ({ act: () => ({ buttons: 2 }) });";

test("a heat map wraps a long level, and draws each death and each sleeper once, in its stretch", async () => {
  const folder = scratch({ "a.txt": wide(200, 40), "runner.mjs": RUNNER });
  await arcade("sim orchard --levels a.txt --bot ./runner.mjs --games 1 --heatmap a.svg", folder);
  const svg = readFileSync(join(folder, "a.svg"), "utf8");
  const stretches = svg.split("<svg y=").slice(1);
  expect(svg).toContain("Columns 68 to 134, rows 36 to 40");
  expect(
    stretches.map((part) =>
      [...part.matchAll(/>(.)<\/text>|<title>(row \d+)/g)].map(([, letter, row]) => letter ?? row),
    ),
  ).toEqual([[], ["row 39", "@", "B"], ["G"]]);
});

async function partsInReport(columns, rows) {
  const folder = scratch({ "a.txt": wide(columns, rows), "runner.mjs": RUNNER });
  await arcade(
    "measure orchard --levels a.txt --bot ./runner.mjs --tries 1 --budget 0.01 --out a.json",
    folder,
  );
  await arcade("compare a.json a.json --html a.html", folder);
  const [, before] = readFileSync(join(folder, "a.html"), "utf8").split('<figure class="long">');
  const parts = before.split("</figure>")[0].split('<div class="part"').slice(1);
  return parts.map((part) => {
    const film = JSON.parse(gunzipSync(Buffer.from(/data-film="(.*?)"/.exec(part)[1], "base64")));
    const kinds = Object.values(film.steps[0].entities).flatMap(({ kind, player }) =>
      player < 0 ? kind : [],
    );
    return [/<small>(.*?)</.exec(part)[1], ...kinds, ...(/<title>(Row \d+)/.exec(part)?.slice(1) ?? [])].join(
      ": ",
    );
  });
}

test("a report draws a long level in parts, with what sleeps there and where tries were lost", async () => {
  expect(await partsInReport(200, 12)).toEqual([
    "Columns 1 to 40",
    "Columns 41 to 80",
    "Columns 81 to 120: Row 11",
    "Columns 121 to 160: beetle",
    "Columns 161 to 200: goal",
  ]);
});

test("of the largest level, a report draws the parts where tries were lost", { tags: "full" }, async () => {
  expect(await partsInReport(2048, 256)).toEqual(["Columns 81 to 120, rows 223 to 256: Row 255"]);
});

test("a difference in what has woken is named by the sleeper's kind and cell", () => {
  const levels = [orchard.parseLevel(wide(200, 12))];
  const [near, far] = [20, 40].map((wakeColumns) =>
    nameState(createGame(orchard, { levels, rules: { wakeColumns } })),
  );
  expect(differencesOf(near, far, ["hidden"]).map(describeDifference)).toContain(
    "the beetle of row 11, column 130, asleep became woken",
  );
});

test("a report calls a try lost that ends in a death, though its game goes straight on", {
  tags: "full",
}, async () => {
  const folder = scratch({
    "a/a.txt": wide(20, 8, { 2: "@" }),
    "b/a.txt": wide(20, 8, { 2: "@", 9: "^" }),
    "runner.mjs": RUNNER,
  });
  for (const side of "ab")
    await arcade(
      `measure orchard --levels ${side}/a.txt --bot ./runner.mjs --tries 4 --out ${side}.json`,
      folder,
    );
  await arcade("compare a.json b.json --bot ./runner.mjs --html a.html", folder);
  expect(
    readFileSync(join(folder, "a.html"), "utf8").match(/(won in|lost after|stopped after)(?= \d)/g),
  ).toEqual(["won in", "lost after"]);
});
