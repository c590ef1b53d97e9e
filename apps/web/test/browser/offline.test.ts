import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { games } from "@tick-arcade/core";
import { expect, onTestFinished, test } from "vitest";
import { startWay } from "./arcade/player.ts";
import { openPage } from "./harness.ts";
import { withProfile } from "./support/launch.ts";
import { DIST, serveSite } from "./support/site.ts";

const controlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Serves a copy of the site that a test may change. */
async function publish(path = "/deep/er/arcade/") {
  const folder = mkdtempSync(join(tmpdir(), "arcade-site-"));
  cpSync(DIST, folder, { recursive: true });
  const site = await serveSite({ folder, path });
  onTestFinished(async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  });
  const edit = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
  return { ...site, folder, edit };
}

async function visit(site, options = {}) {
  // The home page's three previews would take most of the processor from the worker.
  const context = { serviceWorkers: "allow", reducedMotion: "reduce" };
  const page = await openPage({ path: site.url, context, ...options });
  await controlled(page);
  return page;
}

test.each(["/", "/deep/er/arcade/"])(
  "after one visit to %s, every file is there with the server gone",
  async (path) => {
    const site = await publish(path);
    const page = await visit(site);
    expect(site.requests.filter((request) => !request.startsWith(path))).toEqual([]);
    await site.close();

    await page.goto(`${site.url}?seed=7`);
    await page.getByRole("heading").first().waitFor();
    // The modules and the embedded player serve other people's games and pages, and not the site.
    const files = readdirSync(DIST, { recursive: true }).filter(
      (file) => file !== "sw.js" && !/^(modules|embed)\b/.test(file) && statSync(join(DIST, file)).isFile(),
    );
    const sizes = await page.evaluate(
      (names) => Promise.all(names.map(async (name) => (await (await fetch(name)).blob()).size)),
      files,
    );
    expect(sizes).toEqual(files.map((file) => statSync(join(DIST, file)).size));
  },
);

test("offline, every game starts although only the home page was ever opened", { tags: "full" }, async () => {
  const site = await publish();
  const page = await visit(site);
  await site.close();
  await page.close();
  for (const name of Object.keys(games)) {
    const tab = await page.context().newPage();
    await tab.goto(`${site.url}#/${name}`);
    const start = tab.getByRole("button", { name: "Start", exact: true });
    await start.waitFor();
    for (const box of await tab.getByRole("textbox").all()) await box.fill("Ann");
    await start.click();
    await tab.getByRole("dialog").getByRole("button", { name: "Play" }).click();
    await expect.poll(() => tab.locator("[data-mode=playing] .playfield canvas").count()).toBe(1);
    await tab.close();
  }
});

test("offline, the daily level is made and played", { tags: "full" }, async () => {
  const site = await publish();
  const page = await visit(site);
  await site.close();
  await page.clock.setFixedTime("2026-12-30T12:00:00Z");
  await page.goto(`${site.url}?offline#/pacmen`);
  await startWay(page, "Daily");
  await page.locator("[data-mode=playing] .playfield canvas").waitFor();
  expect(await page.locator(".level-caption").textContent()).toBe("Level 1: Burglar's Butterfly");
});

test("the worker is registered only once the page has loaded", { tags: "full" }, async () => {
  const noteState = () => {
    if (!isSecureContext) return;
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (...args) {
      window.stateAtRegistration = document.readyState;
      return register.apply(this, args);
    };
  };
  const page = await visit(await publish(), { initScripts: [noteState] });
  expect(await page.evaluate("stateAtRegistration")).toBe("complete");
});

test("files under levels/ always come from the server", { tags: "full" }, async () => {
  const site = await publish();
  const page = await visit(site);
  mkdirSync(join(site.folder, "levels"), { recursive: true });
  for (const text of ["first draft", "second draft"]) {
    writeFileSync(join(site.folder, "levels/mine.txt"), text);
    const [response] = await Promise.all([
      page.waitForResponse(/mine/),
      page.evaluate("fetch('levels/mine.txt').then((r) => r.text())"),
    ]);
    expect([await response.text(), response.fromServiceWorker()]).toEqual([text, false]);
  }
});

test("a new version leaves open tabs alone, and starts when the last one reloads", {
  tags: "full",
}, async () => {
  const site = await publish();
  // Chromium checks for updates at leisure: keep it idle on a still screen, and allow it over a minute.
  const path = `${site.url}#/settings`;
  const page = await visit(site, { path });
  site.edit("index.html", "<body", "<body data-new");
  site.edit("sw.js", /"?url"?:\s*"index.html",\s*"?revision"?:\s*"/, "$&new");

  const notice = page.getByText("A new version is ready");
  const other = await page.context().newPage();
  await Promise.all([notice.waitFor({ timeout: 120_000 }), other.goto(path)]);
  const openTabs = () => page.evaluate("navigator.locks.query().then(({ held }) => held.length)");
  await expect.poll(openTabs).toBe(2);
  await page.reload();
  await notice.waitFor();
  expect(await page.locator("body[data-new]").count()).toBe(0);

  await other.close();
  await expect.poll(openTabs).toBe(1);
  await page.reload({ waitUntil: "commit" });
  await page.locator("body[data-new]").waitFor({ state: "attached" });
});

test("a tab that stays open finds a new version within the hour", { tags: "full" }, async () => {
  const site = await publish();
  const page = await visit(site, { path: `${site.url}#/settings` });
  await page.clock.install();
  await page.reload();
  await controlled(page);
  site.edit("sw.js", /$/, "\n// A new version");
  async function hasNoticed() {
    await page.clock.fastForward("01:00:00");
    return page.evaluate("navigator.serviceWorker.ready.then(({ waiting }) => waiting !== null)");
  }
  const looks = () => site.requests.filter((path) => path.endsWith("sw.js")).length;
  const before = looks();
  await expect.poll(hasNoticed, { timeout: 20_000 }).toBe(true);
  expect(looks()).toBeGreaterThan(before);
});

test("the waiting worker of a site that the arcade lies under is left alone", { tags: "full" }, async () => {
  const folder = mkdtempSync(join(tmpdir(), "arcade-parent-"));
  cpSync(DIST, join(folder, "arcade"), { recursive: true });
  writeFileSync(join(folder, "index.html"), '<link rel="icon" href="data:,">');
  const script = "onactivate = () => clients.claim(); onmessage = () => skipWaiting();";
  writeFileSync(join(folder, "parent.js"), script);
  const site = await serveSite({ folder, path: "/" });
  onTestFinished(async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  });
  const page = await openPage({ path: site.url, context: { serviceWorkers: "allow" } });
  await page.evaluate(() => navigator.serviceWorker.register("parent.js"));
  await controlled(page);
  await page.evaluate(
    async () => (window.parentSite = await navigator.serviceWorker.register("parent.js?2")),
  );
  await page.waitForFunction(() => window.parentSite.waiting);

  const arcade = await page.context().newPage();
  await arcade.goto(`${site.url}arcade/#/settings`);
  await arcade.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL.endsWith("arcade/sw.js"));
  expect(await page.evaluate(() => window.parentSite.waiting?.scriptURL)).toBe(`${site.url}parent.js?2`);
});

test("Chromium finds the site installable under a sub-path", { tags: "full" }, async () => {
  const site = await publish();
  await withProfile(async (page) => {
    await page.goto(site.url);
    await controlled(page);
    const devtools = await page.context().newCDPSession(page);
    const { errors, manifest } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ name: "Tick Arcade", scope: site.url, startUrl: site.url });
    expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  });
});
