import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ARCADE, ROOT, run, scratch, writeFiles } from "./support/arcade.ts";
import { peachLevel } from "./support/levels.ts";

const WORKFLOW = /```yaml\n(name: Difficulty\n.*?)```/s.exec(
  readFileSync(join(ROOT, "docs/ci.md"), "utf8"),
)[1];
const [MEASURE, COMPARE] = WORKFLOW.replace(/>-\n(.*?)(?=\n {6}- )/s, (_, folded) =>
  folded.trim().replace(/\s+/g, " "),
)
  .split("\n  compare:\n")
  .map((job) =>
    [...job.matchAll(/ run: (.*)/g)].map(([, command]) => command).filter((each) => each !== "npm ci"),
  );

const mod = (body) => `import { peach } from "@tick-arcade/core";
  import { extendGame } from "@tick-arcade/core/engine";
  export default extendGame(peach, { name: "mine", systems: [{ name: "mine", before: "levelFlow", run(world) { ${body} } }] });`;
const BOT = 'import { Button } from "@tick-arcade/core"; export default () => ({ buttons: Button.Right });';

/** Runs steps as GitHub does, with `npx arcade` as the built command, in few tries. */
function runSteps(steps, cwd, more = {}) {
  const npx =
    'npx() { shift; [ "$1" = measure ] && set -- "$@" --tries 8 --max-ticks 40; "$NODE" "$ARCADE" "$@" --jobs 1; }';
  const git =
    'git() { command git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false "$@"; }';
  const env = { ...process.env, NODE: process.execPath, ARCADE, GITHUB_STEP_SUMMARY: "summary", ...more };
  return run("bash", ["-ec", [npx, git, ...steps].join("\n")], { cwd, env });
}

const onUnix = test.skipIf(process.platform === "win32");

onUnix("the compare job runs when measuring failed, and then fails", async () => {
  expect(WORKFLOW).toMatch(
    /needs: measure\n.*\n {4}if: always\(\)\n.*\n {4}steps:\n {6}- if: needs.measure.result != 'success'\n/,
  );
  expect(await runSteps([COMPARE[0]], scratch())).toMatchObject({
    code: 1,
    stdout: "A side could not be measured.\n",
  });
});

onUnix(
  "a pull request answers for its own change alone, and its mod and bot reach the page",
  { tags: "full" },
  async () => {
    const folder = scratch({
      "levels/level01.txt": peachLevel("@  F"),
      "levels/level02.txt": peachLevel("@     M"),
      "my-mod.mjs": mod("world.score += 1;"),
      "my-bot.mjs": BOT,
    });
    const succeed = async (...args) => {
      const { code, stderr } = await runSteps(...args);
      expect(code, stderr).toBe(0);
    };
    await succeed(
      ["git init -b main", "git add -A", "git commit -m base", "git checkout -b request"],
      folder,
    );
    writeFiles(folder, {
      "levels/level02.txt": peachLevel("@  #  M"),
      "my-mod.mjs": mod("world.score += 2;"),
    });
    await succeed(["git commit -am mine", "git checkout main"], folder);
    writeFiles(folder, { "levels/level01.txt": peachLevel("@     F") });
    await succeed(["git commit -am theirs", "git merge --no-ff request -m merge"], folder);

    const env = { GAME: "sides/SIDE/my-mod.mjs", BOT: "./my-bot.mjs" };
    const [checkOut, measure] = MEASURE;
    await succeed(
      [checkOut, `for SIDE in before after; do for SHARD in 1 2 3 4; do ${measure}; done; done`],
      folder,
      env,
    );
    await succeed(["git worktree remove sides/before", "git worktree remove sides/after"], folder);
    const { code, stdout, stderr } = await runSteps(COMPARE.slice(1), folder, env);
    expect(code, stderr).toBe(1);
    expect(stdout).toMatch(/level01.txt +0% +0% .*unclear +about.*\nlevel02.txt +0% +100% .*harder +edited/);
    expect(readdirSync(join(folder, "reports"))).toEqual(["levels.html", "levels.xml", "summary.md"]);
    expect(readFileSync(join(folder, "reports/levels.html"), "utf8")).toContain("The same try on both sides");
  },
);
