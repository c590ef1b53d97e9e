import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { arcade, json, ROOT, scratch, writeFiles } from "./support/arcade.ts";
import { startServer } from "./support/server.ts";
import { ensureTiled, tiled } from "./support/tiled.ts";

const MAZE = "A short way\n3 7 12.5\n#######\n#a * *#\n#######\n";
const textOf = (...path) => readFileSync(join(...path), "utf8");

async function converted(files, from, to, ...more) {
  const folder = scratch(files);
  const { code, stderr } = await arcade(["convert", from, "--out", to, ...more], folder);
  expect(code, stderr).toBe(0);
  return { folder, map: textOf(folder, to) };
}

/** A map with its tileset in a file of its own. */
function apart(map, source) {
  const [tileset] = /<tileset.*<\/tileset>/s.exec(map);
  return [
    map.replace(tileset, `<tileset firstgid="1" source="${source}"/>`),
    tileset.replace('firstgid="1" ', ""),
  ];
}

test("a level comes back from a map as it was, and its picture lies beside the map", async () => {
  const { folder, map } = await converted({ "a.txt": MAZE }, "a.txt", "maps/a.tmx");
  const [, image] = /<image source="(.*?)"/.exec(map);
  expect(readdirSync(join(folder, "maps"))).toEqual(["a.tmx", image]);
  await arcade("convert maps/a.tmx --out b.tmj", folder);
  expect(await arcade("convert b.tmj --out b.txt", folder)).toEqual({
    code: 0,
    stdout: "Wrote b.txt\n",
    stderr: "",
  });
  expect(textOf(folder, "b.txt")).toBe(MAZE);
});

test("a game of one's own converts, with its own kinds", async () => {
  const game = join(ROOT, "docs/examples/quarry.js");
  const [{ text }] = (await import(game)).default.campaign();
  const { folder } = await converted({ "a.txt": text }, "a.txt", "a.tmx", "--game", game);
  expect((await arcade("convert a.tmx --out b.txt", folder)).stderr).toMatch(
    /"quarry" is not known.*--game\n$/,
  );
  await arcade(["convert", "a.tmx", "--out", "b.txt", "--game", game], folder);
  expect(textOf(folder, "b.txt")).toBe(text);
});

test("convert overwrites no notes and no map that Tiled has saved, and says why it cannot convert", async () => {
  const { folder, map } = await converted({ "a.txt": MAZE, "notes.txt": "Dear diary" }, "a.txt", "a.tmx");
  const saved = map.replace(" orientation", ' tiledversion="1.8.2" orientation');
  writeFiles(folder, { "saved.tmx": saved, "table.json": textOf(ROOT, "levels/stars/difficulty.json") });
  for (const [args, words] of [
    ["a.txt --out saved.tmx", "will not be overwritten"],
    ["a.tmx --out notes.txt", "will not be overwritten"],
    ["a.txt --out a.png", "must end in .txt, .tmx or .tmj"],
    ["table.json --out t.tmx", "the levels of stars are not grids"],
  ]) {
    expect(await arcade(`convert ${args}`, folder)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(words),
    });
  }
  expect(textOf(folder, "saved.tmx")).toBe(saved);
  expect((await arcade("convert a.txt --out a.tmx", folder)).code).toBe(0);
});

test("check, sim and measure read maps, alone and in a campaign", { tags: "full" }, async () => {
  const { folder, map } = await converted({ "a.txt": MAZE }, "a.txt", "a.tmx");
  const [linked, tileset] = apart(map, "../set.tsx");
  const nameless = map.replace(/<property name="game".*/, "");
  writeFiles(folder, {
    "set.tsx": tileset,
    "run/Board1.tmx": linked,
    "run/Board2.txt": MAZE,
    "run/Playlist.txt": "Board2.txt\nBoard1.tmx\n",
    "nameless.tmx": nameless,
    "shut.tmx": map.replace(/^(2,\d+,0,3),0/m, "$1,2"),
  });
  const rows = await json("check run a.tmx nameless.tmx shut.tmx", folder, 1);
  expect(rows.map(({ file, verdict }) => `${verdict} ${file}`)).toEqual([
    `beatable ${join("run/Board2.txt")}`,
    `beatable ${join("run/Board1.tmx")}`,
    "beatable a.tmx",
    "invalid nameless.tmx",
    "impossible shut.tmx",
  ]);
  expect(rows[3].problems[0].message).toMatch(/does not name its game.*--game/);
  expect(rows[4].problems[0]).toMatchObject({
    line: 2,
    column: 6,
    message: expect.stringContaining('layer "Level", cell 5, 1'),
  });
  for (const levels of ["nameless.tmx", "run", "run/Playlist.txt"])
    expect(
      (await arcade(`sim pacmen --levels ${levels} --bot expert --games 1 --min-win-rate 1`, folder)).code,
    ).toBe(0);
  await arcade("measure pacmen --levels run --tries 2 --out m.json", folder);
  expect(JSON.parse(textOf(folder, "m.json")).levels.map(({ name, title }) => [name, title])).toEqual([
    ["Board2.txt", "A short way"],
    ["Board1.tmx", "A short way"],
  ]);
});

test("serve offers a map's tileset, and no file that is beyond its folder or is no tileset", async () => {
  const { folder, map } = await converted({ "a.txt": MAZE }, "a.txt", "a.tmx");
  const sources = [
    "sets/good.tsx",
    "../outside.tsx",
    join(folder, "outside.tsx"),
    "link.tsx",
    ".hidden.tsx",
    "app.tsx",
  ];
  const [, tileset] = apart(map, "");
  const maps = sources.map((source, index) => [`served/${index}.tmx`, apart(map, source)[0]]);
  writeFiles(folder, {
    ...Object.fromEntries(maps),
    "outside.tsx": tileset,
    "served/sets/good.tsx": tileset,
    "served/.hidden.tsx": tileset,
    "served/app.tsx": "<App />",
  });
  symlinkSync(join(folder, "outside.tsx"), join(folder, "served/link.tsx"));
  const server = await startServer(["--levels", "served"], folder);
  const { files } = JSON.parse((await server.get("/levels/index.json")).text);
  expect(files).toEqual([...sources.map((_, index) => `${index}.tmx`), "sets/good.tsx"]);
  const statuses = sources.map(
    async (source) => (await server.get(`/levels/files/${encodeURIComponent(source)}`)).status,
  );
  expect(await Promise.all(statuses)).toEqual([200, 404, 404, 404, 404, 404]);
});

describe("the real Tiled", { tags: ["full"] }, () => {
  beforeAll(ensureTiled, 600_000);

  async function expectLevel(folder, map, level) {
    const { stderr } = await arcade(`convert ${map} --out back.txt`, folder);
    expect([map, stderr, textOf(folder, "back.txt").replace(/^"(.*)"/, "$1")]).toEqual([
      map,
      "",
      level.replace(/^"(.*)"/, "$1"),
    ]);
  }

  test.each(["peach/level01.txt", "pacmen/Board3.txt", "orchard/level01.txt"])(
    "opens, draws and exports %s",
    async (file) => {
      const level = textOf(ROOT, "levels", file);
      const { folder } = await converted({ "a.txt": level }, "a.txt", "a.tmx");
      await arcade("convert a.txt --out a.tmj", folder);
      await tiled("--export-map json a.tmx b.tmj", folder);
      await tiled("--export-map tmx a.tmj b.tmx", folder);
      for (const map of ["b.tmj", "b.tmx"]) {
        await expectLevel(folder, map, level);
        expect((await arcade(`convert a.txt --out ${map}`, folder)).stderr).toContain(
          "will not be overwritten",
        );
      }
      // Tiled works out these from the picture, if it can read it.
      expect(JSON.parse(textOf(folder, "b.tmj")).tilesets[0]).toMatchObject({ columns: 8, imagewidth: 128 });
      await tiled("a.tmx a.png", folder, "tmxrasterizer");
    },
  );

  test("writes no form that reads otherwise", async () => {
    const level = textOf(ROOT, "levels/orchard/level01.txt");
    const { folder, map } = await converted({ "a.txt": level }, "a.txt", "a.tmx");
    const [data, numbers] = /<data encoding="csv">(.*)<\/data>/s.exec(map);
    const gids = Uint32Array.from(numbers.split(","), Number);
    const bytes = Buffer.from(gids.buffer);
    const packed = (compression, content) =>
      `<data encoding="base64" ${compression}>${content.toString("base64")}</data>`;
    const forms = [
      data,
      `<data>${[...gids].map((gid) => `<tile gid="${gid}"/>`).join("")}</data>`,
      packed("", bytes),
      packed('compression="zlib"', deflateSync(bytes)),
      packed('compression="gzip"', gzipSync(bytes)),
    ];
    const [linked, tileset] = apart(map, "set.tsj");
    writeFiles(folder, { "set.tsx": tileset });
    await tiled("--export-tileset json set.tsx set.tsj", folder);
    for (const form of forms) {
      for (const source of [map, linked.replace('infinite="0"', 'infinite="1"')]) {
        writeFiles(folder, { "in.tmx": source.replace(data, form) });
        for (const [format, out] of Object.entries({ tmx: "out.tmx", json: "out.tmj" })) {
          await tiled(`--export-map ${format} in.tmx ${out}`, folder);
          expect(textOf(folder, out).includes("chunk")).toBe(source !== map);
          await expectLevel(folder, out, level);
        }
      }
    }
  });
});
