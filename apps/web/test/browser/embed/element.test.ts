import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Button, createGame, createRecorder, encodeReplay, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { openField, peachLevel } from "../../play/drawn-levels.ts";
import { fingersOn } from "../arcade/devices.ts";
import { button, hold, reachPrompt, USUAL_BROWSER, wait } from "../arcade/player.ts";
import { expectAccessible } from "../harness.ts";
import { DIST } from "../support/site.ts";
import { allReady, openOwnPage, settle, ticks } from "./page.ts";

const heroX = (page) =>
  page
    .locator("tick-arcade")
    .first()
    .evaluate(({ game }) => game.entities()[0].x);

function winningRun() {
  const recorder = createRecorder(createGame(peach, { levels: [peachLevel("@    M")] }));
  while (recorder.game.phase === "playing") recorder.step({ buttons: Button.Right });
  return recorder;
}

test("a plain page plays a level and a replay, fetches one game, and is left as it was", async () => {
  const run = winningRun();
  const { page, site } = await openOwnPage(
    `<tick-arcade game="peach" level="mine.txt" seed="7"></tick-arcade><input aria-label="Mine">
     <tick-arcade replay="run.replay.json" autoplay></tick-arcade>`,
    { "mine.txt": peachLevel("@    M").text, "run.replay.json": encodeReplay(run.toReplay()) },
    { viewport: { width: 660, height: 1300 } },
  );
  await allReady(page);
  await expectAccessible(page);
  const start = await heroX(page);
  await hold(page, ["ArrowRight"], 2);
  expect(await ticks(page), "unfocused, only the replay runs").toEqual([0, run.game.tick]);

  await page
    .locator("tick-arcade")
    .first()
    .click({ position: { x: 40, y: 200 } });
  await hold(page, ["ArrowRight"], 0.1);
  expect(await heroX(page)).toBe(start + 8);
  await page.getByLabel("Mine").click();
  await page.keyboard.type("dad z");
  await wait(page, 1);
  expect([await heroX(page), await page.getByLabel("Mine").inputValue()]).toEqual([start + 8, "dad z"]);

  await page.locator("tick-arcade").first().focus();
  await hold(page, ["ArrowRight"], 1);
  await reachPrompt(page, "You win!");
  await page.keyboard.press("Enter");
  await settle(page);
  expect([await heroX(page), await page.getByRole("dialog").count()]).toEqual([start, 0]);

  const pageState = () => [
    localStorage.length +
      sessionStorage.length +
      document.styleSheets.length +
      document.adoptedStyleSheets.length,
    document.documentElement.getAttributeNames(),
  ];
  expect(await page.evaluate(pageState)).toEqual([0, ["lang"]]);
  const scripts = site.requests.flatMap((path) => /arcade\/(.*)/.exec(path)?.[1] ?? []);
  const fetched = scripts.map((file) => readFileSync(join(DIST, file), "utf8")).join("");
  expect(
    ["Peach Sisters", "Super Pacmen", "Catching Stars"].filter((title) => fetched.includes(title)),
  ).toEqual(["Peach Sisters"]);
});

test("six share a page, rest out of view, and free everything when removed", { tags: "full" }, async () => {
  function watchResources() {
    window.held = { contexts: [], frames: 0 };
    window.AudioContext = class extends AudioContext {
      isContextLost = () => this.state === "closed";
      place = window.held.contexts.push(this);
    };
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request((now) => callback(now, window.held.frames++));
  }
  const six = ["peach", "pacmen", "stars", "peach", "pacmen", "stars"];
  const { page } = await openOwnPage(
    six.map((game) => `<tick-arcade game="${game}" seed="1" autoplay></tick-arcade>`).join(""),
    {},
    {
      ...USUAL_BROWSER,
      viewport: { width: 360, height: 900 },
      initScripts: [watchResources],
    },
  );
  await allReady(page);
  await wait(page, 0.25);
  expect((await ticks(page)).map(Boolean)).toEqual([true, true, false, false, false, false]);
  const [first] = await ticks(page);
  await page.locator("tick-arcade").last().click();
  await page
    .locator("tick-arcade")
    .first()
    .evaluate((element) => element.remove());
  await settle(page);
  await wait(page, 0.25);
  expect([first, (await ticks(page)).map(Boolean)]).toEqual([5, [true, false, false, true, true]]);

  await page.evaluate(() => document.querySelector("main").remove());
  const open = () => page.evaluate(() => window.held.contexts.filter((each) => !each.isContextLost()).length);
  await expect.poll(open).toBe(0);
  await page.evaluate(() => (window.held.frames = 0));
  await wait(page, 1);
  expect(await page.evaluate(() => [window.held.frames, document.fonts.size])).toEqual([0, 0]);
});

test("each bad attribute or file shows its cause, and mending it starts the game", async () => {
  const causes = {
    "": "Name a game",
    'game="pong"': 'no game called "pong"',
    'game="peach" seed="lucky"': 'seed="lucky": expected a whole number',
    'game="peach" rules="livs=3"': "lives",
    'game="peach" level="99"': "level: expected a number from 1 to 11, not 99.",
    'game="peach" level="gone.txt"': "gone.txt: the server answered 404",
    'game="peach" level="bad.txt"': "bad.txt:31:4",
    'replay="bad.txt"': "bad.txt: ",
    'replay="run.json" rules-version="1"': "leave out rulesVersion",
    'game="stars" replay="run.json"': "peach",
  };
  const { page } = await openOwnPage(
    Object.keys(causes)
      .map((attributes) => `<tick-arcade ${attributes}></tick-arcade>`)
      .join(""),
    { "bad.txt": openField().text.replace("@", "<"), "run.json": encodeReplay(winningRun().toReplay()) },
    { allowErrors: [/404/] },
  );
  for (const [index, cause] of Object.values(causes).entries())
    expect(await page.locator("tick-arcade").nth(index).getByRole("alert").innerText()).toContain(cause);
  await page
    .locator("tick-arcade")
    .first()
    .evaluate((element) => (element.game = "stars"));
  await button(page, "Play").waitFor();
});

test("on a phone it plays by touch, and pauses", { tags: "full" }, async () => {
  const { page } = await openOwnPage(
    '<tick-arcade game="peach" level="mine.txt"></tick-arcade>',
    { "mine.txt": openField().text },
    { viewport: { width: 375, height: 667 }, touch: true },
  );
  await allReady(page);
  const start = await heroX(page);
  await button(page, "Play").tap();
  const touch = await fingersOn(page);
  await touch("touchStart", "Move right");
  await expect.poll(() => wait(page, 0.1).then(() => heroX(page))).toBeGreaterThan(start);
  await touch("touchEnd");
  await button(page, "Pause").tap();
  await button(page, "Show me").waitFor();
});
