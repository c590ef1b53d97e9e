import { createGame, createRecorder, encodeReplay, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { openField } from "../../play/drawn-levels.ts";
import { button, dialog, modeOf, USUAL_BROWSER, wait } from "../arcade/player.ts";
import { allReady, openOwnPage, settle, ticks } from "./page.ts";

const PEACH = '<tick-arcade game="peach" seed="1"></tick-arcade>';
const FULL = { tags: "full" };

async function playForASecond() {
  const { page } = await openOwnPage(`${PEACH}<div id="there"></div>`);
  await allReady(page);
  await button(page, "Play").click();
  await wait(page, 1);
  return { page, arcade: await page.locator("tick-arcade").elementHandle() };
}

test("a run goes on through muting and a move, and waits while it is out of the page", async () => {
  const { page, arcade } = await playForASecond();
  const isMuted = () => page.getByTitle("Mute").getAttribute("aria-pressed");
  await arcade.evaluate((element) => element.toggleAttribute("muted"));
  expect(await isMuted()).toBe("true");
  await page.getByTitle("Mute").click();
  expect([await isMuted(), await arcade.evaluate(({ muted }) => muted)]).toEqual(["false", false]);

  await arcade.evaluate((element) => there.append(Object.assign(element, { autoplay: true, seed: 1 })));
  await settle(page);
  await wait(page, 1);
  expect([await ticks(page), await modeOf(page)]).toEqual([[40], "playing"]);
  await page.keyboard.press("p");
  await button(page, "Resume").click();

  await arcade.evaluate((element) => element.remove());
  await wait(page, 1);
  expect(await arcade.evaluate(({ paused }) => [paused, document.fonts.size])).toEqual([true, 0]);
  await arcade.evaluate((element) => there.append(element));
  await dialog(page, "Paused").getByRole("button", { name: "Resume" }).click();
  await settle(page);
  await wait(page, 1);
  expect(await ticks(page)).toEqual([60]);
});

test("each attribute is a property, which starts afresh when it changes", async () => {
  const { page, arcade } = await playForASecond();
  await arcade.evaluate((element) => Object.assign(element, { seed: 9, level: 2, rules: { lives: 5 } }));
  await allReady(page);
  const state = ({ game, seed, rules, outerHTML }) => [
    [game.tick, game.options.seed, game.level, game.lives],
    [seed, rules, outerHTML],
  ];
  expect(await arcade.evaluate(state)).toEqual([
    [0, 9, 2, 5],
    [9, { lives: 5 }, '<tick-arcade game="peach" seed="9" level="2" rules="lives=5"></tick-arcade>'],
  ]);
  await arcade.evaluate((element) => (element.seed = 1.5));
  expect(await page.getByRole("alert").innerText()).toContain('seed="1.5": expected a whole number');
});

test("thirty players take no WebGL context, and the page keeps its own", FULL, async () => {
  function countContexts() {
    window.contexts = [];
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      const context = getContext.call(this, kind, ...rest);
      if (kind.startsWith("webgl")) window.contexts.push(context);
      return context;
    };
    document.createElement("canvas").getContext("webgl");
  }
  const games = Array.from({ length: 30 }, (_, index) => ["peach", "pacmen", "stars"][index % 3]);
  const { page, site } = await openOwnPage(
    `<link rel="stylesheet" href="page.css">${games.map((game) => `<tick-arcade game="${game}" autoplay></tick-arcade>`).join("")}`,
    { "page.css": "tick-arcade { float: left; width: 300px; height: 260px }" },
    {
      ...USUAL_BROWSER,
      query: "?renderer=webgl",
      viewport: { width: 1860, height: 1400 },
      initScripts: [countContexts],
    },
  );
  await allReady(page);
  await wait(page, 0.25);
  expect((await ticks(page)).filter(Boolean)).toHaveLength(30);
  expect(await page.evaluate(() => window.contexts.map((each) => each.isContextLost()))).toEqual([false]);
  expect(site.requests).toEqual([...new Set(site.requests)]);
});

/** A page that is given its players once the test has had its say on the network. */
async function openWithFailures(shouldFail) {
  const { page } = await openOwnPage("", {}, { allowErrors: [/ERR_FAILED/] });
  await page.route(/\/embed\//, (route) =>
    shouldFail(new URL(route.request().url()).pathname) ? route.abort() : route.continue(),
  );
  const add = (html) =>
    page.locator("main").evaluate((main, text) => main.insertAdjacentHTML("beforeend", text), html);
  return { page, add };
}

test("players start although the first fetch of each of their parts fails", async () => {
  const failed = new Set();
  const { page, add } = await openWithFailures((path) => !failed.has(path) && failed.add(path));
  await add(`${PEACH}${PEACH}<tick-arcade game="stars"></tick-arcade>`);
  await allReady(page);
  expect([await ticks(page), failed.size]).toEqual([[0, 0, 0], 3]);
});

test.each(["start", "peach"])(
  "once the %s part can be fetched again, so can a player",
  FULL,
  async (part) => {
    let isDown = true;
    const { page, add } = await openWithFailures((path) => isDown && path.includes(`/${part}-`));
    await add(PEACH);
    await page.getByRole("alert").waitFor();
    isDown = false;
    await add(PEACH);
    await button(page, "Try again").click();
    await allReady(page);
    expect(await ticks(page)).toEqual([0, 0]);
  },
);

test("autoplay waits until half of the player is in view", async () => {
  const recorder = createRecorder(createGame(peach, { levels: [openField()] }));
  while (recorder.steps < 100) recorder.step();
  const { page } = await openOwnPage(
    '<link rel="stylesheet" href="page.css"><tick-arcade replay="run.json" autoplay></tick-arcade>',
    {
      "page.css": "tick-arcade { position: absolute; top: calc(100vh - 10px) }",
      "run.json": encodeReplay(recorder.toReplay()),
    },
  );
  await allReady(page);
  await wait(page, 1);
  expect(await ticks(page)).toEqual([0]);
  await page.evaluate(() => scrollBy(0, 340));
  await settle(page);
  await wait(page, 1);
  expect(await ticks(page)).toEqual([20]);
});

test("on a phone, Play brings the whole player into view", FULL, async () => {
  const { page } = await openOwnPage(
    `<link rel="stylesheet" href="page.css">${PEACH}`,
    { "page.css": "tick-arcade { margin-block: 200px }" },
    { viewport: { width: 375, height: 667 }, touch: true },
  );
  await allReady(page);
  await button(page, "Play").tap();
  const { y, height } = await page.locator("tick-arcade").boundingBox();
  expect([y >= 0, Math.round(y + height)]).toEqual([true, 667]);
});

test("a player that starts hidden plays once it is shown, and End run ends it", FULL, async () => {
  const { page } = await openOwnPage(`<div hidden>${PEACH}</div>`);
  await allReady(page);
  await page.locator("main > div").evaluate((box) => {
    box.addEventListener("end", ({ detail }) => (window.ended = detail.level));
    box.hidden = false;
  });
  await settle(page);
  await button(page, "Play").click();
  await wait(page, 1);
  for (const name of ["Pause", "End run"]) await button(page, name).click();
  expect([await ticks(page), await page.evaluate(() => window.ended)]).toEqual([[20], 1]);
});
