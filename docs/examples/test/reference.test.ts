import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync } from "vite";
import { expect, test } from "vitest";
import { ROOT } from "../../../apps/cli/test/support/arcade.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const sections = read("docs/api.md").split(/^## /m);
const namesIn = (text) => [...text.matchAll(/`(\w+)`/g)].map(([, name]) => name);

function exportsOf(path) {
  const { staticExports } = parseSync(path, read(path)).module;
  return staticExports.flatMap(({ entries }) => entries.map(({ exportName }) => exportName.name));
}

/** The names in the first column of a section's table, and in its list of types. */
function listedIn(section) {
  const [body] = section.split(/^### /m);
  return body.match(/^(\|[^|]*|Types: .*)/gm).flatMap(namesIn);
}

test.each([
  ["@tick-arcade/core", "packages/core/src/index.ts"],
  ["@tick-arcade/core/engine", "packages/core/src/engine.ts"],
  ["@tick-arcade/bots", "packages/bots/src/index.ts"],
  ["@tick-arcade/net", "packages/net/src/index.ts"],
  ["tick-arcade/embed", "apps/web/src/embed/api.d.ts"],
])("docs/api.md lists exactly what %s exports", (entry, path) => {
  const exported = exportsOf(path);
  const listed = listedIn(sections.find((section) => section.startsWith(`\`${entry}\``)));
  expect(exported.length).toBeGreaterThan(5);
  expect({
    add: exported.filter((name) => !listed.includes(name)),
    remove: listed.filter((name) => !exported.includes(name)),
  }).toEqual({ add: [], remove: [] });
});
