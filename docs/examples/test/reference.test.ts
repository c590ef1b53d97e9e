import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync } from "vite";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../../apps/cli/test/support/arcade.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const sections = read("docs/api.md").split(/^## /m);
const namesIn = (text) => [...text.matchAll(/`(\w+)(?:\([^`]*\))?`/g)].map(([, name]) => name);

function exportsOf(path) {
  const { staticExports } = parseSync(path, read(path)).module;
  return staticExports.flatMap(({ entries }) => entries.map(({ exportName }) => exportName.name));
}

/** The names in a section's tables of exports, and those of them that can only be exports. */
function listedIn(section) {
  const [body] = section.split(/^### /m);
  const listed = { all: [], certain: [] };
  for (const table of body.match(/(^\|.*\n)+/gm)) {
    const [header, , ...rows] = table
      .trim()
      .split("\n")
      .map((line) => line.split("|").slice(1, -1));
    const isOfMembers = header[0].includes("members");
    const hasTypes = header.at(-1).includes("Types");
    for (const cells of rows) {
      listed.all.push(...namesIn(isOfMembers ? cells.at(-1) : [header, cells].join()));
      listed.certain.push(...namesIn(isOfMembers ? "" : cells[0]), ...namesIn(hasTypes ? cells.at(-1) : ""));
    }
  }
  return listed;
}

describe.each([
  ["@tick-arcade/core", "packages/core/src/index.ts"],
  ["@tick-arcade/core/engine", "packages/core/src/engine.ts"],
  ["@tick-arcade/bots", "packages/bots/src/index.ts"],
  ["tick-arcade/embed", "apps/web/src/embed/api.d.ts"],
])("docs/api.md, under %s,", (entry, path) => {
  const exported = exportsOf(path);
  const { all, certain } = listedIn(sections.find((section) => section.startsWith(`\`${entry}\``)));

  test("has every export", () => {
    const rowFor = (name) =>
      /^[A-Z][a-z]/.test(name)
        ? `add \`${name}\` to the Types of its row`
        : `add the row | \`${name}\` | What it does | |`;
    expect(exported.length).toBeGreaterThan(5);
    expect(exported.filter((name) => !all.includes(name)).map(rowFor)).toEqual([]);
  });

  test("has nothing that is not exported", () => {
    expect(certain.filter((name) => !exported.includes(name)).map((name) => `remove \`${name}\``)).toEqual(
      [],
    );
  });
});
