import { folderOf, orchard, pacmen, peach, stars } from "@tick-arcade/core";
import { describe, expect, test } from "vitest";
import { gameOfMap, MapFolder, writeTmj, writeTmx } from "../src/index.ts";
import {
  base64,
  csv,
  GIDS,
  JSON_TILESET,
  layer,
  MAZE,
  objects,
  problemsOf,
  read,
  tiles,
  tileset,
  tmj,
  tmx,
} from "./maps.ts";

const FILES = {
  "sets/a.tsx": tileset(""),
  "maps/a.tsj": JSON.stringify({ type: "tileset", ...JSON_TILESET }),
  "maps/things/demon.tx":
    '<template><tileset firstgid="1" source="../../sets/a.tsx"/><object gid="6" width="16" height="16"/></template>',
  "maps/demon.tj": JSON.stringify({ type: "template", object: { class: "demon", point: true } }),
  "maps/notes.json": '{"secret": 1}',
};
const NO_DEMON = csv(GIDS.with(8, 0));
const withDemon = (object, options = undefined) => tmx(NO_DEMON + objects(object), options);
const packed = (compression, text = base64(GIDS, compression)) =>
  tmx(layer(`<data encoding="base64" compression="${compression}">\n ${text}\n</data>`));
const chunk = (x, y) =>
  layer(`<data encoding="csv"><chunk x="${x}" y="${y}" width="5" height="2">${GIDS}</chunk></data>`);
const property = (name, value) => `<properties><property name="${name}" value="${value}"/></properties>`;

test.each(
  Object.entries({
    CSV: tmx(csv()),
    base64: packed(""),
    zlib: packed("zlib"),
    gzip: packed("gzip"),
    "an element a tile": tmx(
      layer(`<data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join("")}</data>`),
    ),
    "flipped tiles": tmx(csv(GIDS.map((gid, at) => gid && gid + (at + 6) * 2 ** 28))),
    "the class attribute": tmx(csv(), { tilesets: tileset('firstgid="1"', tiles("class")) }),
    "a tileset's own file": tmx(csv(), { tilesets: '<tileset firstgid="1" source="../sets/a.tsx"/>' }),
    "a second tileset, after one that is missing and unused": tmx(csv(GIDS.map((gid) => gid && gid + 40)), {
      tilesets: '<tileset firstgid="1" source="gone.tsx"/><tileset firstgid="41" source="a.tsj"/>',
    }),
    "an infinite map": tmx(chunk(-16, -32), { infinite: 1, width: 30, height: 20 }),
    "layers over each other, hidden or in groups": tmx(
      `${csv(Array(10).fill(1))}<group><imagelayer/>${csv(GIDS.with(0, 0).with(2, 7), 'visible="0"')}</group>`,
    ),
    "a tile object": withDemon('<object gid="6" x="48" y="32" width="16" height="16"/>'),
    "a tall tile object, a little off the grid": withDemon(
      '<object gid="2147483654" x="45" y="34" width="16" height="32"/>',
    ),
    "a turned tile object": withDemon('<object gid="6" x="48" y="16" width="16" height="16" rotation="90"/>'),
    "a centred tile object": withDemon('<object gid="6" x="56" y="24" width="16" height="16"/>', {
      tilesets: tileset('firstgid="1" objectalignment="center"'),
    }),
    "an object's class over its tile's": withDemon('<object gid="1" class="&amp;" x="48" y="32"/>'),
    "a rectangle": withDemon('<object type="Demon" x="48" y="16" width="16" height="16"/>'),
    "a point in a moved layer": tmx(
      `${NO_DEMON}<group offsetx="32"><objectgroup offsety="16"><object type="demon" x="20" y="3"><point/></object></objectgroup></group>`,
    ),
    "a rectangle of wall": tmx(
      csv(GIDS.with(0, 0).with(5, 0)) + objects('<object type="wall" x="1" y="-2" width="14" height="33"/>'),
    ),
    "a template": withDemon('<object template="things/demon.tx" x="48" y="32"/>'),
    "a template in JSON": withDemon('<object template="demon.tj" x="50" y="20"/>'),
    JSON: tmj({ data: GIDS }),
    "JSON with zlib": tmj({ data: base64(GIDS, "zlib"), encoding: "base64", compression: "zlib" }),
    "JSON in chunks": tmj({ chunks: [{ x: 0, y: 0, width: 5, height: 2, data: GIDS }] }, { infinite: true }),
    "UTF-16, under blank lines": Buffer.from(`\uFEFF\r\n\r\n${tmx(csv())}`, "utf16le"),
  }),
)("the same maze is read from %s", (_, map) => {
  expect(read(map, FILES)).toMatchObject({ text: MAZE, problems: [], notes: [] });
});

test("an infinite map keeps its empty edges while its tiles lie within its size", () => {
  expect(read(tmx(chunk(0, 1), { infinite: 1, width: 6, height: 3 })).text).toBe(
    "3 6 0\n      \n#a *# \n#%D&# \n",
  );
});

test("decoration and covered things are counted in notes", () => {
  const { text, notes } = read(
    tmx(csv() + csv([8, 8, 0, 0, 0, 0, 0, 0, 3, 0], 'name="Top"') + objects("<object/>")),
  );
  expect(text).toBe(MAZE.replace("&", "*"));
  expect(notes).toEqual([
    'the demon at layer "Ground", cell 3, 1 is covered by something later, and left out',
    "3 tiles or objects have no class, and are left out as decoration",
  ]);
});

test.each([
  [tmx(csv(), { orientation: "isometric" }), "1:1: the map is isometric; set its Orientation to Orthogonal"],
  [
    tmx(csv(), { tilesets: tileset(undefined, tiles().replace("wall", "lava")) }),
    '1:1: layer "Ground", cell 0, 0 and 3 more: unknown class "lava"; expected a level character or one of: floor, wall,',
  ],
  [
    withDemon('<object type="ghost" x="50" y="20"/>'),
    '2:4: layer "Things", cell 3, 1: unknown class "ghost"',
  ],
  [
    tmx(csv(GIDS.with(0, 0)), { tilesets: '<tileset firstgid="1" source="gone.tsx"/>' }),
    '1:2: layer "Ground", cell 1, 0 and 7 more: the tileset "maps/gone.tsx" cannot be read: it is missing',
  ],
  [
    tmx(csv(), { tilesets: '<tileset firstgid="1" source="notes.json"/>' }),
    "cannot be read: tilewidth is missing",
  ],
  [
    withDemon('<object template="gone.tx" x="50" y="20"/>'),
    'cell 3, 1: the template "maps/gone.tx" cannot be read',
  ],
  [tmx(csv(GIDS.with(7, 9))), '2:3: layer "Ground", cell 2, 1: tile number 9 is in no tileset'],
  [packed("zstd"), 'layer "Ground", cell 0, 0: the compression "zstd" is not supported; choose CSV'],
  [packed("zlib", base64(GIDS, "zlib").slice(0, 20)), "the tile data is damaged"],
  [packed("gzip", base64(Array(1e6).fill(0), "gzip")), "it unpacks to more tiles than there are cells"],
  [tmx(csv(GIDS.slice(1))), "there are fewer tiles than its 5 x 2 cells"],
  [tmx(csv(GIDS.with(6, "x"))), "tile 2 of row 2 is no tile's number"],
  [
    tmx(csv(), { tilesets: tileset(undefined, "") }),
    "no tile or object on the map has a class; select a tile in its tileset, and set its Class",
  ],
  [
    withDemon('<object type="demon" x="90" y="3"/>'),
    'layer "Things", cell 5, 0: "demon" lies outside the map',
  ],
  [withDemon('<object type="wall" x="3" y="3"><polygon/></object>'), "does not follow the cells"],
  [
    tmx(csv(GIDS.with(8, 2))),
    '2:4: layer "Ground", cell 3, 1: more than one player; expected exactly one "a", and one is at layer "Ground", cell 1, 0',
  ],
  [tmx(csv(GIDS.with(3, 0))), "1:1: no cookie"],
  [tmx(property("game", "peach") + csv()), "a map of peach, not of pacmen"],
  [tmx(property("seconds", "soon") + csv()), 'the property "seconds" is "soon"; expected a number'],
  [`\n${tmx("<layer>")}`, "the XML is damaged: Missing end tag for element layer"],
  [tmj({ data: GIDS }).slice(0, -9), "the JSON is damaged"],
  [tileset(), "this is a tileset; expected a map"],
  [tmx("<group>".repeat(50_000) + "</group>".repeat(50_000)), "nested too deeply"],
  [MAZE, "this is neither XML nor JSON"],
])("refusal %# names its cause and place", (map, problem) => {
  expect(problemsOf(map, FILES)).toContain(problem);
});

test("a map past a limit is refused before its data is looked at", () => {
  const unreadable = { encoding: "base64", compression: "zstd", data: "" };
  expect(problemsOf(tmj(unreadable, { width: 257 }))).toBe(
    "1:1: the map is 257 x 2 cells, over the limit of 256 x 256 for pacmen",
  );
  expect(problemsOf(tmj({ ...unreadable, width: 1e5, height: 1e5 }))).toMatch(
    /^1:1: layer "Ground" takes the map over the limit/,
  );
  expect(problemsOf(tmx(chunk(0, 0) + chunk(1e9, 0), { infinite: 1 }))).toContain(
    "over the limit of 256 x 256",
  );
  expect(problemsOf(withDemon('<object type="wall" width="1e9" height="1e9"/>'))).toContain("over the limit");
  expect(problemsOf(" ".repeat(2 ** 24 + 1))).toBe("1:1: the file is over the limit of 16 MB");
});

test("a map's game is the one that its property names", () => {
  const games = [peach, pacmen, stars];
  expect(gameOfMap(games, tmx(property("Game", "Pacmen")))).toBe(pacmen);
  expect(gameOfMap(games, tmx(""))).toMatch(/does not name its game.*"game" to one of peach, pacmen$/);
  expect(problemsOf(tmx(csv()), {}, stars)).toContain("the levels of stars are not grids");
});

describe.each([writeTmx, writeTmj])("%o", (write) => {
  test.each([peach, pacmen, orchard])("keeps every level of $name, with its title and clock", (game) => {
    for (const [index, level] of game.campaign().entries()) {
      const title = index === 0 ? '3 <"little"> & ünusual pigs' : level.title;
      const { text, problems, notes } = read(write(game, { ...level, title, image: "a.png" }), {}, game);
      const back = game.parseLevel(text);
      expect([back.text, back.title, problems, notes]).toEqual([level.text, title, [], []]);
    }
  });

  test("keeps the largest level", () => {
    const grid = [...Array(254).fill("o".repeat(2048)), "@F".padEnd(2048, "."), "#".repeat(2048)];
    const map = write(orchard, { grid, seconds: 0, title: "", image: "a.png" });
    expect(read(map, {}, orchard).text === `${grid.join("\n")}\n`).toBe(true);
  });
});

describe("a campaign", () => {
  const levels = peach.campaign();
  const [first, second, last] = [levels[0], levels[1], levels.at(-1)];
  const mapOf = (level) => writeTmx(peach, { ...level, title: "A map", image: "a.png" });
  const folder = (files, game = peach) => new MapFolder(game, folderOf(files));

  test("mixes maps and text in the order of their numbers", () => {
    const files = folder({
      "level03.tmj": mapOf(last),
      "level01.TMX": mapOf(first),
      "level02.txt": second.text,
    });
    expect(files.listCampaign()).toEqual(["level01.TMX", "level02.txt", "level03.tmj"]);
    expect(files.readCampaign().map(({ text }) => text)).toEqual([first.text, second.text, last.text]);
  });

  test("takes a level that is kept both ways once, and refuses it when they differ", () => {
    expect(folder({ "level01.txt": last.text, "level01.tmx": mapOf(last) }).readCampaign()).toHaveLength(1);
    expect(() => folder({ "level01.txt": last.text, "level01.tmx": mapOf(first) }).readCampaign()).toThrow(
      "level01.tmx:1:1: this differs from level01.txt",
    );
  });

  test("names the map and the cell that spoil it", () => {
    expect(() => folder({ "level01.tmx": mapOf(first) }).readCampaign()).toThrow(
      /^level01.tmx:\d+:\d+: layer "Level", cell \d+, \d+: the last level has a flag/,
    );
  });

  test("follows a playlist that names maps", () => {
    const files = { "Playlist.txt": "2\nb.tmx\na.txt\n", "a.tmj": tmj({ data: GIDS }), "b.tmx": tmx(csv()) };
    expect(folder(files, pacmen).listCampaign()).toEqual(["b.tmx", "a.tmj"]);
  });
});
