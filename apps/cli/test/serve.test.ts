import { renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { peach, writeRules } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { arcade, scratch, writeFiles } from "./support/arcade.ts";
import { CORRIDOR, RESCUE, STROLL } from "./support/levels.ts";
import { startServer } from "./support/server.ts";

const indexOf = async (server) => JSON.parse((await server.get("/levels/index.json")).text);

/** Gives a function that makes a change, and waits to be told of the named file. */
async function listenTo(server) {
  const stream = await server.open("/levels/events");
  expect(stream.headers["content-type"]).toBe("text/event-stream");
  let heard = "";
  stream
    .on("error", () => {})
    .on("data", (text) => {
      heard += text;
    });
  return async function expectNews(name, change) {
    heard = "";
    change();
    await expect.poll(() => heard).toContain(`event: change\ndata: {"name":"${name}"}\n\n`);
    expect(heard).not.toMatch(/notes|swap/);
  };
}

test("the site is served on loopback, to loopback's names only, until Ctrl+C", async () => {
  const server = await startServer([]);
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await server.get("/?seed=3")).text).toContain("<title>Tick Arcade");
  expect((await server.get("/sw.js", { headers: { range: "bytes=9-1" } })).status).toBe(200);
  expect((await server.get("/levels/start.js")).text).toBe("");
  expect((await server.get("/levels/index.json")).status).toBe(404);
  expect((await server.get("/", { method: "POST" })).status).toBe(405);
  const statusAs = async (host) => (await server.get("/", { headers: { host } })).status;
  expect(await statusAs(`localhost:${server.port}`)).toBe(200);
  expect(await statusAs("localhost.example.invalid")).toBe(403);
  expect(await server.stop()).toBe(0);
});

test("a port that is taken is refused in one line", async () => {
  const { port } = await startServer([]);
  const stderr = `arcade: cannot listen on 127.0.0.1, port ${port}: address already in use; stop what is using it, or choose another with --port, where the browser will keep separate saves\n`;
  const folder = scratch({ "a.txt": STROLL });
  expect(await arcade(`serve --port ${port} --levels .`, folder)).toEqual({ code: 2, stdout: "", stderr });
});

test("the page is given the rules that are beside the levels, and those of the command line", async () => {
  const folder = scratch({ "a.txt": STROLL, "rules.json": writeRules(peach, { riseTicks: 10 }) });
  const server = await startServer(["--levels", "a.txt", "--rule", "lives=5"], folder);
  expect(await indexOf(server)).toMatchObject({
    files: ["a.txt", "rules.json"],
    ruling: { rules: { lives: 5 } },
  });
  writeFiles(folder, { "rules.json": '{ "riseTicks": 10 }' });
  expect((await indexOf(server)).files).toEqual(["a.txt", "rules.json"]);
});

test("a folder's level files are served as they are, broken ones too, and nothing else", async () => {
  const bytes = Buffer.from(`\uFEFF${STROLL}`, "utf16le");
  const folder = scratch({
    "mine/level01.txt": bytes,
    "mine/level02.txt": "broken",
    "mine/a #1 é.txt": STROLL,
    "mine/secret.txt": "1234\n5678\n",
    "mine/keys.json": "{}",
    "mine/.env": "secret",
    "mine/below/level01.txt": STROLL,
    "mine2/level01.txt": STROLL,
  });
  symlinkSync(join(folder, "mine2/level01.txt"), join(folder, "mine/level03.txt"));
  symlinkSync(join(folder, "mine/.env"), join(folder, "mine/level04.txt"));
  const server = await startServer(["--levels", "mine"], folder);

  expect(server.url).toMatch(/\/#\/folder$/);
  expect((await server.get("/")).text).toContain('src="levels/start.js"');
  expect((await server.get("/levels/start.js")).text).toContain("#/folder");
  const files = ["a #1 é.txt", "level01.txt", "level02.txt"];
  expect(await indexOf(server)).toEqual({ version: 1, game: "peach", name: "mine", files });
  expect(await server.get("/levels/files/level01.txt")).toMatchObject({
    bytes,
    headers: { "cache-control": "no-store" },
  });
  expect((await server.get(`/levels/files/${encodeURIComponent(files[0])}`)).text).toBe(STROLL);

  const others = [
    "secret.txt",
    "keys.json",
    ".env",
    "level03.txt",
    "level04.txt",
    "below/level01.txt",
    "%00",
  ];
  const escapes = ["../mine2/level01.txt", "..%2fmine2%2flevel01.txt", join(folder, "mine2/level01.txt")];
  const paths = [...others, ...escapes].map((name) => `/levels/files/${name}`);
  for (const path of [
    ...paths,
    "/../package.json",
    "/%2e%2e/package.json",
    "/..%2fpackage.json",
    "/assets",
    "/%00",
  ]) {
    expect((await server.get(path)).status, path).toBe(404);
  }
  expect((await server.get("/levels/files/%zz")).status).toBe(400);
});

test("a playlist offers itself and what it names; a level file, only itself", async () => {
  const folder = scratch({ "easy.txt": "sub/a.txt\ngone.txt\n", "sub/a.txt": CORRIDOR, "b.txt": CORRIDOR });
  const listed = await startServer(["--levels", "easy.txt"], folder);
  expect(await indexOf(listed)).toMatchObject({
    game: "pacmen",
    files: ["easy.txt", "sub/a.txt"],
    playlist: "easy.txt",
  });
  expect((await listed.get("/levels/files/sub/a.txt")).text).toBe(CORRIDOR);
  expect((await listed.get("/levels/files/b.txt")).status).toBe(404);
  const single = await startServer(["--levels", "b.txt"], folder);
  expect(await indexOf(single)).toMatchObject({ files: ["b.txt"], single: true });
  expect((await single.get("/levels/files/easy.txt")).status).toBe(404);
});

test("a page is told of each level that is saved, replaced, added or removed", async () => {
  const folder = scratch({ "level01.txt": STROLL });
  const server = await startServer(["--levels", "."], folder);
  const expectNews = await listenTo(server);

  await expectNews("level01.txt", () =>
    writeFiles(folder, { "notes.txt": "hello", "level01.txt": "broken" }),
  );
  await expectNews("cave.txt", () => writeFiles(folder, { "cave.txt": STROLL }));
  await expectNews("level01.txt", () => {
    writeFiles(folder, { "level01.swap": RESCUE });
    renameSync(join(folder, "level01.swap"), join(folder, "level01.txt"));
  });
  expect((await server.get("/levels/files/level01.txt")).text).toBe(RESCUE);
  await expectNews("cave.txt", () => rmSync(join(folder, "cave.txt")));
  expect((await indexOf(server)).files).toEqual(["level01.txt"]);
});

test.each(["out", "out/levels"])("reloading goes on after %s is deleted and made again", async (gone) => {
  const folder = scratch({ "out/levels/level01.txt": STROLL });
  const expectNews = await listenTo(await startServer(["--levels", "out/levels"], folder));
  const remove = () => rmSync(join(folder, gone), { recursive: true });
  const save = (name, text) => writeFiles(folder, { [`out/levels/${name}`]: text });

  await expectNews("level01.txt", remove);
  await expectNews("level01.txt", () => save("level01.txt", RESCUE));
  await expectNews("level01.txt", () => {
    remove();
    save("level01.txt", STROLL);
  });
  await expectNews("level02.txt", () => save("level02.txt", RESCUE));
});
