import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ARCADE, json, run, scratch } from "./support/arcade.ts";
import { STROLL } from "./support/levels.ts";

/** A mod of Peach that runs `act()` in one place. */
const PLACES = {
  import: "act(); export default peach;",
  system: `export default { ...peach, systems: [...peach.systems, (world) => world.tick === 4 && act()] };`,
  builder: `export default { ...peach, buildLevel(world, level) { peach.buildLevel(world, level); act(); } };`,
};
const MOMENTS = { import: /load/, system: /seed 7\b.*tick 4\b/, builder: /seed 7\b.*tick 0\b/ };
const FAULTS = {
  "for (;;);": /did not (load|return) within [\d.]+ s/,
  "process.exit(0);": /process.exit\(0\) was called/,
};

const COMMANDS = {
  check: "check a.txt --game mod.mjs --seed 7 --budget 1",
  sim: "sim mod.mjs --levels a.txt --seed 7 --games 1 --max-ticks 100",
  measure: "measure mod.mjs --levels a.txt --seed 7 --tries 1 --bot idle --out new.json",
  replay: "replay peach-seed-7.replay.json --game mod.mjs",
  diff: "diff peach-seed-7.replay.json --game mod.mjs",
  generate: "generate mod.mjs --out made --seed 7 --count 1",
  compare: "compare before.json after.json --game mod.mjs --html report.html",
  rules: "rules mod.mjs",
};

function withMod(place, fault) {
  const source = `import { peach } from "@tick-arcade/core";\nfunction act() { ${fault} }\n${PLACES[place]}`;
  return scratch({ "a.txt": STROLL, "mod.mjs": source });
}

function impatiently(command, cwd, timeout = "0.5") {
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ARCADE_TIMEOUT: timeout };
  return run(process.execPath, [ARCADE, ...command.split(" ")], { cwd, env });
}

async function expectStopped(command, place, fault) {
  const folder = withMod(place, fault);
  if (/replay|diff/.test(command))
    await json("sim peach --levels a.txt --bot idle --seed 7 --games 1 --max-ticks 9 --record .", folder);
  if (command === "compare") {
    const measure = "measure peach --levels a.txt --seed 7 --tries 8 --bot expert --max-ticks 20";
    await json(`${measure} --rule runSpeed=1 --out before.json`, folder);
    await json(`${measure} --out after.json`, folder);
  }
  // On a busy machine, half a second is too little for a module that does load.
  const timeout = fault.includes("exit") ? "10" : place === "import" ? "0.5" : "2";
  const { code, stdout, stderr } = await impatiently(COMMANDS[command], folder, timeout);
  expect([1, 2], stderr).toContain(code);
  expect(stdout + stderr).toMatch(FAULTS[fault]);
  // The generator proves a level from a seed of its own choice.
  expect(stdout + stderr).toMatch(
    command === "generate" && place !== "import" ? /seed \d+, tick \d/ : MOMENTS[place],
  );
  expect(stderr).toMatch(/^(arcade: .*\n)*$/);
  expect(existsSync(join(folder, "new.json"))).toBe(false);
}

const cases = Object.keys(COMMANDS).flatMap((command) =>
  (command === "rules" ? ["import"] : Object.keys(PLACES)).flatMap((place) =>
    Object.keys(FAULTS).map((fault) => [command, place, fault]),
  ),
);
const QUICK = /^(sim system for|(replay|diff) system process|rules import)/;
const isQuick = (each) => QUICK.test(each.join(" "));
const TITLE = "%s fails, and says where, for a mod whose %s does %s";
test.each(cases.filter(isQuick))(TITLE, expectStopped);
test.each(cases.filter((each) => !isQuick(each)))(TITLE, { tags: "full" }, expectStopped);

test("a replay that hangs fails alone, and the files after it are still verified", {
  tags: "full",
}, async () => {
  const folder = withMod("system", "for (;;);");
  await json("sim peach --levels a.txt --bot idle --games 1 --jobs 1 --max-ticks 9 --record .", folder);
  await json(
    "sim peach --levels a.txt --bot idle --seed 2 --games 1 --jobs 1 --max-ticks 2 --record .",
    folder,
  );
  const { code, stdout } = await impatiently("replay . --game mod.mjs --json", folder, "2");
  expect(code).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject([
    { fault: "crashed", message: expect.stringMatching(/^seed 1, tick 4: .* did not return/) },
    { ok: true, seed: 2 },
  ]);
});

test("a batch in which every game hangs is given up, and none of it passes", { tags: "full" }, async () => {
  const command = "sim mod.mjs --levels a.txt --max-ticks 100 --jobs 1 --json";
  const { code, stdout } = await impatiently(command, withMod("system", "for (;;);"), "2");
  const { games, errors } = JSON.parse(stdout).summary;
  expect({ code, games }).toEqual({ code: 1, games: 100 });
  expect(errors.map(({ tick }) => tick)).toEqual([4, 4, 4, ...Array(97).fill(null)]);
});

test("a mod that hangs while a shipped bot looks ahead is ended", { tags: "full" }, async () => {
  const command = "sim mod.mjs --levels a.txt --bot expert --games 1";
  const { code, stderr } = await impatiently(command, withMod("system", "for (;;);"), "2");
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/seed 1 failed at tick 4/) });
});

test.each([
  ["leaves a timer running", "setInterval(() => {}, 1000);", 0],
  ["exits from a timer", "await new Promise(() => setTimeout(() => process.exit(0)));", 2],
])("a command still ends truly when a mod %s", async (_, source, code) => {
  const folder = scratch({ "mod.mjs": `export { peach } from "@tick-arcade/core";\n${source}` });
  expect(await impatiently("rules mod.mjs", folder, "10")).toMatchObject({ code });
});

test("a limit that is no number is refused", async () => {
  expect(await impatiently("rules mod.mjs", withMod("import", ""), "soon")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('ARCADE_TIMEOUT is "soon"'),
  });
});
