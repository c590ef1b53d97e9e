import { createRandom, peach } from "@tick-arcade/core";
import { expect, test } from "vitest";
import { pack } from "../../../src/screens/share/link.ts";
import { FINISHED_RUNS_KEPT } from "../../../src/storage/runs.ts";
import { peachLevel } from "../../play/drawn-levels.ts";
import { siteUrl } from "../harness.ts";
import { button, hold, openArcade, plantRun, wait } from "./player.ts";

const SHORT_LEVEL = peachLevel("@  M");
const KEYS = [
  "ArrowRight",
  "ArrowRight",
  "ArrowLeft",
  "ArrowUp",
  "ArrowDown",
  "Enter",
  "Escape",
  "Space",
  "KeyZ",
  "KeyP",
  "KeyT",
  "Tab",
];
/** These remove things because the player asks. */
const DELIBERATE = /delete|remove/i;

/** The names of the controls that can be pressed now. They are left in `window.controls`. */
function listControls() {
  const top =
    [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector(".screen:not([hidden])");
  window.controls = [...(top?.querySelectorAll("a, button:enabled, input, canvas") ?? [])].filter((each) =>
    each.checkVisibility(),
  );
  return window.controls.map((each) => each.ariaLabel || each.textContent || each.tagName);
}

function middleOfControl(index) {
  window.controls?.[index]?.scrollIntoView({ block: "center" });
  const { x, y, width, height } = window.controls?.[index]?.getBoundingClientRect() ?? new DOMRect();
  return [x + width / 2, y + height / 2];
}

function readStorage() {
  const data = (pattern) =>
    Object.keys(localStorage).flatMap((key) => (pattern.test(key) ? JSON.parse(localStorage[key]).data : []));
  const runs = data(/:runs:/).map(({ replay, ...run }) => run);
  return {
    runs,
    scores: data(/:scores$/),
    drafts: data(/:drafts$/).map(({ id }) => id),
    bestRuns: data(/:best-runs$/).map(({ key }) => key),
    keys: Object.keys(localStorage),
  };
}

/** What `before` had that `after` has lost against the rules. */
function losses(before, after) {
  const isFull = after.runs.filter(({ open }) => !open).length >= FINISHED_RUNS_KEPT;
  const mayGo = (run) => run.empty || (!run.open && isFull);
  const matches = (old) => (row) =>
    row.id === old.id && row.marks.length > 0 === old.marks.length > 0 && row.score >= old.score;
  return [
    ...before.runs.filter((run) => !mayGo(run) && !after.runs.some(({ id }) => id === run.id)),
    ...before.scores.filter((old) => !after.scores.some(matches(old))),
    ...before.drafts.filter((id) => !after.drafts.includes(id)),
    ...before.bestRuns.filter((key) => !after.bestRuns.includes(key)),
    ...after.keys.filter((key) => key.includes("damaged")),
  ];
}

/** Starts at every address and way to play in turn, and takes so many random steps from each. */
async function walk(seed: number, stepsFromEach: number) {
  const random = createRandom(seed);
  const pick = (items) => items[random(items.length)];
  const link = await pack({
    kind: "levels",
    game: "peach",
    name: "Gift",
    levels: [{ name: "Short", text: SHORT_LEVEL.text }],
  });
  const starts = [
    ...[
      "peach",
      "editor",
      `share/${link}`,
      "peach/replays",
      "pacmen",
      "stars",
      "",
      "peach/scores",
      "pacmen/help",
      "settings",
    ].map((address) => [address]),
    ["peach", "Endless"],
    ["pacmen", "Daily"],
    ["peach", "Time trial"],
  ];
  const page = await openArcade("#/peach", {
    initScripts: [plantRun(peach, { levels: [SHORT_LEVEL], ticks: 400 })],
    // Play online asks for this file, and a static host with no relay has none.
    allowErrors: [/404.*\/relay\.json/],
  });
  page.on("dialog", (question) => question.accept());
  page.on("filechooser", () => {});
  const site = await siteUrl();
  const presses = new Map();
  const trail = [];

  async function pressControl() {
    const title = await page.title();
    const names = (await page.evaluate(listControls)).map((name, index) => ({
      name: `${title}: ${name}`,
      index,
    }));
    const choices = names.filter(({ name }) => !DELIBERATE.test(name));
    if (choices.length === 0) return "nothing";
    // Of two, the less worn, so that the walk spreads.
    const [{ name, index }] = [pick(choices), pick(choices)].sort(
      (a, b) => (presses.get(a.name) ?? 0) - (presses.get(b.name) ?? 0),
    );
    presses.set(name, (presses.get(name) ?? 0) + 1);
    await page.mouse.click(...(await page.evaluate(middleOfControl, index)), {
      clickCount: pick([1, 1, 1, 2]),
    });
    return name;
  }
  async function holdKey(key = pick(KEYS)) {
    if (
      await page.evaluate(
        (words) =>
          new RegExp(words, "i").test(document.querySelector("dialog[open]:last-of-type h2")?.textContent),
        DELIBERATE.source,
      )
    )
      key = "Escape";
    await hold(page, [key], 0.5);
    return key;
  }
  const travel = (delta) => async () => {
    // The walk stays on the site: entries of other pages are not in this list.
    await page.evaluate(
      (by) => navigation.entries()[navigation.currentEntry.index + by * 2] && history.go(by),
      delta,
    );
    await page.waitForTimeout(50);
    return `go ${delta}`;
  };
  const reload = () => page.reload().then(() => "reload");
  const moves = [
    ...Array(8).fill(pressControl),
    ...Array(4).fill(holdKey),
    travel(-1),
    travel(-1),
    travel(1),
    reload,
  ];

  let stored = await page.evaluate(readStorage);
  async function take(move) {
    trail.push(await move());
    await page.locator("body:not(.loading) .screen:not([hidden])").waitFor();
    await wait(page, 0.25);
    const now = await page.evaluate(readStorage);
    expect(losses(stored, now), `lost after ${trail.slice(-8).join(" > ")}`).toEqual([]);
    expect(await page.title(), `after ${trail.slice(-8).join(" > ")}`).not.toMatch(/did not open/);
    stored = now;
  }

  // So that there is a score and a finished run to lose.
  for (const key of ["Enter", "Enter", "ArrowRight"]) await take(() => holdKey(key));
  expect(stored.scores).toHaveLength(1);
  for (const [address, ...labels] of starts) {
    // The address may be the one that the walk is at, with screens over it.
    await take(() => page.goto(`${site}#/${address}?from=${trail.length}`).then(() => address.slice(0, 20)));
    for (const label of labels)
      await take(() =>
        button(page, label)
          .click()
          .then(() => label),
      );
    await take(() => holdKey("Enter"));
    for (let step = 0; step < stepsFromEach; step++) await take(pick(moves));
  }
  expect(stored.drafts.length).toBeGreaterThan(0);
}

test("a random walk of presses, Back and reloads meets no error and loses nothing", { tags: "full" }, () =>
  walk(1, 5),
);

test.each([2, 3])("nor does the longer walk of seed %i", { tags: "full" }, (seed) => walk(seed, 30));
