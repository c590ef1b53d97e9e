import { readFileSync } from "node:fs";
import { join } from "node:path";
import { games } from "@tick-arcade/core";
import { build } from "vite";
import { expect, test } from "vitest";
import { ROOT, scratch } from "./support/arcade.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

test("the root package depends only on what the command leaves out of its bundle", () => {
  const { tinypool } = JSON.parse(read("apps/cli/package.json")).dependencies;
  expect(JSON.parse(read("package.json")).dependencies).toEqual({ tinypool });
});

test("the packages' types keep their doc comments", () => {
  expect(read("packages/core/dist/runtime/define-game.d.ts")).toMatch(
    /\*\/\nexport declare function createGame/,
  );
  expect(read("packages/bots/dist/prove.d.ts")).toMatch(/\*\/\nexport declare function prove/);
});

test.each(Object.keys(games))("a program that imports %s bundles no other game", async (name) => {
  const root = scratch({
    "main.js": `import { createGame, createRecorder, encodeReplay, ${name} } from "@tick-arcade/core";
      console.log(encodeReplay(createRecorder(createGame(${name})).toReplay()));`,
  });
  const { output } = await build({
    root,
    configFile: false,
    logLevel: "silent",
    resolve: { alias: { "@tick-arcade/core": join(ROOT, "packages/core/dist/index.js") } },
    build: { write: false, rolldownOptions: { input: join(root, "main.js") } },
  });
  const bundled = output[0].moduleIds.flatMap((id) =>
    Object.keys(games).filter((game) => id.endsWith(`/${game}.js`)),
  );
  expect([...new Set(bundled)]).toEqual([name]);
});
