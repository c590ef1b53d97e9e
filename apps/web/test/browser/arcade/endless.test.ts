import { generateLevel, prove } from "@tick-arcade/bots";
import { orchard, pacmen, peach, verifyReplay } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { recipeOfLevel } from "../../../src/screens/ways/endless/level-recipe.ts";
import { openField, peachLevel } from "../../play/drawn-levels.ts";
import {
  button,
  dialog,
  hold,
  openArcade,
  playDrawn,
  reachPrompt,
  readout,
  savedRun,
  startWay,
  wait,
} from "./player.ts";
import { playByKeys } from "./winning-keys.ts";

const SEED = 7;
const ENDLESS = { way: "endless", key: "", title: "Endless", players: 1 };

function countLevelsMade() {
  window.levelsMade = 0;
  const { terminate } = Worker.prototype;
  Worker.prototype.terminate = function () {
    levelsMade++;
    terminate.call(this);
  };
}

async function playIntoSecondLevel(definition) {
  const page = await openArcade(`?seed=${SEED}#/${definition.name}`, { initScripts: [countLevelsMade] });
  page.on("dialog", (question) => question.accept());
  await startWay(page, "Endless");
  await page.waitForFunction("levelsMade === 3", undefined, { polling: 100 });
  const { level } = generateLevel(definition, recipeOfLevel(SEED, 1));
  await playByKeys(page, definition, prove(definition, level, { seed: SEED }).replay);
  // The fireworks come before the prompt.
  if (definition === orchard) await wait(page, 1);
  await reachPrompt(page, "Level complete!");
  await button(page, "Continue").click();
  await wait(page, 0.5);
  const before = await savedRun(page, definition);
  expect([before.game.level, before.replay.levels.length]).toEqual([2, 3]);

  await page.reload();
  await wait(page, 0.01);
  await button(page, "Continue Endless").click();
  await button(page, "Resume").click();
  await wait(page, 0.25);
  const after = await savedRun(page, definition);
  expect([after.id, after.replay.levels]).toEqual([before.id, before.replay.levels]);
  expect(after.game.tick - before.game.tick).toBeCloseTo(definition.ticksPerSecond / 4, -0.5);

  await hold(page, ["KeyZ"], 1);
  expect(await readout(page, "Level")).toBe("1");
  expect(verifyReplay(definition, (await savedRun(page, definition)).replay).ok).toBe(true);
}

test("an endless run goes from level to level, survives a reload, and rewinds", { tags: "full" }, () =>
  playIntoSecondLevel(peach),
);

test("so does one of mazes", { tags: "full" }, () => playIntoSecondLevel(pacmen));

test("so does one of Orchard Run", { tags: "full" }, () => playIntoSecondLevel(orchard));

test("when its lives are gone it ranks in a table of its own, and can be watched", async () => {
  const levels = [peachLevel("@  F"), peachLevel("@   G       F"), openField()];
  const page = await playDrawn(peach, { levels, rules: { lives: 1 }, category: ENDLESS });
  await hold(page, ["ArrowRight"], 0.5);
  expect(await (await reachPrompt(page, "Level complete!")).innerText()).not.toMatch(/Mario/);
  await button(page, "Continue").click();
  await hold(page, ["ArrowRight"], 2);
  await reachPrompt(page, "Game over");
  await button(page, "Watch replay").click();
  await button(page, "Back").click();
  await reachPrompt(page, "Game over");
  await button(page, "OK").click();
  await page.getByRole("link", { name: "Scores" }).click();
  await page.getByText("No scores yet").waitFor();
  expect(await page.locator("section:has(table) h2").allInnerTexts()).toEqual(["Endless"]);
});

const holdBackLevels = () => {
  const { postMessage } = Worker.prototype;
  const held = [];
  Worker.prototype.postMessage = function (message) {
    held.push(() => postMessage.call(this, message));
  };
  window.letThrough = () => {
    for (const post of held.splice(0)) post();
  };
};

test("if the next level is late, play waits for it rather than end the run", { tags: "full" }, async () => {
  const levels = [peachLevel("@  F"), openField()];
  const page = await playDrawn(peach, { levels, category: ENDLESS }, { initScripts: [holdBackLevels] });
  await hold(page, ["ArrowRight"], 0.5);
  await reachPrompt(page, "Level complete!");
  await button(page, "Continue").click();
  await hold(page, ["ArrowRight"], 2.25);
  await dialog(page, "One moment").waitFor();
  await page.evaluate("letThrough()");
  await button(page, "Resume").click();
  await hold(page, ["ArrowRight"], 1);
  await reachPrompt(page, "Level complete!");
});

test("a long level does not wait so soon for the next", { tags: "full" }, async () => {
  const rows = [...Array(6).fill(".".repeat(120)), `${"..@".padEnd(119, ".")}F`, "#".repeat(120)];
  const run = { levels: [orchard.parseLevel(rows.join("\n"))], category: ENDLESS };
  run.levels.push(run.levels[0]);
  const page = await playDrawn(orchard, run, { initScripts: [holdBackLevels] });
  await hold(page, ["ArrowRight"], 14);
  await wait(page, 2);
  await button(page, "Continue").click();
  await hold(page, ["ArrowRight"], 4);
  expect(await page.getByRole("dialog").count()).toBe(0);
  await hold(page, ["ArrowRight"], 1.5);
  await dialog(page, "One moment").waitFor();
});
