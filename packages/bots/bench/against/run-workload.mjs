// Runs one workload on one checkout, and prints its result as JSON. Usage: run-workload NAME CHECKOUT CHECKOUT_WITH_THE_LEVELS
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { workloads } from "./workloads.mjs";

const [name, checkout, other] = process.argv.slice(2);
const levels = (game) => resolve(other, "levels", game);
const secondsOf = ({ user, system }) => (user + system) / 1e6;

/** Has a process end its standard error with the processor time of all its threads. */
const REPORT_TIME = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(JSON.stringify(process.cpuUsage())));`;

function runCommand(words) {
  const arcade = resolve(checkout, "apps/cli/dist/arcade.js");
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", REPORT_TIME, arcade, ...words],
    {
      encoding: "utf8",
    },
  );
  if (status !== 0) throw new Error(`arcade ${words.join(" ")} failed:\n${stdout}${stderr}`);
  const summary = stdout.split("\n").filter((line) => /^\d|won|ticks/i.test(line) && !line.includes(".txt"));
  const note = summary.join("; ").replace(/ +/g, " ");
  return { seconds: secondsOf(JSON.parse(stderr.trim().split("\n").at(-1))), note };
}

async function runInProcess(run) {
  const load = (part) => import(pathToFileURL(resolve(checkout, "packages", part, "dist/index.js")));
  const core = await load("core");
  const read = (game) =>
    readdirSync(levels(game)).map((file) => [file, readFileSync(join(levels(game), file))]);
  return run({
    core,
    bots: await load("bots"),
    campaign: (game) => core.games[game].readCampaign(core.folderOf(Object.fromEntries(read(game)))),
    time(work) {
      const start = process.cpuUsage();
      work();
      return secondsOf(process.cpuUsage(start));
    },
  });
}

const { command, run } = workloads[name];
console.log(JSON.stringify(command ? runCommand(command(levels)) : await runInProcess(run)));
