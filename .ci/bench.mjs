// Runs the benchmarks one at a time: `pnpm bench [name...] [--baseline PATH] [--against BUILT_CHECKOUT]`.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";

const root = join(import.meta.dirname, "..");
const BENCHMARKS = {
  core: "packages/core/bench/core.mjs",
  orchard: "packages/core/bench/orchard.mjs",
  memory: "packages/core/bench/memory.mjs",
  endless: "packages/core/bench/endless.mjs",
  environment: "packages/bots/bench/environment.mjs",
  prover: "packages/bots/bench/peach-prover.mjs",
  search: "packages/bots/bench/search.mjs",
  against: "packages/bots/bench/against.mjs",
  batch: "apps/cli/bench/batch.mjs",
  generator: "apps/cli/bench/generator.mjs",
  net: "packages/net/bench/net.mjs",
  relay: "apps/cli/bench/relay.mjs",
  web: "apps/web/bench/web.mjs",
  partner: "apps/web/bench/partner.mjs",
  editor: "apps/web/bench/editor.mjs",
};

function refuse(message) {
  console.error(`bench: ${message}`);
  process.exit(2);
}

const { values, positionals } = parseArgs({
  args: process.argv.slice(2).filter((argument) => argument !== "--"),
  options: { baseline: { type: "string" }, against: { type: "string" } },
  allowPositionals: true,
});
const isPath = (argument) => /\.m?js$/.test(argument);
const given = values.baseline ?? positionals.find(isPath);
const baseline = given
  ? resolve(process.env.INIT_CWD ?? ".", given)
  : join(root, "../shared/baseline/peach.mjs");
if (given && !existsSync(baseline)) refuse(`there is no baseline at ${given}`);
const against = values.against && resolve(process.env.INIT_CWD ?? ".", values.against);
if (against && !existsSync(join(against, "apps/web/dist")))
  refuse(`there is no built checkout at ${values.against}`);

const chosen = positionals.filter((argument) => !isPath(argument));
const unknown = chosen.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) refuse(`no benchmark is named ${unknown}; choose from ${Object.keys(BENCHMARKS).join(", ")}`);

if (chosen.includes("against") && !against) refuse("against needs --against and a built checkout");
const usual = Object.keys(BENCHMARKS).filter((name) => name !== "against" || against);

for (const name of chosen.length > 0 ? chosen : usual) {
  console.log(`\n== ${name}`);
  const flags = ["core", "orchard"].includes(name) && existsSync(baseline) ? ["--baseline", baseline] : [];
  if (against && ["editor", "against"].includes(name)) flags.push(against);
  const { status } = spawnSync(process.execPath, [join(root, BENCHMARKS[name]), ...flags], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
