import { decode } from "fast-png";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../../../../cli/test/support/arcade.ts";
import { button, dialog, hold, start, storedData, wait } from "../arcade/player.ts";
import { openOwnGame } from "./serve.ts";
import { CRABS } from "./tutorial.ts";

const project = (code) => scratch({ "package.json": '{ "type": "module" }', "crab.js": code });

async function save(page, folder, code) {
  const loaded = page.waitForEvent("load");
  writeFiles(folder, { "crab.js": code });
  await loaded;
}

test("the tutorial's mod is played, and each save starts its level again or shows the mistake's place", async () => {
  const [first, second] = CRABS;
  const folder = project(first);
  const page = await openOwnGame(folder, "./crab.js", { allowErrors: [/SyntaxError/] });
  const questions = [];
  page.on("dialog", (question) => questions.push(question.type()) && question.accept());
  await start(page);
  await hold(page, ["ArrowRight"], 0.5);

  await save(page, folder, second.replace("ticks[crab] > 0", "ticks[crab] >"));
  await page.getByText(/^crab\.js:13: Unexpected token/).waitFor();
  await save(page, folder, second);
  await page.locator("[data-mode=playing]").waitFor();
  expect(questions).toEqual([]);
  await wait(page, 2);
  await page.keyboard.press("KeyP");
  await button(page, "Help").click();
  await page.getByText("Turns round without warning.").waitFor();
  expect(await storedData(page, "runs:peach+crabs")).not.toEqual([]);
  expect(await storedData(page, "runs:peach")).toEqual([]);
});

test("a system that throws is shown with its place, and a save of other code is kept", {
  tags: "full",
}, async () => {
  const folder = project(CRABS[1]);
  const page = await openOwnGame(folder, "./crab.js", { allowErrors: [/ReferenceError/] });
  await start(page);
  await wait(page, 2);
  await page.keyboard.press("KeyP");
  await button(page, "Save and quit").click();
  await save(page, folder, CRABS[1].replace("world.body", "wrold.body"));
  await button(page, "Continue level 1").click();
  await page.getByText("The game has changed since this run was saved").waitFor();
  await button(page, "Back").click();

  await button(page, "Start").click();
  await page.locator("[data-mode=playing]").waitFor();
  await wait(page, 2);
  await dialog(page, "The game has stopped").getByText("crab.js:14: wrold is not defined").waitFor();
  expect(await page.getByRole("dialog").count()).toBe(1);
});

test("a module's look is shown, and a mistake in it is named with its place", { tags: "full" }, async () => {
  const withLook = (sky) =>
    `${CRABS[1]}\nexport const look = { accent: "#12abef", backdrop: [{ sky: ["${sky}"] }] };`;
  const folder = project(withLook("#ff00aa"));
  const page = await openOwnGame(folder, "./crab.js", { allowErrors: [/not a colour/] });
  page.on("dialog", (question) => question.accept());
  expect(await page.evaluate(() => document.body.style.getPropertyValue("--accent"))).toBe("#12abef");
  await start(page);
  await wait(page, 0.1);
  const picture = await page.locator(".stage canvas").evaluate((canvas) => canvas.toDataURL());
  const { data, width, height, channels } = decode(Buffer.from(picture.split(",")[1], "base64"));
  const sky = data.filter(
    (red, at) => at % channels === 0 && red === 0xff && !data[at + 1] && data[at + 2] === 0xaa,
  );
  expect(sky.length / (width * height)).toBeGreaterThan(0.3);

  await save(page, folder, withLook("#ff00a"));
  await page.getByText(/look\.backdrop\[0]\.sky\[0]: "#ff00a" is not a colour/).waitFor();
});
